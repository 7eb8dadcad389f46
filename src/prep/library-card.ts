import type { RuleSet } from '../engine/rule-set.js';
import { checkHeader, readChecked } from './checked-file.js';
import { isScenario } from './hacker-file.js';
import { writtenText } from './written.js';

export interface Card {
  readonly kind: 'scenario' | 'hacker';
  readonly title: string;
  readonly ruleset: Pick<RuleSet, 'id' | 'name' | 'hue'>;
  readonly difficulty?: string;
}

const LONGEST = 80;

/** Work in progress belongs in the library too, so a file needs only to be YAML that names a rule set. */
export function cardOf(text: string, fileName: string): Card {
  return readChecked<Card>(text, fileName, (data) => {
    const { value: rules, problems } = checkHeader(data);
    const kind = isScenario(data) ? 'scenario' : 'hacker';
    const short = (from: unknown, key: string): string | undefined => writtenText(from, key)?.slice(0, LONGEST);
    const value: Card | undefined = rules && {
      kind,
      title: short(data, kind === 'scenario' ? 'title' : 'name') ?? 'Untitled',
      ruleset: { id: rules.id, name: rules.name, hue: rules.hue },
      difficulty: short(data, 'difficulty'),
    };
    return { value, problems };
  }).value;
}
