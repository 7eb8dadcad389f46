import { isEqual, isPlainObject, omit, pick } from 'es-toolkit';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import { merge } from '../model/merge.js';
import type { Problem } from '../model/problems.js';
import { type Draft, FORMAT, type Hacker, type Scenario } from '../model/scenario.js';
import type { Fact } from '../model/view-parts.js';
import { review } from './review.js';

// A hacker's sheet, apart from any one scenario.

/** Without what ties it to one scenario. */
export function portable({ preparation }: RuleSet, sheet: Draft | Hacker): Draft {
  return omit({ ...sheet } as Draft, ['id', ...preparation.localKeys]);
}

/** The newcomer takes the other's seat, and their place in the network. The result is still to be checked. */
export function withSheet(rules: RuleSet, scenario: Scenario, hacker: string, sheet: Draft): Draft {
  const kept = ['id', ...rules.preparation.localKeys];
  const hackers = scenario.hackers.map((old) =>
    old.id === hacker ? { ...portable(rules, sheet), ...pick({ ...old } as Draft, kept) } : old,
  );
  return { ...scenario, hackers };
}

/** A sheet as somebody has changed it, and the one that they started from. */
export interface SheetChange {
  readonly base: Draft;
  readonly sheet: Draft;
}

/** `current` with the fields that were changed. The result is still to be checked. */
export function withChange(rules: RuleSet, current: Draft, { base, sheet }: SheetChange): Draft {
  if (isEqual(base, current)) return sheet;
  // Filled out, since a value that is written in one sheet may be left to stock content in another.
  const filled = (draft: Draft): Draft => portable(rules, rules.preparation.sheetSchema.safeParse(draft).data ?? draft);
  return merge({ base: filled(base), ours: filled(sheet), theirs: filled(current) });
}

export const PRACTICE_NODE = 'Practice node';

/** A sheet alone before one stock node, unless `setting` has other keys for the scenario. */
export function practice(rules: RuleSet, sheet: Draft | Hacker, setting: Draft = {}): Scenario {
  const nodes = [{ name: PRACTICE_NODE, id: 'node 0' }];
  const hackers = [{ ...portable(rules, sheet), id: 'hacker' }];
  return rules.scenarioSchema.parse({
    format: FORMAT,
    ruleset: rules.id,
    title: 'Practice',
    nodes,
    ...setting,
    hackers,
  });
}

/** The game rules that a sheet breaks in any scenario. */
export function reviewSheet(rules: RuleSet, sheet: Draft | Hacker, setting?: Draft): Problem[] {
  return review(rules, practice(rules, sheet, setting))
    .filter(({ path }) => path[0] === 'hackers')
    .map((problem) => ({ ...problem, path: problem.path.slice(2) }));
}

export function derivedFrom(rules: RuleSet, sheet: Hacker, setting?: Draft): Fact[] {
  const scenario = practice(rules, sheet, setting);
  return rules.preparation.derived(scenario, scenario.hackers[0] as Hacker);
}

/** Each key costs a reading of the whole sheet. Only a list of skills can be longer than this, and none is stock. */
const MOST_THINNED = 40;

/** Without whatever stock content would fill in, so that derived values follow later changes. */
export function plainest(rules: RuleSet, sheet: Draft | Hacker): Draft {
  const { sheetSchema } = rules.preparation;
  const draft = copy(portable(rules, sheet));
  const whole = sheetSchema.parse(draft);
  const thin = (holder: unknown): void => {
    if (Array.isArray(holder)) holder.forEach(thin);
    if (!isPlainObject(holder) || Object.keys(holder).length > MOST_THINNED) return;
    for (const [key, value] of Object.entries(holder).reverse()) {
      holder[key] = undefined;
      if (isEqual(written(sheetSchema.safeParse(written(draft)).data), written(whole))) continue;
      holder[key] = value;
      thin(value);
    }
  };
  thin(draft);
  return written(draft) as Draft;
}

/** Without undefined keys. */
function written(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null));
}
