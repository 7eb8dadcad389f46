import type { RuleSet } from '../kit/rule-set.js';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Draft } from '../model/scenario.js';
import { type Checked, checkHeader, readChecked } from './checked-file.js';
import { writtenText } from './editing/written.js';
import { checkHacker, isScenario } from './hacker-file.js';
import { checkScenario } from './scenario-file.js';

export interface Card {
  readonly kind: 'scenario' | 'hacker';
  readonly title: string;
  readonly ruleset: Pick<RuleSet, 'id' | 'name' | 'hue'>;
  readonly difficulty?: string;
  /** How many crew members a heist is written for. */
  readonly crew?: number;
  /** With any, it cannot be played. Cards that the first release stored do not say. */
  readonly errors?: number;
}

const LONGEST = 80;

/** Work in progress belongs in the library too, so a file needs only to be YAML that names a rule set. */
export function cardOf(ruleSets: RuleSets, text: string, fileName: string): Card {
  return readChecked<Card>(text, fileName, (data) => {
    const { value: rules, problems } = checkHeader(ruleSets, data);
    const kind = isScenario(data) ? 'scenario' : 'hacker';
    const short = (from: unknown, key: string): string | undefined => writtenText(from, key)?.slice(0, LONGEST);
    const value: Card | undefined = rules && {
      kind,
      title: short(data, kind === 'scenario' ? 'title' : 'name') ?? 'Untitled',
      ruleset: { id: rules.id, name: rules.name, hue: rules.hue },
      difficulty: short(data, 'difficulty'),
      crew: crewSize(data),
      errors: checkEither(ruleSets, data).problems.filter(({ severity }) => severity === 'error').length,
    };
    return { value, problems };
  }).value;
}

/** Throws what is wrong with a scenario or a hacker, with lines and columns. */
export function requireNoErrors(ruleSets: RuleSets, text: string, fileName: string): void {
  readChecked(text, fileName, (data) => checkEither(ruleSets, data));
}

function crewSize(data: unknown): number | undefined {
  const { crew } = data as Draft;
  return Array.isArray(crew) && crew.length > 0 ? crew.length : undefined;
}

function checkEither(ruleSets: RuleSets, data: unknown): Checked<unknown> {
  return isScenario(data) ? checkScenario(ruleSets, data) : checkHacker(ruleSets, data);
}
