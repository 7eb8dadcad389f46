import { type Modifier, nonZero } from '../../dice/roll.js';
import type { RollRequest } from '../../model/referee.js';
import { listed } from '../../model/words.js';
import { alertOf, GREY } from './alerts.js';
import { COMPUTERS, type ComputersAttempt } from './computers-check.js';
import { combiningCost, opposition, type Penalty, penaltyFor, skillDice } from './difficulty.js';
import { type Pool, poolOf } from './narrative-dice.js';
import type { Sheet } from './scenario.js';
import type { Slicer } from './state.js';
import { type Step, stepName } from './steps.js';

/** What a slicer is trying to do: steps of the protocol, or else one other action. */
export interface Task {
  readonly steps: readonly Step[];
  readonly other?: { readonly id: string; readonly label: string };
  readonly help: string;
  readonly difficulty: number;
  /** From Intrusion Points. */
  readonly upgrades: number;
}

export function computersAttempt(slicer: Slicer, task: Task): ComputersAttempt {
  const { scenario, sheet, now } = slicer;
  const { steps, difficulty, upgrades } = task;
  const { boost, setback } = bonusDice(bonusesFor(slicer, task));
  const own = skillDice(sheet.intellect, sheet.computers, Number(now.light));
  const against = opposition(difficulty, penaltiesFor(slicer, steps), upgrades + Number(now.dark));
  return {
    check: COMPUTERS,
    terms: { pool: poolOf(own, against, boost, setback), failurePoints: scenario.houseRules.failurePoints },
    requests: { request: () => requestFor(slicer, task), modifiers: () => modifiersShown(slicer, task) },
    // Holding a secret terminal shows its level, but its modifiers stay secret.
    secret: steps.some(({ terminal }) => terminal?.secret),
  };
}

/** For each step after the first: the GM's pick, or else the usual one. */
export function penaltiesFor({ scenario, now }: Slicer, steps: readonly Step[]): Penalty[] {
  if (steps.length < 2) return [];
  return steps
    .slice(1)
    .map(
      ({ key }, place) =>
        now.penalties.find(({ step }) => step === key)?.penalty ?? penaltyFor(place, scenario.houseRules.combining),
    );
}

const ALERT: Modifier = { label: 'Alert', value: -1 };

/** Each point above 0 is a Boost die, and each below a Setback. */
export function bonusDice(bonuses: readonly Modifier[]): Pick<Pool, 'boost' | 'setback'> {
  let boost = 0;
  let setback = 0;
  for (const { value } of bonuses) {
    if (value > 0) boost += value;
    else setback -= value;
  }
  return { boost, setback };
}

function bonusesFor(slicer: Slicer, task: Task): Modifier[] {
  const { sheet, now } = slicer;
  const bonuses: Modifier[] = [];
  if (now.boosts > 0) bonuses.push({ label: 'Advantage', value: now.boosts });
  if (alertOf(slicer) >= GREY) bonuses.push(ALERT);
  bonuses.push(...standingBonuses(sheet, task));
  return bonuses;
}

type Actions = Pick<Task, 'steps' | 'other'>;

/** Those of the sheet and the terminals. */
export function standingBonuses(sheet: Sheet, task: Actions): Modifier[] {
  const bonuses: Modifier[] = [];
  for (const modifier of sheet.modifiers) if (bearsOn(task, modifier.actions)) bonuses.push(modifier);
  for (const step of task.steps) {
    const { terminal } = step;
    // A terminal's modifiers count once, however many steps are taken there.
    if (!terminal || task.steps.find((other) => other.terminal === terminal) !== step) continue;
    for (const modifier of terminal.modifiers) if (bearsOn(task, modifier.actions)) bonuses.push(modifier);
  }
  return bonuses;
}

function bearsOn({ steps, other }: Actions, actions: readonly string[]): boolean {
  if (actions.length === 0) return true;
  return other ? actions.includes(other.id) : steps.some(({ action }) => actions.includes(action));
}

function requestFor({ sheet }: Slicer, { steps, other, help }: Task): RollRequest {
  const label = `${sheet.name} · ${other?.label ?? listed(steps.map(stepName))}`;
  return { actor: sheet.id, label, help, witnesses: [sheet.id] };
}

function modifiersShown(slicer: Slicer, task: Task): Modifier[] {
  const { now } = slicer;
  const combining = combiningCost(task.difficulty, penaltiesFor(slicer, task.steps));
  const bonuses = bonusesFor(slicer, task);
  return nonZero([
    { label: 'Combining: Difficulty', value: combining.difficulty },
    { label: 'Combining: upgrades', value: combining.upgrade },
    { label: 'Combining: Setback', value: combining.setback },
    { label: 'Intrusion: upgrades', value: task.upgrades },
    { label: 'Light Destiny: upgrades', value: Number(now.light) },
    { label: 'Dark Destiny: upgrades', value: Number(now.dark) },
    ...bonuses.map(({ label, value }) => ({ label: `${label}: Boost`, value: Math.max(0, value) })),
    ...bonuses.map(({ label, value }) => ({ label: `${label}: Setback`, value: Math.max(0, -value) })),
  ]);
}
