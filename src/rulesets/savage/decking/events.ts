import { withArticle } from '../../../dice/article.js';
import type { Event } from '../../../model/events.js';
import { bad, events, good } from '../../../model/events.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import { shakenText, toned } from '../events.js';
import type { Runner } from '../runner.js';
import type { Effect, Game } from '../state.js';
import { describe, isWilling, timeLeft } from './effects.js';
import type { ProgramId } from './programs.js';
import { PROGRAMS } from './programs.js';
import { nameOf } from './scene.js';
import type { Target } from './targets.js';

/** A program that a decker is running. */
export interface Source {
  readonly runner: Runner;
  readonly program: ProgramId;
}

/** Such as `Neon's Bolt`. */
export function sourceText({ runner, program }: Source): string {
  return `${runner.sheet.name}'s ${PROGRAMS[program].label}`;
}

function leftToGm(outcome: string, trait: string, against: number): string {
  return `${outcome} only with ${withArticle(titled(trait))} roll of ${against} or more, which the GM makes.`;
}

/** The physical scene is in plain sight, so everyone is told of it. */
export function announce(referee: Referee, event: Event): void {
  referee.tell(event, 'everyone');
}

// A hacker's dice are their own, so each line has to say who did what without them.
export const EVENTS = events({
  // The decker
  recharged: ({ name }: Named, how: string, points: number) => good(`${how} gives ${name} ${points} PP back.`),
  drewJoker: ({ name }: Named) => good(`${name} has a Joker.`),
  jokerPaid: () => good('The Joker gives every player a Benny.'),
  anteReturned: () => good('The Joker returns the ante.'),
  tired: ({ name }: Named) => bad(`${name} takes a level of Fatigue.`),
  backlashed: ({ name }: Named) => bad(`Backlash! All of ${name}'s running programs end.`),
  reversed: ({ name }: Named) => bad(`${name}'s program does the opposite of what was meant. The GM says how.`),
  backfired: ({ name }: Named, how: 'Shaken' | 'Stunned') => bad(`${name} is ${how} by a Backfire.`),
  feedbackDidNothing: ({ name }: Named) => good(`${name} is unharmed.`),
  shotDidNothing: ({ name }: Named) => good(`${name} is hit, but unharmed.`),
  resistedStun: ({ name }: Named, source: Source) => good(`${name} resists ${sourceText(source)}.`),
  stunned: ({ name }: Named, source: Source) => bad(`${name} is Stunned by ${sourceText(source)}.`),
  stayedStunned: ({ name }: Named) => bad(`${name} is still Stunned.`),
  cameTo: ({ name }: Named) => good(`${name} is no longer Stunned.`),

  // Programs
  blocked: (source: Source, on: string) =>
    bad(`${nameOf(source.runner, on)}'s Firewall holds against ${sourceText(source)}.`),
  fizzled: (source: Source, on: string) => bad(`${sourceText(source)} does not take on ${nameOf(source.runner, on)}.`),
  reached: (source: Source, on: string) => good(`${sourceText(source)} reaches ${nameOf(source.runner, on)}.`),
  hit: (source: Source, { name, ally }: Target) => toned(`${sourceText(source)} hits ${name}.`, !ally),
  resisted: (source: Source, { name }: Named) => bad(`${name} resists ${sourceText(source)}.`),
  began(runner: Runner, effect: Effect) {
    const { label, gives } = describe(runner, effect);
    const lasting = PROGRAMS[effect.program].lasts && effect.until ? ` for ${timeLeft(runner, effect)}` : '';
    const on = effect.on === effect.caster ? '' : ` on ${nameOf(runner, effect.on)}`;
    return good(`${runner.sheet.name} runs ${label}${on}${lasting}: ${gives}.`);
  },
  maintained: ({ name }: Named, program: Named, until: number) =>
    `${name} maintains ${program.name}, through round ${until}.`,
  weakened(game: Game, effect: Effect) {
    const { label, gives } = describe(game, effect);
    return toned(`${label} weakens on ${nameOf(game, effect.on)}: ${gives}.`, isWilling(game, effect.on));
  },
  ended: (game: Game, effect: Effect) => `${describe(game, effect).label} ends for ${nameOf(game, effect.on)}.`,
  dispelled: (program: string, { name }: Named) => good(`${program} ends for ${name}.`),
  withstoodDispel: (program: string) => bad(`${program} holds.`),
  fieldHit: ({ name }: Named, target: Named) => good(`${name}'s Damage Field hits ${target.name}.`),
  sawThrough: ({ name }: Named) => bad(`${name} sees through the Illusion.`),
  takenIn: ({ name }: Named) => good(`${name} is taken in by the Illusion.`),

  // Targets
  damaged: ({ name }: Named, total: number) => good(`${name} takes ${total} damage.`),
  unharmed: ({ name, ally }: Target) => toned(`${name} is unharmed.`, ally),
  spentBenny: ({ name, ally }: Target, left: number) =>
    toned(`${name} spends a Benny to Soak, and has ${left} left.`, ally),
  soaked: ({ name, ally }: Target) => toned(`${name} soaks it all.`, ally),
  shaken: (target: Named, wounds: number) => good(shakenText(target, wounds)),
  recovered: ({ name, ally }: Target) => toned(`${name} is no longer Shaken.`, ally),
  putOut: ({ name, ally }: Target, how: string) => toned(`${name} ${how}.`, !ally),
  sickened: ({ name }: Named, fatigue: number) => good(`${name} has ${fatigue} Fatigue.`),
  mended: ({ name }: Named, fatigue: number) => bad(`${name} has ${fatigue || 'no'} Fatigue.`),
  operatorShaken: ({ name }: Named) => good(`${name} is Shaken.`),

  // Rolls whose die the scenario does not give
  resistingLeftToGm: ({ name }: Named, source: Source, trait: string, against: number) =>
    leftToGm(`${name} resists ${sourceText(source)}`, trait, against),
  keepingUpLeftToGm: ({ name }: Named, program: string, against: number) =>
    leftToGm(`${name} keeps ${program} up`, 'hacking', against),
  doubtingLeftToGm: ({ name }: Named, against: number) => leftToGm(`${name} sees through it`, 'smarts', against),
  survivingLeftToGm: ({ name }: Named, against: number) => leftToGm(`${name} survives`, 'vigor', against),

  // Time
  hourPassed: () => 'An hour passes.',
  sunSet: () => 'The sun sets.',
});
