import type { RuleSet } from '../kit/rule-set.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { LIMITS } from '../model/limits.js';
import type { Draft } from '../model/scenario.js';
import type { Named } from '../model/vocabulary.js';
import { seatsIn } from './cast-file.js';
import { checkCatalog, type FindCatalog } from './catalog-file.js';
import { type Checked, checkHeader, readChecked } from './checked-file.js';
import { writtenText } from './editing/written.js';
import { type FileKind, kindOf, titleKeyOf } from './file-kind.js';
import { checkSite } from './generator/sites/site-file.js';
import { checkHacker } from './hacker-file.js';
import { checkScenario } from './scenario-file.js';

export interface Card {
  readonly kind: FileKind;
  readonly title: string;
  readonly ruleset: Pick<RuleSet, 'id' | 'name' | 'hue'>;
  readonly difficulty?: string;
  /** How many crew members a heist is written for. */
  readonly crew?: number;
  /** A scenario's own, whose seats a library hacker can take. */
  readonly hackers?: readonly Named[];
  /** With any, it cannot be played. Cards that the first release stored do not say. */
  readonly errors?: number;
}

const LONGEST = 80;

const ANY_GAME: Card['ruleset'] = { id: '', name: 'Any game', hue: 200 };

/** Work in progress belongs in the library too, so a file needs only to be YAML that names a rule set. */
export function cardOf(ruleSets: RuleSets, text: string, fileName: string, find: FindCatalog): Card {
  return readChecked<Card>(text, fileName, (data) => {
    const kind = kindOf(data);
    if (kind === 'site') return siteCard(data);
    const { value: rules, problems } = checkHeader(ruleSets, data);
    const short = (from: unknown, key: string): string | undefined => writtenText(from, key)?.slice(0, LONGEST);
    const value: Card | undefined = rules && {
      kind,
      title: short(data, titleKeyOf(kind)) ?? 'Untitled',
      ruleset: { id: rules.id, name: rules.name, hue: rules.hue },
      difficulty: short(data, 'difficulty'),
      crew: crewSize(data),
      hackers: kind === 'scenario' ? seatsIn(rules, data).slice(0, LIMITS.hackers) : undefined,
      errors: checkAnyFile(ruleSets, data, find).problems.filter(({ severity }) => severity === 'error').length,
    };
    return { value, problems };
  }).value;
}

/** Throws what is wrong with a file, with lines and columns. */
export function requireNoErrors(ruleSets: RuleSets, text: string, fileName: string, find: FindCatalog): void {
  readChecked(text, fileName, (data) => checkAnyFile(ruleSets, data, find));
}

/** A site has no editor to be mended in, so one with errors is refused. */
function siteCard(data: unknown): Checked<Card> {
  const { value: site, problems } = checkSite('', data);
  return { value: site && { kind: 'site', title: site.label, ruleset: ANY_GAME, errors: 0 }, problems };
}

function crewSize(data: unknown): number | undefined {
  const { crew } = data as Draft;
  return Array.isArray(crew) && crew.length > 0 ? crew.length : undefined;
}

function checkAnyFile(ruleSets: RuleSets, data: unknown, find: FindCatalog): Checked<unknown> {
  const kind = kindOf(data);
  if (kind === 'scenario') return checkScenario(ruleSets, data, find);
  if (kind === 'site') return checkSite('', data);
  return kind === 'catalog' ? checkCatalog(ruleSets, data) : checkHacker(ruleSets, data);
}
