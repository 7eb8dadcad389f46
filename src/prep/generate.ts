import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { Random } from '../dice/random.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { rulesOf } from '../kit/rule-sets.js';
import { asNumber, expecting, oneOf, record, seedField, typed } from '../model/fields.js';
import { checked } from '../model/problems.js';
import { DIFFICULTIES, type Draft, FORMAT, type Scenario } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import type { Aim } from './candidates.js';
import { BANDS, bandAround, type Difficulty, difficultyOf } from './difficulty.js';
import { editsFor } from './difficulty-scale.js';
import { EditableFile } from './editable-file.js';
import { type LoneHacker, sheetFor } from './hacker-file.js';
import { LONE_DEVICES, SIZES } from './layout.js';
import { outline } from './outline.js';
import { checkScenario } from './scenario-file.js';
import { SITES } from './sites/index.js';
import { type Effort, type Tuning, tune } from './tune.js';

const percentComplaint = expecting('a percentage from 0 to 100');

export const targetField = typed(
  (text) => asNumber(text.replace(/ ?%$/, '')),
  z.number(percentComplaint).min(0, percentComplaint).max(100, percentComplaint),
);

const briefSchema = (ruleSets: RuleSets) =>
  record({
    ruleset: oneOf(ruleSets.map(({ id }) => id)),
    site: oneOf(SITES.map(({ id }) => id)).optional(),
    size: oneOf(SIZES).default('small'),
    device: oneOf(LONE_DEVICES).optional(),
    difficulty: oneOf(DIFFICULTIES).default('standard'),
    /** The chance of winning, in percent, which overrides the difficulty. */
    target: targetField.optional(),
    seed: seedField,
  });

/** What the GM asks for. */
export type Brief = z.output<ReturnType<typeof briefSchema>>;

export interface Generated {
  readonly text: string;
  readonly tuning: Tuning;
  readonly aim: Aim;
}

export function briefFrom(ruleSets: RuleSets, wishes: unknown): Brief {
  return checked(briefSchema(ruleSets), wishes, 'The options');
}

/** Makes a scenario, and tunes it against its hacker. Without a hacker, it has the rule set's stock one. */
export async function generate(
  ruleSets: RuleSets,
  brief: Brief,
  hacker: LoneHacker | undefined,
  effort: Effort,
): Promise<Generated> {
  const { draft, scenario } = sketch(ruleSets, brief, hacker);
  const aim = aimOf(brief);
  const tuning = await tune(rulesOf(ruleSets, brief), draft, scenario, aim, effort);
  const label = tuning.reached && brief.target === undefined ? brief.difficulty : difficultyOf(tuning.won.probability);
  const deadline = tuning.changes.find(({ path }) => path[0] === 'deadline')?.to.value;
  // Set here, so that they stand at the head of the file.
  const file = EditableFile.of({ ...draft, difficulty: label, deadline }).edited(editsFor(tuning.changes));
  return { text: `# Generated from the seed ${JSON.stringify(brief.seed)}.\n${file.text}`, tuning, aim };
}

/** The scenario before it is tuned. */
export function sketch(ruleSets: RuleSets, brief: Brief, hacker?: LoneHacker): { draft: Draft; scenario: Scenario } {
  const { ruleset, seed } = brief;
  const { preparation } = rulesOf(ruleSets, brief);
  const random = Random.seeded(`generate/${seed}`);
  // Drawn even when the GM has chosen, so that naming the site that a seed gave changes nothing.
  const anySite = random.pick(SITES);
  const { title, hook, places, goals } = outline(
    byId(SITES, brief.site ?? anySite.id),
    brief,
    difficultyFor(brief),
    random,
  );
  const sheet = hacker ? sheetFor(ruleSets, ruleset, hacker) : preparation.stockHacker;
  const draft = {
    format: FORMAT,
    ruleset,
    title,
    difficulty: undefined,
    hook,
    deadline: undefined,
    ...preparation.buildNetwork(places, preparation.sheetSchema.parse(sheet), random),
    objectives: goals.map(({ intent, target, text, optional }) => ({
      do: preparation.objectiveFor[intent],
      target,
      text,
      optional: optional || undefined,
    })),
    hackers: [sheet],
  };
  const { value, problems } = checkScenario(ruleSets, draft);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (!value || errors.length > 0)
    throw new InputError(`This hacker cannot run a network: ${errors.map(({ message }) => message).join('\n')}`);
  return { draft, scenario: value };
}

function difficultyFor({ difficulty, target }: Brief): Difficulty {
  return target === undefined ? difficulty : difficultyOf(target / 100);
}

/** A door or a camera may be quicker than a scene, and a hard run longer. */
function aimOf(brief: Brief): Aim {
  const band = brief.target === undefined ? BANDS[brief.difficulty] : bandAround(brief.target);
  const isGentle = ['easy', 'standard'].includes(difficultyFor(brief));
  return { ...band, decisions: [brief.size === 'single' || !isGentle ? 1 : 4, isGentle ? 14 : 25] };
}
