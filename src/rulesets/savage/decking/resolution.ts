import type { Ask, Referee } from '../../../engine/referee.js';
import type { Option } from '../../../engine/vocabulary.js';
import { titled } from '../../../engine/words.js';
import { jokerBonus } from '../modifiers.js';
import type { Runner } from '../runner.js';
import { skillOf } from '../sheet.js';
import type { Effect } from '../state.js';
import { RAISE, STANDARD_TARGET, succeeded, TraitRoll } from '../trait.js';
import { durationFor, isExhausted } from './decker.js';
import { describe, effectsOn, isWilling } from './effects.js';
import { PROGRAMS, type ProgramId } from './programs.js';
import {
  announce,
  damageTarget,
  endEffects,
  nameOf,
  ownPrograms,
  putOut,
  recordOf,
  rollFor,
  standingOf,
  wardOf,
} from './scene.js';
import type { Target } from './targets.js';

export interface Casting {
  readonly runner: Runner;
  readonly referee: Referee;
  readonly program: ProgramId;
  readonly modifiers: readonly string[];
  readonly ask: Ask;
}

const DAMAGING: readonly ProgramId[] = ['blast', 'bolt', 'burst'];
/** These are over as soon as the GM has been told what they give. */
const INSTANT: readonly ProgramId[] = ['mind-wipe', 'object-reading', 'sound'];
const USUAL_TRAITS = ['shooting', 'fighting', 'notice', 'vigor', 'spirit', 'smarts', 'agility', 'strength'];

function targetOf({ scenario }: Runner, id: string): Target | undefined {
  return scenario.targets.find((target) => target.id === id);
}

/** The Hacking total that affects someone. The willing drop their Firewall. */
export function numberToBeat(runner: Runner, id: string): number {
  const target = targetOf(runner, id);
  return target && !target.ally ? target.firewall + wardOf(runner, target) : STANDARD_TARGET;
}

/** Checks one total against each target. Returns the best that it did: 0 for nothing, 1 for a success, 2 for a raise. */
export function resolveCasting(casting: Casting, targets: readonly string[], total: number): number {
  const { runner, referee } = casting;
  const serial = ++runner.state.castings;
  const grades = targets.map((id) => {
    const margin = total - numberToBeat(runner, id);
    if (margin >= 0)
      affect(
        casting,
        {
          casting: serial,
          program: casting.program,
          caster: runner.sheet.id,
          on: id,
          raised: margin >= RAISE,
          modifiers: [...casting.modifiers],
        },
        total,
      );
    else
      announce(
        referee,
        isWilling(runner, id)
          ? `It does not take on ${nameOf(runner, id)}.`
          : `${nameOf(runner, id)}'s Firewall holds.`,
        false,
      );
    return margin < 0 ? 0 : margin < RAISE ? 1 : 2;
  });
  return Math.max(...grades);
}

function affect(casting: Casting, effect: Effect, total: number): void {
  const { runner, referee, program, modifiers, ask } = casting;
  const target = targetOf(runner, effect.on);
  if (program === 'dispel') {
    dispel(casting, effect.on, total);
  } else if (target && DAMAGING.includes(program)) {
    const dice = {
      count: modifiers.includes('damage') ? 3 : 2,
      sides: 6,
      raise: effect.raised,
      modifiers: jokerBonus(runner, runner.sheet.id),
    };
    damageTarget(runner, referee, { ...ask, label: `${ask.label}, damage to ${target.name}` }, target, dice);
  } else if (!target || target.ally || !resists(casting, target, effect, total)) {
    begin(casting, { ...effect, detail: detailOf(casting, effect), until: lastRound(runner, effect) });
  }
}

/** Where the scenario gives no die, the GM is told the roll, and the effect stands until they end it. */
function resists({ runner, referee, program }: Casting, target: Target, { raised }: Effect, total: number): boolean {
  const { label, opposedBy, resistedBy } = PROGRAMS[program];
  const trait = opposedBy ?? resistedBy;
  if (!trait) return false;
  const against = opposedBy ? total : STANDARD_TARGET;
  const penalty = resistedBy && raised ? -2 : 0;
  const help = opposedBy
    ? 'The victim resists by matching the Hacking total.'
    : 'The victim resists on a success, at −2 after a raise.';
  const result = rollFor(runner, referee, target, {
    trait,
    label: `Resist ${label}`,
    help,
    against,
    modifiers: [{ label: 'Raise', value: penalty }],
  });
  if (!result)
    referee.tell(
      {
        text: `${target.name} resists only with a ${titled(trait)} roll of ${against - penalty} or more, which the GM makes.`,
      },
      'everyone',
    );
  else if (succeeded(result)) announce(referee, `${target.name} resists ${label}.`, false);
  return result !== undefined && succeeded(result);
}

function pick({ runner, referee }: Casting, label: string, help: string, options: readonly Option[]): string {
  const [only, other] = options;
  return only && !other ? only.id : referee.choose({ actor: runner.sheet.id, topic: 'program', label, help }, options);
}

