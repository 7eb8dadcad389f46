import type { Event, Words } from '../../../model/events.js';
import { bad, events, good } from '../../../model/events.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { does, shakenText, toned } from '../events.js';
import type { Effect, Game } from '../state.js';
import { describe, labelOf, nameOfUse, timeLeft } from './effect-words.js';
import { favorsCrew, isRunning, isWilling } from './effects.js';
import { FELLED, nameOf } from './scene.js';
import { DOWN, SCENES, SHAKEN, UNHARMED } from './scenes.js';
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
  drewJoker: (hacker: Named) => ({ ...does(hacker, 'has a Joker.', 'good'), scenes: SCENES.joker }),
  jokerPaid: () => good('The Joker gives every player a Benny.'),
  anteReturned: () => good('The Joker returns the ante.'),
  tired: (hacker: Named) => does(hacker, 'takes a level of Fatigue.', 'bad'),
  backlashed: ({ id, name }: Named) => ({
    ...bad(`Backlash! All of ${name}'s running programs end.`),
    yours: { actor: id, text: 'Backlash! All of your running programs end.' },
    scenes: SCENES.backlash,
  }),
  reversed: ({ name }: Named) => bad(`${name}'s program turns against its purpose.`),
  backfired: (hacker: Named, how: 'Shaken' | 'Stunned') => ({
    ...does(hacker, `is ${how} by a Backfire.`, 'bad'),
    scenes: SCENES.backfire,
  }),
  feedbackDidNothing: (hacker: Named) => does(hacker, 'is unharmed.', 'good'),
  shotDidNothing: (hacker: Named) => ({ ...does(hacker, 'is hit, but unharmed.', 'good'), scenes: SCENES.grazed }),
  resistedStun: (hacker: Named, source: Source) => does(hacker, `resists ${sourceText(source)}.`, 'good'),
  stunned: (hacker: Named, source: Source) => does(hacker, `is Stunned by ${sourceText(source)}.`, 'bad'),
  stayedStunned: (hacker: Named) => does(hacker, 'is still Stunned.', 'bad'),
  cameTo: (hacker: Named) => does(hacker, 'is no longer Stunned.', 'good'),

  // Programs
  blocked: (source: Source, on: string) => ({
    ...failure(source, `${nameOf(source.game, on)}'s Firewall holds against ${sourceText(source)}.`),
    scenes: SCENES.blocked,
  }),
  fizzled: (source: Source, on: string) => ({
    ...failure(source, `${sourceText(source)} does not take on ${nameOf(source.game, on)}.`),
    scenes: SCENES.fizzled,
  }),
  reached: (source: Source, on: string) =>
    toned(`${sourceText(source)} reaches ${nameOf(source.game, on)}.`, isWilling(source.game, source.caster.id)),
  hit: (source: Source, on: string) => ({
    ...toned(`${sourceText(source)} hits ${nameOf(source.game, on)}.`, !isWilling(source.game, on)),
    yours: {
      actor: source.caster.id,
      text: `Your ${nameOfUse(source.program, source.hostile)} hits ${nameOf(source.game, on)}.`,
    },
    scenes: SCENES.hit,
  }),
  resisted: (source: Source, { name }: Named) => failure(source, `${name} resists ${sourceText(source)}.`),
  began(game: Game, effect: Effect) {
    const { label, gives } = describe(game, effect);
    const lasting = isRunning(effect) ? ` for ${timeLeft(game, effect)}` : '';
    const on = effect.on === effect.caster ? '' : ` on ${nameOf(game, effect.on)}`;
    const text = `${nameOf(game, effect.caster)} runs ${label}${on}${lasting}: ${gives}.`;
    return { ...toned(text, favorsCrew(game, effect)), scenes: SCENES.began };
  },
  maintained: (caster: Named, program: Named, until: number) => ({
    ...does(caster, `maintains ${program.name}, through round ${until}.`),
    routine: true,
  }),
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
  unharmed: ({ name, ally, kind }: Target) => ({ ...toned(`${name} is unharmed.`, ally), scenes: UNHARMED[kind] }),
  spentBenny: ({ name, ally }: Target, left: number) => ({
    ...toned(`${name} spends a Benny to Soak, and has ${left} left.`, ally),
    routine: true,
  }),
  soaked: ({ name, ally }: Target) => toned(`${name} soaks it all.`, ally),
  shaken: (target: Target, wounds: number) => ({
    ...toned(shakenText(target, wounds), !target.ally),
    scenes: SHAKEN[target.kind],
  }),
  stunnedByCrash: ({ name }: Named) => good(`${name} is Stunned.`),
  closedIn: ({ name }: Named, left: number) =>
    bad(left > 0 ? `${name} closes to ${counted(left, 'inch', 'inches')}.` : `${name} closes to arm's reach.`),
  fled: ({ name }: Named, inches: number) => `${name} runs ${counted(inches, 'inch', 'inches')} away.`,
  heldFire: ({ name }: Named) => good(`${name} makes no attack on the crew.`),
  recovered: ({ name, ally }: Target) => toned(`${name} is no longer Shaken.`, ally),
  putOut: ({ name, ally, kind }: Target, how: string) => ({
    ...toned(`${name} ${how}.`, !ally),
    scenes: how === FELLED ? DOWN[kind] : undefined,
  }),
  fatigued: ({ name }: Named, fatigue: number) => good(`${name} has ${fatigue} Fatigue.`),
  survivedMalware: ({ name }: Named) => bad(`${name} survives another day of Malware.`),
  mended: ({ name }: Named, fatigue: number) => bad(`${name} has ${fatigue || 'no'} Fatigue.`),
  operatorShaken: ({ name }: Named) => good(`${name} is Shaken.`),

  // Time
  hourPassed: () => 'An hour passes.',
  sunSet: () => 'The sun sets.',
});
