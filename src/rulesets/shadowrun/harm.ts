import type { Rule } from '../../kit/action.js';
import { blackOut, exitRun, tell } from '../../kit/character.js';
import { namedModifiers } from '../../kit/standing-modifiers.js';
import { type Attempt, type Check, type Outcome, resultOf } from '../../model/checks.js';
import { nodeById } from '../../model/network.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { titled } from '../../model/words.js';
import { BOXES, FULL_MONITOR, LEVELS, type Level, stagedDown, type Wound } from './damage.js';
import { EVENTS } from './events.js';
import { COLORS, type Host } from './host.js';
import type { Intruder } from './icons.js';
import { knowsHost } from './knowledge.js';
import { modifiersOf, type Pool } from './pool-roll.js';
import type { Decker } from './state.js';
import { type Roller, SUCCESS_TEST, type Test } from './success-test.js';

export const DUMPSHOCK: Rule = {
  id: 'dumpshock',
  label: 'Resist dumpshock',
  help: "Willpower against the host's Security. It is Light, Moderate, Serious or Deadly Stun on a Blue, Green, Orange or Red host, and each 2 successes lower that.",
};

export const BIOFEEDBACK: Rule = {
  id: 'biofeedback',
  label: 'Resist biofeedback',
  help: "Killjoy is resisted with Willpower and Black Hammer with Body, against the program's rating. Each 2 successes lower the damage.",
};

type Track = 'stun' | 'physical';

interface Shock {
  readonly rule: Rule;
  readonly track: Track;
  readonly level: Level;
  readonly power: number;
  /** The decker knows its Power. */
  open(): boolean;
}

interface ShockTerms {
  readonly test: Test;
  readonly level: Level;
}

const SHOCK: Check<ShockTerms, Wound, Roller> = {
  // Only jacking out shows its odds, and dumpshock is Stun.
  outcomes: [
    { id: 'none', label: 'No Stun', tone: 'good' },
    ...LEVELS.map((id): Outcome => ({ id, label: `${titled(id)} Stun`, tone: 'bad' })),
  ],
  outcome: (wound) => wound,
  roll: ({ test, level }, referee, roller) => stagedDown(level, SUCCESS_TEST.roll(test, referee, roller)),
};

export function resistance({ sheet }: Decker, shock: Shock): Attempt<ShockTerms, Wound, Roller> {
  const { rule, track, level, power, open } = shock;
  const [name, dice] = track === 'stun' ? ['Willpower', sheet.willpower] : ['Body', sheet.body];
  const request = (pool: Pool): RollRequest => ({
    actor: sheet.id,
    label: `${sheet.name} · ${rule.label}`,
    help: rule.help,
    witnesses: [sheet.id],
    veiled: !open(),
    unveiled: modifiersOf(pool),
  });
  return {
    check: SHOCK,
    terms: { test: { pool: { name, dice, talentDice: namedModifiers(rule.id, sheet) }, target: power }, level },
    requests: { request },
    secret: () => !open(),
  };
}

/** Returns whether the decker is still conscious. */
export function sufferShock(decker: Decker, referee: Referee, shock: Shock): boolean {
  const { sheet, now } = decker;
  const wound = resultOf(resistance(decker, shock), referee);
  now[shock.track] += BOXES[wound];
  now.physical = Math.min(FULL_MONITOR, now.physical + Math.max(0, now.stun - FULL_MONITOR));
  now.stun = Math.min(FULL_MONITOR, now.stun);
  tell(decker, referee, EVENTS.shocked(sheet, wound, shock.track));
  return now.stun < FULL_MONITOR && now.physical < FULL_MONITOR;
}

/** Enhanced Reality is cold, and so is an exit from no host at all. */
export function risksDumpshock({ state, now }: Decker): boolean {
  return now.at !== undefined && (now.reality === 'vr' || now.hotUntil === state.round);
}

export function dumpshockLevel({ dumpshock, color }: Host): Level {
  return dumpshock ?? (LEVELS[COLORS.indexOf(color)] as Level);
}

export function dumpshockFor(decker: Decker): Shock | undefined {
  if (!risksDumpshock(decker)) return undefined;
  const host = nodeById(decker.scenario.nodes, decker.now.at as string);
  return {
    rule: DUMPSHOCK,
    track: 'stun',
    level: dumpshockLevel(host),
    power: host.security,
    open: () => knowsHost(decker, host, 'security'),
  };
}

/** `how` follows the decker's name. Leaving by choice counts as such only if they stay conscious. */
export function dump(decker: Decker, referee: Referee, byChoice: boolean, how: string): void {
  const shock = dumpshockFor(decker);
  leaveMatrix(decker, referee, byChoice, how);
  if (shock && !sufferShock(decker, referee, shock)) blackOut(decker, referee, how);
}

export function leaveMatrix(decker: Decker, referee: Referee, byChoice: boolean, how: string): void {
  decker.now.tasks = [];
  decker.now.order = undefined;
  exitRun(decker, referee, byChoice, how);
}

/** Its timed tasks and its passes go with it. */
export function stopAgent({ id, decker: { state, now } }: Intruder): void {
  if (now.agent) now.agent.running = false;
  now.tasks = now.tasks.filter(({ by }) => by !== id);
  state.passes = state.passes.filter((pass) => pass !== id);
}

export function crash(icon: Intruder, referee: Referee): void {
  const { role, decker } = icon;
  if (role === 'persona') {
    dump(decker, referee, false, 'was dumped by a crashed icon');
  } else {
    stopAgent(icon);
    tell(decker, referee, EVENTS.agentCrashed(icon));
  }
}
