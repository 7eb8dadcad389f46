import { characterOf } from '../../kit/character.js';
import type { Aftermath } from '../../kit/rule-set.js';
import { counted, listed } from '../../model/words.js';
import { deckerEpilogue } from './decking/display.js';
import { networksOf, type Runner } from './runner.js';
import type { Game, HackerState } from './state.js';

/** A general area is not a location, unless the guards go on to find the hacker there. */
function isLocated({ traces, caught }: HackerState): boolean {
  return caught || traces.some(({ level }) => level === 'exact');
}

export function aftermath(game: Game): Aftermath {
  const { hackers } = game.state;
  return {
    noticed: hackers.some(({ noticedBy }) => noticedBy.length > 0),
    located: hackers.some(isLocated),
    harms: hackers
      .filter(({ wounds, fatigue, backfires }) => wounds + fatigue + backfires.length > 0)
      .map(({ id }) => ({ hacker: id })),
  };
}

export function fellToTrace(game: Game, hacker: string): boolean {
  return characterOf(game, hacker).now.caught;
}

export function epilogue(game: Game, hacker: string): string[] {
  const runner = characterOf(game, hacker);
  const { sheet, now } = runner;
  const traced = (level: string): string[] =>
    now.traces.filter((trace) => trace.level === level).map(({ network }) => network);
  const unread = now.recordedBy.filter((network) => !now.noticedBy.includes(network));
  return [
    ...about(runner, now.noticedBy, (names) => `${sheet.name} was noticed on ${names}.`),
    ...about(runner, traced('exact'), (names) => `${names} learned exactly where ${sheet.name} was.`),
    ...about(runner, traced('area'), (names) => `${names} traced ${sheet.name} to the general area.`),
    ...about(runner, unread, (names) => `A record of ${sheet.name}'s visit lies unread on ${names}.`),
    ...about(
      runner,
      now.backdoors.map(({ network }) => network),
      (names) => `${sheet.name} has a backdoor into ${names}.`,
    ),
    ...(now.wounds > 0 ? [`${sheet.name} has ${counted(now.wounds, 'Wound')}.`] : []),
    ...(now.backfires.includes('die-for-now')
      ? [`${sheet.name} was down a Hacking die type until the run ended.`]
      : []),
    ...deckerEpilogue(runner),
  ];
}

function about(runner: Runner, networks: readonly string[], sentence: (names: string) => string): string[] {
  return networks.length > 0 ? [sentence(listed(networksOf(runner, networks).map(({ name }) => name)))] : [];
}
