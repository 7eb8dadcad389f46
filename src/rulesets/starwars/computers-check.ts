import { type Modifier, nonZero } from '../../dice/roll.js';
import type { Attempt, Check } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import type { Hacker } from '../../model/scenario.js';
import { alertOf, GREY } from './alerts.js';
import { combiningCost, type FailurePoints, opposition, type Penalty, pointsFrom, skillDice } from './difficulty.js';
import { diceOf, isTooBig, NO_SYMBOLS, type Pool, poolOf, type Symbols, succeeded } from './narrative-dice.js';
import { type Caption, NarrativeRoll } from './narrative-roll.js';
import type { Terminal } from './scenario.js';
import type { Slicer } from './state.js';

export interface ComputersTerms {
  readonly pool: Pool;
  /** Absent where no Intrusion Points are counted. Threat then makes no difference, and the odds are far quicker. */
  readonly failurePoints?: FailurePoints;
}

export interface ComputersRequests extends Caption {
  readonly request: Lazy<RollRequest>;
}

export type ComputersAttempt = Attempt<ComputersTerms, Symbols, ComputersRequests>;

/** Every roll in the game, the VI's included. A pool that is too big to throw fails. */
export const COMPUTERS: Check<ComputersTerms, Symbols, ComputersRequests> = {
  outcomes: [
    { id: 'clean', label: 'Success', tone: 'good' },
    { id: 'noisy', label: 'Success, with Intrusion Points', tone: 'good' },
    { id: 'failure', label: 'Failure, with Intrusion Points', tone: 'bad' },
  ],
  risk: { label: 'Intrusion', outcomes: ['noisy', 'failure'] },
  pool: ({ pool }) => (isTooBig(pool) ? undefined : diceOf(pool)),
  roll({ pool, failurePoints }, referee, requests) {
    if (isTooBig(pool)) return NO_SYMBOLS;
    return referee.roll(requests.request, new NarrativeRoll(pool, failurePoints !== undefined, requests));
  },
  outcome(symbols, { failurePoints }) {
    if (!succeeded(symbols)) return 'failure';
    return pointsFrom(symbols, failurePoints) > 0 ? 'noisy' : 'clean';
  },
};

/** What a slicer is trying to do. */
interface Task {
  label(): string;
  readonly help: string;
  /** These two pick the standing modifiers. */
  readonly actions: readonly string[];
  readonly terminals: readonly Terminal[];
  readonly level: number;
  /** One for each extra action. */
  readonly penalties: readonly Penalty[];
  /** From Intrusion Points. */
  readonly upgrades: number;
}

export function computersAttempt(slicer: Slicer, task: Task): ComputersAttempt {
  const { scenario, sheet, now } = slicer;
  const { terminals, level, penalties, upgrades } = task;
  const bonuses = bonusesFor(slicer, task);
  const own = skillDice(sheet.intellect, sheet.computers, Number(now.light));
  const against = opposition(level, penalties, upgrades + Number(now.dark));
  let boost = 0;
  let setback = 0;
  for (const { value } of bonuses) {
    if (value > 0) boost += value;
    else setback -= value;
  }
  return {
    check: COMPUTERS,
    terms: { pool: poolOf(own, against, boost, setback), failurePoints: scenario.houseRules.failurePoints },
    requests: {
      request: () => ({
        actor: sheet.id,
        label: `${sheet.name} · ${task.label()}`,
        help: task.help,
        witnesses: [sheet.id],
      }),
      modifiers: () => modifiersShown(slicer, task, bonuses),
    },
    // Holding a secret terminal shows its level, but its modifiers stay secret.
    secret: terminals.some(({ secret }) => secret),
  };
}

const ALERT: Modifier = { label: 'Alert', value: -1 };

/** Each point above 0 is a Boost die, and each below a Setback. */
function bonusesFor(slicer: Slicer, { actions, terminals }: Task): Modifier[] {
  const { sheet, now } = slicer;
  const bonuses: Modifier[] = [];
  const addStanding = ({ modifiers }: Pick<Hacker, 'modifiers'>): void => {
    for (const modifier of modifiers) {
      if (modifier.actions.length === 0 || modifier.actions.some((action) => actions.includes(action)))
        bonuses.push(modifier);
    }
  };
  if (now.boosts > 0) bonuses.push({ label: 'Advantage', value: now.boosts });
  if (alertOf(slicer) >= GREY) bonuses.push(ALERT);
  addStanding(sheet);
  terminals.forEach(addStanding);
  return bonuses;
}

function modifiersShown({ now }: Slicer, { level, penalties, upgrades }: Task, bonuses: Modifier[]): Modifier[] {
  const combining = combiningCost(level, penalties);
  return nonZero([
    { label: 'Combining: Difficulty', value: combining.difficulty },
    { label: 'Combining: upgrades', value: combining.upgrade },
    { label: 'Combining: Setback', value: combining.setback },
    { label: 'Intrusion: upgrades', value: upgrades },
    { label: 'Light Destiny: upgrades', value: Number(now.light) },
    { label: 'Dark Destiny: upgrades', value: Number(now.dark) },
    ...bonuses.map(({ label, value }) => ({ label: `${label}: Boost`, value: Math.max(0, value) })),
    ...bonuses.map(({ label, value }) => ({ label: `${label}: Setback`, value: Math.max(0, -value) })),
  ]);
}
