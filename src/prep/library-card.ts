import type { RuleSet } from '../kit/rule-set.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { LIMITS } from '../model/limits.js';
import type { Draft } from '../model/scenario.js';
import type { Named } from '../model/vocabulary.js';
import { seatsIn } from './cast-file.js';
import { checkCatalog, type FindCatalog } from './catalog-file.js';
import { type Checked, checkHeader, readChecked, requireSmallEnough } from './checked-file.js';
import { writtenText } from './editing/written.js';
import { type FileKind, kindOf, titleKeyOf } from './file-kind.js';
import { checkSite } from './generator/sites/site-file.js';
import { checkHacker } from './hacker-file.js';
import { isRefused, outlineOf } from './mending.js';
import { checkScenario } from './scenario-file.js';
import { YamlFile } from './yaml/yaml-file.js';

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

/** Work in progress belongs in the library too, so only a file past a limit, or of a newer format, is refused. */
export function cardOf(ruleSets: RuleSets, text: string, fileName: string, find: FindCatalog): Card {
  requireSmallEnough(new TextEncoder().encode(text).length, fileName);
  const file = new YamlFile(text);
  if (isRefused(file, text)) requireNoErrors(ruleSets, text, fileName, find);
  const outline = outlineOf(file, text);
  const kind = kindOf(outline);
  const rules = checkHeader(ruleSets, outline).value;
  const problems = file.data === undefined ? file.findings : checkAs(kind, ruleSets, file.data, find).problems;
  const short = (key: string): string | undefined => writtenText(outline, key)?.slice(0, LONGEST);
  return {
    kind,
    title: short(titleKeyOf(kind)) ?? 'Untitled',
    ruleset: gameOf(kind, rules),
    difficulty: short('difficulty'),
    crew: crewSize(outline),
    hackers: rules && kind === 'scenario' && file.data ? seatsIn(rules, file.data).slice(0, LIMITS.hackers) : undefined,
    errors: problems.filter(({ severity }) => severity === 'error').length,
  };
}

export function gameOf(kind: FileKind, rules?: RuleSet): Card['ruleset'] {
  if (rules) return { id: rules.id, name: rules.name, hue: rules.hue };
  return { id: '', name: kind === 'site' ? 'Any game' : 'Unknown game', hue: 200 };
}

/** Throws what is wrong with a file, with lines and columns. */
export function requireNoErrors(ruleSets: RuleSets, text: string, fileName: string, find: FindCatalog): void {
  readChecked(text, fileName, (data) => checkAs(kindOf(data), ruleSets, data, find));
}

function crewSize({ crew }: Draft): number | undefined {
  return Array.isArray(crew) && crew.length > 0 ? crew.length : undefined;
}

export function checkAs(kind: FileKind, ruleSets: RuleSets, data: unknown, find: FindCatalog): Checked<unknown> {
  if (kind === 'scenario') return checkScenario(ruleSets, data, find);
  if (kind === 'site') return checkSite('', data);
  return kind === 'catalog' ? checkCatalog(ruleSets, data) : checkHacker(ruleSets, data);
}
