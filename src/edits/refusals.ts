import { InputError } from '../dice/input-error.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Scenario } from '../model/scenario.js';
import { mentions, namesakes, review } from './review.js';

// Why one of the GM's tools is refused. The checks are a file's, but a GM in play sees a form and no file.

/** Warnings are the GM's own doing, so only errors count. */
export function requirePlayable(rules: RuleSet, before: Scenario, after: Scenario): void {
  const [taken] = namesakes(mentions(after)).map(([{ id }]) => id);
  const bearer = mentions(before).find(({ id }) => id === taken);
  if (bearer) throw new InputError(`There is already a ${bearer.kind} called ${bearer.name}. Pick another name.`);
  // What follows the semicolon says how to mend a file.
  const faults = review(rules, after).flatMap(({ severity, message }) =>
    severity === 'error' ? message.split(';', 1) : [],
  );
  if (faults.length > 0) throw new InputError(`That cannot be done, since then ${faults.join(', and ')}.`);
}
