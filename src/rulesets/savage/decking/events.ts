import type { Event, Words } from '../../../model/events.js';
import { bad, events, good } from '../../../model/events.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { shakenText, toned } from '../events.js';
import type { Effect, Game } from '../state.js';
import { describe, labelOf, nameOfUse, timeLeft } from './effect-words.js';
import { favorsCrew, isRunning, isWilling } from './effects.js';
import { nameOf } from './scene.js';
import type { Source } from './source.js';
import type { Target } from './targets.js';

/** Such as `Neon's Bolt`. */
export function sourceText({ caster, program, hostile }: Source): string {
  return `${caster.name}'s ${nameOfUse(program, hostile)}`;
}

/** A program that fails is bad news if it is a hacker's. */
function failure({ game, caster }: Source, text: string): Words {
  return toned(text, !isWilling(game, caster.id));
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
  reversed: ({ name }: Named) => bad(`${name}'s program turns against its purpose.`),
  backfired: ({ name }: Named, how: 'Shaken' | 'Stunned') => bad(`${name} is ${how} by a Backfire.`),
  feedbackDidNothing: ({ name }: Named) => good(`${name} is unharmed.`),
  shotDidNothing: ({ name }: Named) => good(`${name} is hit, but unharmed.`),
  resistedStun: ({ name }: Named, source: Source) => good(`${name} resists ${sourceText(source)}.`),
  stunned: ({ name }: Named, source: Source) => bad(`${name} is Stunned by ${sourceText(source)}.`),
  stayedStunned: ({ name }: Named) => bad(`${name} is still Stunned.`),
  cameTo: ({ name }: Named) => good(`${name} is no longer Stunned.`),

  // Programs
  blocked: (source: Source, on: string) =>
    failure(source, `${nameOf(source.game, on)}'s Firewall holds against ${sourceText(source)}.`),
  fizzled: (source: Source, on: string) =>
    failure(source, `${sourceText(source)} does not take on ${nameOf(source.game, on)}.`),
  reached: (source: Source, on: string) =>
    toned(`${sourceText(source)} reaches ${nameOf(source.game, on)}.`, isWilling(source.game, source.caster.id)),
  hit: (source: Source, on: string) =>
    toned(`${sourceText(source)} hits ${nameOf(source.game, on)}.`, !isWilling(source.game, on)),
  resisted: (source: Source, { name }: Named) => failure(source, `${name} resists ${sourceText(source)}.`),
  began(game: Game, effect: Effect) {
    const { label, gives } = describe(game, effect);
    const lasting = isRunning(effect) ? ` for ${timeLeft(game, effect)}` : '';
    const on = effect.on === effect.caster ? '' : ` on ${nameOf(game, effect.on)}`;
    const text = `${nameOf(game, effect.caster)} runs ${label}${on}${lasting}: ${gives}.`;
    return toned(text, favorsCrew(game, effect));
  },
  maintained: ({ name }: Named, program: Named, until: number) =>
    `${name} maintains ${program.name}, through round ${until}.`,
  weakened(game: Game, effect: Effect) {
    const { label, gives } = describe(game, effect);
    return toned(`${label} weakens on ${nameOf(game, effect.on)}: ${gives}.`, isWilling(game, effect.on));
  },
  ended: (game: Game, effect: Effect) => `${labelOf(game, effect)} ends for ${nameOf(game, effect.on)}.`,
  dispelled: (program: string, { name }: Named) => good(`${program} ends for ${name}.`),
  withstoodDispel: (source: Source, program: string) => failure(source, `${program} holds.`),
  fieldHit: ({ name }: Named, target: Named) => `${name}'s Damage Field hits ${target.name}.`,
  wiped: ({ name }: Named, how: string) => good(`${name} ${how}.`),
  sawThrough: ({ name }: Named) => bad(`${name} sees through the Illusion.`),
  takenIn: ({ name }: Named) => good(`${name} is taken in by the Illusion, and wastes its next attack on it.`),

  // Targets
  damaged: ({ name }: Named, total: number) => good(`${name} takes ${total} damage.`),
  unharmed: ({ name, ally }: Target) => toned(`${name} is unharmed.`, ally),
  spentBenny: ({ name, ally }: Target, left: number) =>
    toned(`${name} spends a Benny to Soak, and has ${left} left.`, ally),
  soaked: ({ name, ally }: Target) => toned(`${name} soaks it all.`, ally),
  shaken: (target: Target, wounds: number) => toned(shakenText(target, wounds), !target.ally),
  stunnedByCrash: ({ name }: Named) => good(`${name} is Stunned.`),
  closedIn: ({ name }: Named, left: number) =>
    bad(left > 0 ? `${name} closes to ${counted(left, 'inch', 'inches')}.` : `${name} closes to arm's reach.`),
  fled: ({ name }: Named, inches: number) => `${name} runs ${counted(inches, 'inch', 'inches')} away.`,
  heldFire: ({ name }: Named) => good(`${name} makes no attack on the crew.`),
  recovered: ({ name, ally }: Target) => toned(`${name} is no longer Shaken.`, ally),
  putOut: ({ name, ally }: Target, how: string) => toned(`${name} ${how}.`, !ally),
  fatigued: ({ name }: Named, fatigue: number) => good(`${name} has ${fatigue} Fatigue.`),
  survivedMalware: ({ name }: Named) => bad(`${name} survives another day of Malware.`),
  mended: ({ name }: Named, fatigue: number) => bad(`${name} has ${fatigue || 'no'} Fatigue.`),
  operatorShaken: ({ name }: Named) => good(`${name} is Shaken.`),

  // Time
  hourPassed: () => 'An hour passes.',
  sunSet: () => 'The sun sets.',
});
