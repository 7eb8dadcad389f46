import { type Modifier, modifierTotal } from '../../../dice/roll.js';
import { characterOf } from '../../../engine/character.js';
import type { Referee } from '../../../engine/referee.js';
import type { Option } from '../../../engine/vocabulary.js';
import { titled } from '../../../engine/words.js';
import { Attempt } from '../attempt.js';
import { jokerBonus } from '../modifiers.js';
import type { Runner } from '../runner.js';
import type { Effect } from '../state.js';
import { RAISE, STANDARD_TARGET, succeeded } from '../trait.js';
import { durationFor, isExhausted } from './decker.js';
import { describe, effectsOn, isVulnerable, isWilling, timeLeft } from './effects.js';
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
  wardsOf,
} from './scene.js';
import type { Target } from './targets.js';

export interface Casting {
  readonly runner: Runner;
  readonly referee: Referee;
  readonly program: ProgramId;
  readonly modifiers: readonly string[];
}

const DAMAGING: readonly ProgramId[] = ['blast', 'bolt', 'burst'];
/** These are over as soon as the GM has been told what they give. */
const INSTANT: readonly ProgramId[] = ['mind-wipe', 'object-reading', 'sound'];
const USUAL_TRAITS = ['shooting', 'fighting', 'notice', 'vigor', 'spirit', 'smarts', 'agility', 'strength'];

function targetOf({ scenario }: Runner, id: string): Target | undefined {
  return scenario.targets.find((target) => target.id === id);
}

/** What a program has to get through, and what that does to the Hacking roll. */
export interface Defense {
  readonly firewall: number;
  readonly modifiers: readonly Modifier[];
}

/** The willing drop their Firewall. */
export function defenseOf(runner: Runner, id: string): Defense {
  const target = targetOf(runner, id);
  if (!target || target.ally) return { firewall: STANDARD_TARGET, modifiers: [] };
  const vulnerable = { label: 'Vulnerable', value: isVulnerable(runner, id) ? 2 : 0 };
  return { firewall: target.firewall, modifiers: [...wardsOf(runner, target), vulnerable] };
}

/**
 * Checks one roll against each target, where `rolled` leaves out the targets' own modifiers. Returns the best that it
 * did: 0 for nothing, 1 for a success, 2 for a raise.
 */
export function resolveCasting(casting: Casting, targets: readonly string[], rolled: number): number {
  const { runner, referee, program, modifiers } = casting;
  const common = { casting: ++runner.state.castings, program, caster: runner.sheet.id };
  const grades = targets.map((on) => {
    const defense = defenseOf(runner, on);
    const total = rolled + modifierTotal(defense.modifiers);
    if (total < defense.firewall) {
      const name = nameOf(runner, on);
      announce(referee, isWilling(runner, on) ? `It does not take on ${name}.` : `${name}'s Firewall holds.`, false);
      return 0;
    }
    const raised = total >= defense.firewall + RAISE;
    affect(casting, { ...common, on, raised, modifiers: [...modifiers] }, total);
    return raised ? 2 : 1;
  });
  return Math.max(...grades);
}

function affect(casting: Casting, effect: Effect, total: number): void {
  const { runner, program } = casting;
  const target = targetOf(runner, effect.on);
  if (program === 'dispel') {
    dispel(casting, effect.on, total);
  } else if (target && DAMAGING.includes(program)) {
    strike(casting, target, effect.raised);
  } else {
    const left = target && !target.ally ? afterResistance(casting, target, effect, total) : effect;
    if (left) begin(casting, { ...left, detail: detailOf(casting, left), until: lastRound(runner, left) });
  }
}

function strike({ runner, referee, program, modifiers }: Casting, target: Target, raise: boolean): void {
  const { id, name } = runner.sheet;
  const ask = {
    actor: id,
    label: `${name} · ${PROGRAMS[program].label}, damage to ${target.name}`,
    help: 'Damage dice ace, and a raise on the Hacking roll adds a d6.',
    witnesses: [id],
  };
  const count = modifiers.includes('damage') ? 3 : 2;
  damageTarget(runner, referee, ask, target, { count, sides: 6, raise, modifiers: jokerBonus(runner, id) });
}

/** Where the scenario gives no die, the GM is told the roll, and the effect stands until they end it. */
function afterResistance(
  { runner, referee }: Casting,
  target: Target,
  effect: Effect,
  total: number,
): Effect | undefined {
  const { label, opposedBy, resistedBy } = PROGRAMS[effect.program];
  const trait = opposedBy ?? resistedBy;
  if (!trait) return effect;
  const against = opposedBy ? total : STANDARD_TARGET;
  const penalty = resistedBy && effect.raised ? -2 : 0;
  const help = opposedBy
    ? "The victim resists by matching the Hacking total. A raise takes 4 over the victim's total too."
    : 'The victim resists on a success, at −2 after a raise.';
  const modifiers = [{ label: 'Raise', value: penalty }];
  const result = rollFor(runner, referee, target, { trait, label: `Resist ${label}`, help, against, modifiers });
  if (!result) {
    const text = `${target.name} resists only with a ${titled(trait)} roll of ${against - penalty} or more, which the GM makes.`;
    referee.tell({ text }, 'everyone');
    return effect;
  }
  if (succeeded(result)) {
    announce(referee, `${target.name} resists ${label}.`, false);
    return undefined;
  }
  return opposedBy && total < result.total + RAISE ? { ...effect, raised: false } : effect;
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
  const lasting = PROGRAMS[effect.program].lasts && effect.until ? ` for ${timeLeft(runner, effect)}` : '';
  announce(referee, `${label} on ${nameOf(runner, effect.on)}${lasting}: ${gives}.`);
  if (INSTANT.includes(effect.program)) return;
  runner.state.effects.push(effect);
  const target = targetOf(runner, effect.on);
  if (target && effect.program === 'malware') sicken(runner, referee, target);
}

export const SICK = 'is incapacitated by Malware';

export function sicken(runner: Runner, referee: Referee, target: Target): void {
  const fatigue = ++recordOf(runner, target).fatigue;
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
  const { sheet, now } = runner;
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
    .filter(({ casting }) => !now.withstood.includes(casting))
    .map((effect): Dispellable => {
      const { label } = describe(runner, effect);
      return {
        id: `${effect.program}/${effect.casting}`,
        label,
        holds(referee, firewall) {
          if (effect.caster === sheet.id) return false;
          const rule = { id: 'cast', label: `Keep ${label} up`, help };
          const terms = { skill: 'hacking', firewall, free: true };
          const { ask, roll } = new Attempt(characterOf(runner, effect.caster), rule, terms);
          const held = succeeded(referee.roll(ask, roll));
          if (held && effect.program === 'malware') noteFailedDispel(runner, id);
          return held;
        },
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
  }
}

/** Each decker has one try at an infection. */
export function noteFailedDispel(runner: Runner, id: string): void {
  for (const { casting } of effectsOn(runner, id, 'malware'))
    if (!runner.now.withstood.includes(casting)) runner.now.withstood.push(casting);
}
