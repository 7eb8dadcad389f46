import { groupBy, sumBy } from 'es-toolkit';
import { findsIn } from '../model/finds.js';
import type { World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';
import { listed, secondPerson } from '../model/words.js';
import { missedDeadline, requiredDone } from './objectives.js';
import type { Harm, RuleSet } from './rule-set.js';

/** How a run ended, as separate facts: a hacker can win and still be located. */
export interface Facts {
  readonly won: boolean;
  readonly noticed: boolean;
  readonly located: boolean;
  /** In body or mind. */
  readonly harmed: boolean;
  readonly unresolved: boolean;
}

export interface Debrief extends Facts {
  /** Who was harmed, and whose gear, such as `Ada's deck crashed`. */
  readonly harms: readonly string[];
  /** An alarm went off, though the defense has nothing on any hacker. */
  readonly alarmed?: boolean;
  /** A trace got part of the way, and located nobody. */
  readonly trailed?: boolean;
  /** Why it was won or lost. */
  readonly reason: string;
  readonly notes: readonly string[];
  /** With a crew: the turning points of both halves in order, one entry a round. */
  readonly story?: readonly string[];
  /** With a crew: one sentence for each player, the hackers first. */
  readonly moments?: readonly { readonly name: string; readonly text: string }[];
}

export function factsOf(rules: RuleSet, world: World): Facts {
  const { noticed, located, harms } = rules.aftermath(world);
  const harmed = harms.some(({ gear }) => !gear);
  return { won: isWon(world), noticed, located, harmed, unresolved: world.state.stopped === 'unresolved' };
}

/** From the last state alone, so its reason is only how the run ended. `hacker` narrows the notes to their own. */
export function debriefOf(rules: RuleSet, world: World, hacker?: string): Debrief {
  const hackers = world.state.hackers.map(({ id }) => id).filter((id) => id === (hacker ?? id));
  return {
    ...factsOf(rules, world),
    harms: rules.aftermath(world).harms.map((harm) => harmText(world, harm)),
    reason: endingOf(rules, world),
    notes: hackers.flatMap((id) => notesOn(rules, world, id)),
  };
}

/** What the run leaves behind for one hacker, in sentences. */
export function notesOn(rules: RuleSet, world: World, hacker: string): string[] {
  const notes = rules.epilogue(world, hacker);
  const worth = haulOf(world, hacker);
  if (worth === 0) return notes;
  return [
    ...notes,
    `${byId(world.scenario.hackers, hacker).name} got out with loot worth ${rules.finds.money(worth)}.`,
  ];
}

/** The worth of what a hacker got out with. A file sells only once, so it counts for the first of those who have it. */
export function haulOf(world: World, hacker: string): number {
  const { hackers, stopped } = world.state;
  const out = hackers.filter(({ exit }) => exit?.byChoice ?? (stopped === 'by-gm' || isWon(world)));
  return sumBy(findsIn(world.scenario.nodes), ({ file }) =>
    out.find(({ known }) => known.read.includes(file.id))?.id === hacker ? (file.worth ?? 0) : 0,
  );
}

function harmText({ scenario }: World, { hacker, gear }: Harm): string {
  const { name } = byId(scenario.hackers, hacker);
  return gear ? `${name}'s ${gear}` : `${name} harmed`;
}

/** What became of the hackers who are out against their will, such as `Ada and Bo were knocked out`. */
export function fallsOf({ scenario, state }: World): string[] {
  const fallen = state.hackers.flatMap(({ id, exit }) =>
    exit && !exit.byChoice ? [{ name: byId(scenario.hackers, id).name, how: exit.how }] : [],
  );
  return Object.entries(groupBy(fallen, ({ how }) => how)).map(
    // A verb takes the same form after several names as after "you".
    ([how, alike]) => `${listed(alike.map(({ name }) => name))} ${alike.length > 1 ? secondPerson(how) : how}`,
  );
}

/** When the GM calls the scene, whoever is still in it walks away. */
function isWon(world: World): boolean {
  const { stopped, hackers, heist } = world.state;
  if (heist?.ending) return heist.ending.won;
  return stopped !== 'unresolved' && requiredDone(world) && hackers.every(({ exit }) => exit?.byChoice ?? true);
}

function endingOf(rules: RuleSet, world: World): string {
  const { scenario, state } = world;
  const ending = state.heist?.ending;
  if (ending) return ending.text ?? (ending.won ? 'The job is done.' : 'The job fell through.');
  const falls = fallsOf(world);
  if (falls.length > 0) return `${falls.join('. ')}.`;
  if (state.stopped === 'unresolved') return 'The run reached the limit on unattended turns without an end.';
  if (state.stopped === 'by-gm') return 'The GM ended the run.';
  if (missedDeadline(world)) return `Time ran out after ${rules.display.round.toLowerCase()} ${scenario.deadline}.`;
  if (isWon(world)) return 'The job is done, and everyone got out.';
  const isCalledOff = state.heist?.crew.some(({ gaveUp }) => gaveUp === state.round);
  return isCalledOff ? 'The crew called the job off.' : 'Everyone got out, but the job is not done.';
}