function detailOf(casting: Casting, { program, on, raised }: Effect): string | undefined {
  const { runner } = casting;
  const among = (label: string, ids: readonly string[]): string =>
    pick(
      casting,
      `${label} ${nameOf(runner, on)}?`,
      PROGRAMS[program].gives[0],
      ids.map((id) => ({ id, label: titled(id) })),
    );
  if (program === 'confusion' && !raised) return among('What does Confusion make', ['distracted', 'vulnerable']);
  if (program === 'deflection' && !raised) return among('Which attacks are deflected from', ['ranged', 'melee']);
  if (program !== 'boost-lower-trait') return undefined;
  // A teammate's sheet is their own affair, so they get the usual list.
  const own =
    on === runner.sheet.id
      ? Object.keys(runner.sheet.skills)
      : Object.keys(targetOf(runner, on)?.traits ?? { hacking: '' });
  return among('Which Trait changes for', [...new Set([...own, ...USUAL_TRAITS])]);
}

function lastRound(runner: Runner, { program, on }: Effect): number | undefined {
  const { state, sheet } = runner;
  const { lasts, aim } = PROGRAMS[program];
  // Until the end of the victim's next turn, which is in this round if it has yet to act.
  if (program === 'confusion' || program === 'fear') return state.round + Number(!state.order.includes(on));
  if (lasts === undefined || (aim === 'either' && !isWilling(runner, on))) return undefined;
  return state.round + durationFor(sheet, lasts) - 1;
}

function begin({ runner, referee }: Casting, effect: Effect): void {
  const { label, gives } = describe(runner, effect);
  announce(referee, `${label} on ${nameOf(runner, effect.on)}: ${gives}.`);
  if (INSTANT.includes(effect.program)) return;
  runner.state.effects.push(effect);
  const target = targetOf(runner, effect.on);
  if (target && effect.program === 'malware') sicken(runner, referee, target);
}

export const SICK = 'is incapacitated by Malware';

export function sicken(runner: Runner, referee: Referee, target: Target): void {
  const { fatigue } = Object.assign(recordOf(runner, target), { fatigue: standingOf(runner, target).fatigue + 1 });
  if (isExhausted(fatigue)) putOut(runner, referee, target, SICK);
  else announce(referee, `${target.name} has ${fatigue} Fatigue.`);
}

interface Dispellable extends Option {
  /** Whether its caster keeps it up against this total. */
  holds(referee: Referee, total: number): boolean;
  end(referee: Referee): void;
}

/** The programs on someone that this decker could still end. */
export function dispellable(runner: Runner, id: string): Dispellable[] {
  const { scenario, sheet, now } = runner;
  const target = targetOf(runner, id);
  const help = "The program's caster keeps it up by matching the Dispel with Hacking.";
  const theirs = (target ? ownPrograms(runner, target) : []).map((program): Dispellable => {
    const { label } = PROGRAMS[program];
    return {
      id: program,
      label,
      holds(referee, against) {
        const result = rollFor(runner, referee, target as Target, {
          trait: 'hacking',
          label: `Keep ${label} up`,
          help,
          against,
        });
        return result !== undefined && succeeded(result);
      },
      end(referee) {
        recordOf(runner, target as Target).ended.push(program);
        announce(referee, `${label} ends for ${nameOf(runner, id)}.`);
      },
    };
  });
  const ours = effectsOn(runner, id)
    .filter(({ program }) => program !== 'malware' || !now.undispelled.includes(id))
    .map((effect): Dispellable => {
      const caster = scenario.hackers.find((hacker) => hacker.id === effect.caster) ?? sheet;
      const { label } = describe(runner, effect);
      const ask = {
        actor: caster.id,
        label: `${caster.name} · Keep ${label} up`,
        help,
        witnesses: 'everyone' as const,
      };
      const roll = (against: number): TraitRoll =>
        new TraitRoll({
          name: 'Hacking',
          trait: skillOf(caster, 'hacking'),
          wild: caster.wildCard,
          modifiers: [],
          target: against,
        });
      return {
        id: `${effect.program}/${effect.casting}`,
        label,
        holds: (referee, against) => caster !== sheet && succeeded(referee.roll(ask, roll(against))),
        end: (referee) => endEffects(runner, referee, [effect]),
      };
    });
  return [...theirs, ...ours];
}

function dispel(casting: Casting, id: string, total: number): void {
  const { runner, referee, modifiers } = casting;
  const all = dispellable(runner, id);
  const picked = modifiers.includes('all')
    ? undefined
    : pick(casting, `Which program on ${nameOf(runner, id)} do you end?`, 'Its caster opposes you.', all);
  for (const program of all.filter((one) => picked === undefined || one.id === picked)) {
    if (program.holds(referee, total)) announce(referee, `${program.label} holds.`, false);
    else program.end(referee);
    if (program.id.startsWith('malware/')) runner.now.undispelled.push(id);
  }
}

/** A Dispel that fails outright has used up the one try at any Malware there. */
export function noteFailedDispel(runner: Runner, id: string): void {
  if (effectsOn(runner, id, 'malware').length > 0 && !runner.now.undispelled.includes(id))
    runner.now.undispelled.push(id);
}
