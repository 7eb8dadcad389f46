import { z } from 'zod';
import { InputError } from '../../dice/input-error.js';
import { Random } from '../../dice/random.js';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import { asNumber, expecting, oneOf, record, seedField, toggle, typed, wholeNumber } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { checked } from '../../model/problems.js';
import { DIFFICULTIES, type Draft, FORMAT, type Scenario } from '../../model/scenario.js';
import { byId } from '../../model/vocabulary.js';
import { difficultyOf } from '../difficulty.js';
import { EditableFile } from '../editable-file.js';
import { type LoneHacker, sheetFor } from '../hacker-file.js';
import { checkScenario } from '../scenario-file.js';
import type { Aim } from '../tuning/aim.js';
import { editsFor } from '../tuning/difficulty-scale.js';
import { type Tuning, type TuningOptions, tune } from '../tuning/tune.js';
import { aimOf, difficultyFor, redrawnAs } from './aim-of.js';
import { heistAround } from './heist.js';
import { LONE_DEVICES, layOut, layOutHeist, SIZES } from './layout.js';
import { outline } from './outline.js';
import { SITES } from './sites/index.js';

const percentComplaint = expecting('a percentage from 0 to 100');

export const targetField = typed(
  (text) => asNumber(text.replace(/ ?%$/, '')),
  z.number(percentComplaint).min(0, percentComplaint).max(100, percentComplaint),
);

const optionsSchema = (ruleSets: RuleSets) =>
  record({
    ruleset: oneOf(ruleSets.map(({ id }) => id)),
    site: oneOf(SITES.map(({ id }) => id)).optional(),
    size: oneOf(SIZES).default('small'),
    device: oneOf(LONE_DEVICES).optional(),
    /** Makes it a heist, for a crew of this many. */
    crew: wholeNumber(1, LIMITS.crew).optional(),
    difficulty: oneOf(DIFFICULTIES).default('standard'),
    /** The chance of winning, in percent, which overrides the difficulty. */
    target: targetField.optional(),
    /** Lets the time limit, and not only the defenses, make it difficult. */
    race: toggle.default(false),
    seed: seedField,
  }).refine(({ crew, size }) => !crew || size !== 'single', {
    path: ['size'],
    error: 'cannot be "single" with a crew, since a heist needs several nodes; use small, medium or large',
  });

/** What the GM asks for. */
export type GeneratorOptions = z.output<ReturnType<typeof optionsSchema>>;

export interface Generated {
  readonly text: string;
  readonly tuning: Tuning;
  readonly aim: Aim;
}

export function generatorOptions(ruleSets: RuleSets, choices: unknown): GeneratorOptions {
  return checked(optionsSchema(ruleSets), choices, 'The options');
}

/** Makes a scenario, and tunes it against its hacker. Without a hacker, it has the rule set's stock one. */
export async function generate(
  ruleSets: RuleSets,
  options: GeneratorOptions,
  hacker: LoneHacker | undefined,
  tuningOptions: TuningOptions,
): Promise<Generated> {
  const redraw = (attempt: number) =>
    untunedScenario(ruleSets, { ...options, target: undefined, difficulty: redrawnAs(options, attempt) }, hacker);
  const subject = { ...untunedScenario(ruleSets, options, hacker), redraw };
  const aim = aimOf(options);
  const tuning = await tune(rulesOf(ruleSets, options), subject, aim, tuningOptions);
  const label =
    tuning.reached && options.target === undefined ? options.difficulty : difficultyOf(tuning.won.probability);
  const deadline = tuning.changes.find(({ path }) => path[0] === 'deadline')?.to.value;
  // Set here, so that they stand at the head of the file.
  const file = EditableFile.of({ ...tuning.draft, difficulty: label, deadline }).edited(editsFor(tuning.changes));
  return { text: `# Generated from the seed ${JSON.stringify(options.seed)}.\n${file.text}`, tuning, aim };
}

/** The scenario before it is tuned. */
export function untunedScenario(
  ruleSets: RuleSets,
  options: GeneratorOptions,
  hacker?: LoneHacker,
): { draft: Draft; scenario: Scenario } {
  const { ruleset, seed, size, crew } = options;
  const rules = rulesOf(ruleSets, options);
  const { preparation } = rules;
  const random = Random.seeded(`generate/${seed}`);
  // Drawn even when the GM has chosen, so that naming the site that a seed gave changes nothing.
  const anySite = random.pick(SITES);
  const site = byId(SITES, options.site ?? anySite.id);
  const layout = crew && size !== 'single' ? layOutHeist(site, size, random) : layOut(site, options, random);
  const { title, hook, places, goals, fill } = outline(site, layout, difficultyFor(options), random);
  const sheet = hacker ? sheetFor(ruleSets, ruleset, hacker) : preparation.stockHacker;
  const network = preparation.buildNetwork(places, preparation.sheetSchema.parse(sheet), random);
  const [job, ...loot] = goals.map(({ intent, target, text, optional }) => ({
    do: preparation.objectiveFor[intent],
    target,
    text,
    optional: optional || undefined,
  }));
  const heist = crew ? heistAround(rules, { site, prize: layout.prize, crew, fill }, random) : undefined;
  const draft = {
    format: FORMAT,
    ruleset,
    title,
    difficulty: undefined,
    hook: heist ? `${hook} ${heist.hook}` : hook,
    notes: heist?.notes,
    deadline: undefined,
    ...network,
    ...heist?.parts,
    objectives: [job, ...(heist?.objectives ?? []), ...loot],
    hackers: [sheet],
  };
  const { value, problems } = checkScenario(ruleSets, draft);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (!value || errors.length > 0)
    throw new InputError(`This hacker cannot run a network: ${errors.map(({ message }) => message).join('\n')}`);
  return { draft, scenario: value };
}
