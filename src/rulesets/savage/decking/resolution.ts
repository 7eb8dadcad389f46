import { type Modifier, modifierTotal } from '../../../dice/roll.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { titledOptions } from '../../../model/words.js';
import { joined, NO_MODIFIERS } from '../modifiers.js';
import { ownRequest } from '../requests.js';
import type { Runner } from '../runner.js';
import type { Effect } from '../state.js';
import { RAISE, STANDARD_TARGET, succeeded } from '../trait.js';
import { durationFor, pick } from './decker.js';
import { dispel } from './dispel.js';
import { isVulnerable, isWilling } from './effects.js';
import type { Source } from './events.js';
import { announce, EVENTS, sourceText } from './events.js';
import { caughtHacker, stunHacker } from './friendly-fire.js';
import { sicken } from './malware.js';
import { PROGRAMS, type ProgramId } from './programs.js';
import { nameOf, targetOf, wardsOf } from './scene.js';
import { damageTarget } from './target-harm.js';
import { rollFor } from './target-roll.js';
import type { Target } from './targets.js';

interface Running extends Source {
  readonly referee: Referee;
  readonly modifiers: readonly string[];
}

const DAMAGING: readonly ProgramId[] = ['blast', 'bolt', 'burst'];
/** These are over as soon as the GM has been told what they give. */
const INSTANT: readonly ProgramId[] = ['mind-wipe', 'object-reading', 'sound'];
const USUAL_TRAITS = ['shooting', 'fighting', 'notice', 'vigor', 'spirit', 'smarts', 'agility', 'strength'];

/** What a program has to get through, and what that does to the Hacking roll. */
export interface Defense {
  readonly firewall: number;
  readonly modifiers: readonly Modifier[];
}

/** The target, if it fights the program. An ally does when caught in a hostile area. */
function victimOf(runner: Runner, program: ProgramId, id: string): Target | undefined {
  const target = targetOf(runner, id);
  return target?.ally && PROGRAMS[program].aim !== 'foe' ? undefined : target;
}

const VULNERABLE: readonly Modifier[] = [{ label: 'Vulnerable', value: 2 }];

/** The willing drop their Firewall. */
export function defenseOf(runner: Runner, program: ProgramId, id: string): Defense {
  const target = victimOf(runner, program, id) ?? caughtHacker(runner, program, id)?.sheet;
  if (!target) return { firewall: STANDARD_TARGET, modifiers: [] };
  const vulnerable = isVulnerable(runner, id) ? VULNERABLE : NO_MODIFIERS;
  return { firewall: target.firewall, modifiers: joined(wardsOf(runner, target), vulnerable) };
}

/**
 * Checks one roll against each target, where `rolled` leaves out the targets' own modifiers. Returns the best that it
 * did: 0 for nothing, 1 for a success, 2 for a raise.
 */
export function resolveCasting(casting: Running, targets: readonly string[], rolled: number): number {
  const { runner, referee, program, modifiers } = casting;
  const number = ++runner.state.castings;
  const grades = targets.map((on) => {
    const defense = defenseOf(runner, program, on);
    const total = rolled + modifierTotal(defense.modifiers);
    if (total < defense.firewall) {
      const isHostile = PROGRAMS[program].aim === 'foe' || !isWilling(runner, on);
      announce(referee, isHostile ? EVENTS.blocked(casting, on) : EVENTS.fizzled(casting, on));
      return 0;
    }
    const raised = total >= defense.firewall + RAISE;
    affect(
      casting,
      { casting: number, program, caster: runner.sheet.id, on, raised, modifiers: [...modifiers] },
      total,
    );
    return raised ? 2 : 1;
  });
  return Math.max(...grades);
}

function affect(casting: Running, effect: Effect, total: number): void {
  const { runner, referee, program, modifiers } = casting;
  const target = victimOf(runner, program, effect.on);
  const hacker = caughtHacker(runner, program, effect.on);
  if (program === 'dispel') {
    announce(referee, EVENTS.reached(casting, effect.on));
    dispel(runner, referee, effect.on, total, modifiers.includes('all'));
  } else if (hacker && program === 'stun') {
    stunHacker(hacker, referee, casting, effect.raised);
  } else if (target && DAMAGING.includes(program)) {
    announce(referee, EVENTS.hit(casting, target));
    strike(casting, target, effect.raised);
  } else {
    const left = target ? afterResistance(casting, target, effect, total) : effect;
    if (left) begin(casting, { ...left, detail: detailOf(casting, left), until: lastRound(runner, left) });
  }
}

function strike({ runner, referee, program, modifiers }: Running, target: Target, raise: boolean): void {
  const help = 'Damage dice ace, and a raise on the Hacking roll adds a d6.';
  const request = (): RollRequest =>
    ownRequest(runner.sheet, `${PROGRAMS[program].label}, damage to ${target.name}`, help);
  damageTarget(runner, referee, request, target, { count: modifiers.includes('damage') ? 3 : 2, sides: 6, raise });
}

/** Where the scenario gives no die, the GM is told the roll, and the effect stands until they end it. */
function afterResistance(casting: Running, target: Target, effect: Effect, total: number): Effect | undefined {
  const { runner, referee } = casting;
  const { opposedBy, resistedBy } = PROGRAMS[effect.program];
  const trait = opposedBy ?? resistedBy;
  if (!trait) return effect;
  const against = opposedBy ? total : STANDARD_TARGET;
  const penalty = resistedBy && effect.raised ? -2 : 0;
  const help = opposedBy
    ? "The victim resists by matching the Hacking total. A raise takes 4 over the victim's total too."
    : 'The victim resists on a success, at −2 after a raise.';
  const modifiers = [{ label: 'Raise', value: penalty }];
  const result = rollFor(runner, referee, target, {
    trait,
    label: `Resist ${sourceText(casting)}`,
    help,
    against,
    modifiers,
  });
  if (!result) {
    announce(referee, EVENTS.resistingLeftToGm(target, casting, trait, against - penalty));
    return effect;
  }
  if (succeeded(result)) {
    announce(referee, EVENTS.resisted(casting, target));
    return undefined;
  }
  return opposedBy && total < result.total + RAISE ? { ...effect, raised: false } : effect;
}

function detailOf({ runner, referee }: Running, { program, on, raised }: Effect): string | undefined {
  const among = (label: string, ids: readonly string[]): string =>
    pick(runner, referee, `${label} ${nameOf(runner, on)}?`, PROGRAMS[program].gives[0], titledOptions(ids));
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
  if (program === 'confusion' || program === 'fear') return state.round + Number(!state.order.includes(on, 1));
  if (lasts === undefined || (aim === 'either' && !isWilling(runner, on))) return undefined;
  return state.round + durationFor(sheet, lasts) - 1;
}

function begin({ runner, referee }: Running, effect: Effect): void {
  announce(referee, EVENTS.began(runner, effect));
  if (INSTANT.includes(effect.program)) return;
  runner.state.effects.push(effect);
  const target = targetOf(runner, effect.on);
  if (target && effect.program === 'malware') sicken(runner, referee, target);
}
