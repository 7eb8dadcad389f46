import { zip } from 'es-toolkit';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import { oneOf, record, seedField } from '../../model/fields.js';
import { heistIn } from '../../model/heist.js';
import { checked } from '../../model/problems.js';
import type { Scenario } from '../../model/scenario.js';
import { counted, oneLine } from '../../model/words.js';
import { difficultyOf } from '../difficulty.js';
import { shellWord } from '../generator/first-line.js';
import { loadScenario } from '../scenario-file.js';
import { tunedFile } from '../tuning/difficulty-scale.js';
import type { TuningOptions } from '../tuning/tune.js';
import { carry, type Request } from './carry.js';
import { type Chances, isAlike, matched } from './matching.js';

export interface Converted {
  readonly text: string;
  readonly scenario: Scenario;
  /** What could not be carried, or had to change, in sentences. */
  readonly losses: readonly string[];
  /** A job with no objectives has none, and is not tuned. */
  readonly chances?: Chances;
  /** The rules of the new game that it breaks. */
  readonly warnings: readonly string[];
}

export function conversionOptions(ruleSets: RuleSets, choices: unknown): Pick<Request, 'to' | 'seed'> {
  return checked(record({ to: oneOf(ruleSets.map(({ id }) => id)), seed: seedField }), choices, 'The options');
}

/** Carries a job to another game, and tunes it to the chance of winning that it had. */
export async function convert(ruleSets: RuleSets, request: Request, options: TuningOptions): Promise<Converted> {
  // Carried first, so that a job that cannot be is refused before any run is played.
  const untuned = { ...carry(ruleSets, request), changes: [], chances: undefined };
  const hasForecast = request.scenario.objectives.length > 0;
  const { draft, changes, losses, chances } = hasForecast ? await matched(ruleSets, request, options) : untuned;
  const difficulty = draft.difficulty && chances && !isAlike(chances) ? difficultyOf(chances.after) : draft.difficulty;
  const text = `${heading(ruleSets, request)}\n${tunedFile({ draft: { ...draft, difficulty }, changes }).text}`;
  const { scenario, warnings } = loadScenario(ruleSets, text, 'the new job');
  return { text, scenario, losses: [...losses, ...concessions(request.scenario, scenario)], chances, warnings };
}

function heading(ruleSets: RuleSets, { scenario, to, seed, hacker }: Request): string {
  const [from, now] = [scenario.ruleset, to].map((ruleset) => rulesOf(ruleSets, { ruleset }).name);
  const flags = `--to ${to} --seed ${shellWord(seed)}${hacker ? `, and --hacker with the file of ${hacker.sheet.name}` : ''}`;
  return [
    `# ${scenario.title}, converted from ${from} to ${now}.`,
    `# To get this again, give the original to paydata convert with ${flags}`,
  ]
    .map(oneLine)
    .join('\n');
}

/** What matching the chance has changed, besides the defenses. */
function concessions(original: Scenario, tuned: Scenario): string[] {
  const [was, is] = [heistIn(original), heistIn(tuned)];
  const settings = [
    ['the deadline', ...[original, tuned].map(({ deadline }) => (deadline ? `round ${deadline}` : 'none'))],
    ...zip(was.clocks, is.clocks).map((pair) => [
      `the clock "${pair[0].name}"`,
      ...pair.map(({ segments }) => counted(segments, 'segment')),
    ]),
    ...zip(was.tasks, is.tasks).map(([old, now]) => [`the task "${old.name}"`, old.difficulty, now.difficulty]),
  ];
  return settings
    .filter(([, old, now]) => old !== now)
    .map(([what, old, now]) => `To keep the chance of winning, ${what} went from ${old} to ${now}.`);
}
