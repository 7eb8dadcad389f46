import { InputError } from '../dice/input-error.js';
import { appended } from './history.js';
import { checked } from './problems.js';
import { review } from './review.js';
import type { Run } from './run.js';
import type { Scenario } from './scenario.js';

/** Adds an entry to one of the lists of the run's own copy of its scenario. It is checked as a file would be. */
export function addToScenario(run: Run, list: string, values: Readonly<Record<string, string>>): Run {
  const { rules, scenario: before, history } = run;
  const addition = rules.additions?.find(({ id }) => id === list);
  if (!addition) throw new InputError('That cannot be added during a run.');
  const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim() !== ''));
  const entries = (before as Scenario & Record<string, unknown[]>)[list] ?? [];
  const after = checked(rules.scenarioSchema, { ...before, [list]: [...entries, filled] }, 'The scenario');
  const errors = review(rules, after).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new InputError(errors.map(({ message }) => message).join('\n'));

  const { state } = history.entry;
  const line = { round: state.round, text: `${filled.name?.trim()} ${addition.news}.` };
  const entry = {
    state,
    amendment: { before, after },
    told: [[{ audience: 'everyone' as const, line }]],
    decided: true,
  };
  return { ...run, scenario: after, history: appended(history, entry) };
}
