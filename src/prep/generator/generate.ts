import { z } from 'zod';
import { InputError } from '../../dice/input-error.js';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import { asNumber, expecting, list, oneOf, record, seedField, toggle, typed, wholeNumber } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { checked, messagesOf } from '../../model/problems.js';
import { DIFFICULTIES, FORMAT } from '../../model/scenario.js';
import { slug } from '../../model/words.js';
import { difficultyOf } from '../difficulty.js';
import { type LoneHacker, sheetFor } from '../hacker-file.js';
import { checkScenario } from '../scenario-file.js';
import type { Aim } from '../tuning/aim.js';
import { type Original, tunedFile } from '../tuning/difficulty-scale.js';
import { type Tuning, type TuningOptions, tune } from '../tuning/tune.js';
import { aimOf, difficultyFor, redrawnAs } from './aim-of.js';
import { firstLine } from './first-line.js';
import { heistAround } from './heist.js';
import { SIZES } from './layout.js';
import { outline } from './outline.js';
import { keptField, type Part, randomFor, randomForSite } from './seeds.js';
import { ENTRANCE_DEVICES, type Site } from './sites/site.js';
import { drawStory } from './story.js';
import { hookOf, notesOf, summaryOf } from './story-text.js';

const percentComplaint = expecting('a percentage from 0 to 100');

export const targetField = typed(
  (text) => asNumber(text.replace(/ ?%$/, '')),
  z.number(percentComplaint).min(0, percentComplaint).max(100, percentComplaint),
);

const optionsSchema = (ruleSets: RuleSets, sites: readonly Site[]) =>
  record({
    ruleset: oneOf(ruleSets.map(({ id }) => id)),
    site: oneOf(sites.map(({ id }) => id)).optional(),
    size: oneOf(SIZES).default('small'),
    device: oneOf(ENTRANCE_DEVICES).optional(),
    /** Makes it a heist, for a crew of this many. */
    crew: wholeNumber(1, LIMITS.crew).optional(),
    difficulty: oneOf(DIFFICULTIES).default('standard'),
    /** The chance of winning, in percent, which overrides the difficulty. */
    target: targetField.optional(),
    /** Lets the time limit, and not only the defenses, make it difficult. */
    race: toggle.default(false),
    seed: seedField,
    keep: list(keptField, 100),
  })
    .refine(({ crew, size }) => !crew || size !== 'single', {
      path: ['size'],
      error: 'cannot be "single" with a crew, since a heist needs several nodes; use small, medium or large',
    })
    .transform((options) => ({
      ...options,
      site: sites.find(({ id }) => id === options.site) ?? randomForSite(options).pick(sites),
    }));

/** What the GM asks for. */
export type GeneratorOptions = z.output<ReturnType<typeof optionsSchema>>;

export interface Generated {
  readonly text: string;
  /** A line on each. */
  readonly parts: Readonly<Record<Part, string>>;
  readonly tuning: Tuning;
  readonly aim: Aim;
}

/** The site is the one of `sites` that `choices` names, or else any of them. */
export function generatorOptions(ruleSets: RuleSets, choices: unknown, sites: readonly Site[]): GeneratorOptions {
  return checked(optionsSchema(ruleSets, sites), choices, 'The options');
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
  const file = tunedFile({ ...tuning, draft: { ...tuning.draft, difficulty: label } });
  const text = `${firstLine(options, hacker?.sheet.name)}\n${file.text}`;
  return { text, parts: summaryOf(drawStory(options)), tuning, aim };
}

/** The scenario before it is tuned. */
export function untunedScenario(ruleSets: RuleSets, options: GeneratorOptions, hacker?: LoneHacker): Original {
  const { ruleset, crew } = options;
  const rules = rulesOf(ruleSets, options);
  const { preparation } = rules;
  const story = drawStory(options);
  const {
    places,
    objectives: [job, ...extras],
  } = outline(story, difficultyFor(options), preparation.objectiveFor);
  const sheet = hacker ? sheetFor(ruleSets, ruleset, hacker) : preparation.stockHacker;
  const random = randomFor(options, 'layout');
  const network = preparation.buildNetwork(places, preparation.sheetSchema.parse(sheet), random);
  const heist = crew ? heistAround(rules, story, crew, random) : undefined;
  const { opponent } = story;
  const draft = {
    format: FORMAT,
    ruleset,
    title: story.target.title,
    difficulty: undefined,
    hook: hookOf(story, heist?.hook),
    notes: notesOf(story, heist?.notes),
    deadline: undefined,
    opposition: { name: opponent.name, emblem: opponent.manner.emblem, remarks: opponent.manner.remarks },
    ...network,
    ...heist?.parts,
    objectives: [job, ...(heist?.objectives ?? []), ...extras],
    hackers: [sheet],
  };
  const { value, problems } = checkScenario(ruleSets, draft);
  const errors = messagesOf(problems, 'error');
  if (!value || errors.length > 0) throw new InputError(`This hacker cannot run a network: ${errors.join('\n')}`);
  const { side, loud, isolated } = story.layout;
  // A heist has no guarded way.
  const contrast = side && loud && !isolated ? { soft: slug(side.name), guarded: slug(loud.name) } : undefined;
  return { draft, scenario: value, contrast };
}
