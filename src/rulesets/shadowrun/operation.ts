import type { Rule } from '../../kit/action.js';
import { opposed, type Referee, type RollRequest } from '../../model/referee.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import { titled } from '../../model/words.js';
import type { Host, Subsystem } from './host.js';
import { IconRoller } from './icon-roller.js';
import { frameIcon, type Intruder } from './icons.js';
import { knowsHost } from './knowledge.js';
import type { Scenario } from './scenario.js';
import { SKILL_NAMES, type Skill } from './sheet.js';
import type { Decker, Running } from './state.js';
import {
  MARGINS,
  make,
  marginOutcome,
  netSuccesses,
  type Opponents,
  type PoolAttempt,
  type PoolCheck,
  poolThrown,
  SUCCESS_TEST,
  sideOf,
  type Test,
} from './success-test.js';
import { raiseTally } from './tally.js';

/** One row of the author's table of resisted operations. */
export interface OperationRule extends Rule {
  readonly skill: Skill;
  readonly subsystem: Subsystem;
  /** The GM's target number, in place of the subsystem's rating. */
  readonly target?: number;
  /** The persona rating that the host rolls against. Against Sensors, a validated user usually goes unresisted. */
  readonly resistedBy: 'masking' | 'sensors';
}

/** What each is rolled with and against. */
export const OPERATIONS = {
  san: { skill: 'decking', subsystem: 'access', resistedBy: 'masking' },
  analyze: { skill: 'computer', subsystem: 'access', resistedBy: 'sensors' },
  search: { skill: 'computer', subsystem: 'access', resistedBy: 'sensors' },
  browse: { skill: 'computer', subsystem: 'files', resistedBy: 'sensors' },
  edit: { skill: 'programming', subsystem: 'control', resistedBy: 'masking' },
  control: { skill: 'decking', subsystem: 'control', resistedBy: 'masking' },
  io: { skill: 'computer', subsystem: 'files', resistedBy: 'masking' },
  loadIcon: { skill: 'computer', subsystem: 'control', resistedBy: 'masking' },
  logOff: { skill: 'decking', subsystem: 'access', resistedBy: 'masking' },
} as const;

interface Terms {
  readonly action: Test;
  /** A host that does not resist rolls nothing. */
  readonly resistance: Test | undefined;
  readonly winsTies: boolean;
  readonly tally: Scenario['houseRules']['tally'];
}

interface Result {
  readonly net: number;
  /** What it adds to the Security Tally. */
  readonly tally: number;
}

/** By the tally, and then by the net successes. Equal results are one object, so that exact odds take them together. */
const RESULTS: Map<number, Result>[] = [];

function resultFor(net: number, tally: number): Result {
  RESULTS[tally] ??= new Map();
  let result = RESULTS[tally].get(net);
  if (!result) {
    result = { net, tally };
    RESULTS[tally].set(net, result);
  }
  return result;
}

export const OPERATION: PoolCheck<Terms, Result, Opponents> = {
  outcomes: MARGINS,
  outcome: ({ net }) => marginOutcome(net),
  roll({ action, resistance, winsTies, tally }, referee, { actor, resister }, spending) {
    if (!resistance) return resultFor(SUCCESS_TEST.roll(action, referee, actor, spending), 0);
    return opposed(
      referee,
      sideOf(poolThrown(action.pool, referee, actor, spending), action.target, actor),
      sideOf(resistance.pool, resistance.target, resister),
      (successes, against) => {
        const counted = tally === 'all-successes' ? against : Math.max(0, against - successes);
        return resultFor(netSuccesses(successes, against, winsTies), counted);
      },
    );
  },
};

export type Operation = PoolAttempt<Terms, Result, Opponents>;

/** An intruder's operation on a host, or that of a Frame which rides on them. `on` names what it is aimed at. */
export function operation(icon: Intruder, rule: OperationRule, host: Host, on = host.name, frame?: Running): Operation {
  const { decker } = icon;
  const { tiesToDecker, tally } = decker.scenario.houseRules;
  const open = (): boolean => rule.target !== undefined || knowsHost(decker, host, rule.subsystem);
  const actor = frame
    ? new IconRoller(frameIcon(icon, frame), rule, 'unaided', { host, on, open })
    : new IconRoller(icon, rule, 'act', { host, on, open });
  const pool = frame ? actor.pool('Frame', frame.rating) : actor.pool(SKILL_NAMES[rule.skill], icon.skills[rule.skill]);
  return {
    check: OPERATION,
    terms: {
      action: { pool, target: rule.target ?? host.subsystems[rule.subsystem] },
      resistance: isUnresisted(decker, rule, host)
        ? undefined
        : { pool: { name: 'Security', dice: host.security }, target: icon.persona[rule.resistedBy] },
      winsTies: tiesToDecker,
      tally,
    },
    requests: { actor, resister: { request: () => resistanceRequest(decker, rule, host) } },
    // Odds that needed no Security would show that the host is not specialized.
    secret: () => !open() || !knowsHost(decker, host, 'security'),
  };
}

export function isUnresisted({ now }: Decker, { resistedBy }: OperationRule, host: Host): boolean {
  return resistedBy === 'sensors' && !host.specialized && now.validated.includes(host.id);
}

function resistanceRequest(decker: Decker, { resistedBy }: OperationRule, host: Host): RollRequest {
  return {
    actor: host.id,
    label: `${host.name} · Resist`,
    help: `The host rolls its Security against the intruder's ${titled(resistedBy)}. Its successes feed the Security Tally.`,
    witnesses: knowsHost(decker, host, 'security') ? [decker.sheet.id] : GM_ONLY,
    routine: true,
  };
}

/** Gives the net successes, or nothing if the host has answered by shutting down. */
export function makeOperation(decker: Decker, referee: Referee, host: Host, attempt: Operation): number | undefined {
  const { net, tally } = make(attempt, referee);
  raiseTally(decker, referee, host, tally);
  return decker.now.exit ? undefined : net;
}
