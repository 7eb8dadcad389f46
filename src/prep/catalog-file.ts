import { attempt, isPlainObject, omit, uniqBy } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { recordWithCatalog } from '../kit/catalog.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { compiled } from '../model/compiled.js';
import { name, oneOf, wholeNumber } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import { error, type Problem } from '../model/problems.js';
import { type Catalog, type Draft, FORMAT } from '../model/scenario.js';
import { quoted, slug } from '../model/words.js';
import { type Checked, checkAgainst, checkHeader, readChecked } from './checked-file.js';
import { wordOf, writtenAt, writtenList, writtenWord } from './editing/written.js';

// A catalog in a file of its own, which several scenarios share.

export interface SharedCatalog {
  readonly ruleset: string;
  readonly name: string;
  readonly catalog?: Catalog;
}

/** Gives the catalog that a scenario names, if there is one. It throws if that cannot be read. */
export type FindCatalog = (name: string, ruleset: string) => SharedCatalog | undefined;

const fileSchema = compiled(({ id, preparation }: RuleSet) =>
  recordWithCatalog({ format: wholeNumber(FORMAT, FORMAT), ruleset: oneOf([id]), name }, preparation.catalog ?? []),
);

export function loadCatalog(ruleSets: RuleSets, text: string, fileName: string): SharedCatalog {
  return readChecked(text, fileName, (data) => checkCatalog(ruleSets, data)).value;
}

export function checkCatalog(ruleSets: RuleSets, data: unknown): Checked<SharedCatalog> {
  const { value: rules, problems } = checkHeader(ruleSets, data);
  return rules ? checkAgainst(fileSchema(rules), data) : { problems };
}

/** A scenario's data with the entries of the catalogs that it names. Of two with one name, its own or the earlier counts. */
export function withSharedCatalogs(rules: RuleSet, data: Draft, find: FindCatalog): Checked<Draft> {
  const names = writtenList(data.catalogs);
  const own = data.catalog ?? {};
  // The scenario's schema says what is wrong with these.
  if (names.length === 0 || names.length > LIMITS.catalogs || !isPlainObject(own)) return { value: data, problems: [] };
  const found = names.map((each, place) => lookUp(rules, wordOf(each), place, find));
  const problems = found.flatMap((each) => each.problems);
  if (problems.length > 0) return { problems };
  const sections = (rules.preparation.catalog ?? []).map(({ key }) => {
    const shared = found.flatMap(({ value }) => value?.[key] ?? []);
    return [key, withEntries(writtenAt(own, [key]) ?? [], shared)];
  });
  return { value: { ...omit(data, ['catalogs']), catalog: { ...own, ...Object.fromEntries(sections) } }, problems };
}

/** The shared ones go last, so that a fault in one of the scenario's own is still found at its line. */
function withEntries(own: unknown, shared: readonly Draft[]): unknown {
  if (!Array.isArray(own)) return own;
  const idOf = (entry: unknown): string => writtenWord(entry, 'name');
  const taken = new Set(own.map(idOf));
  return [...own, ...uniqBy(shared, idOf).filter((entry) => !taken.has(idOf(entry)))];
}

function lookUp(rules: RuleSet, written: string, place: number, find: FindCatalog): Checked<Catalog> {
  const refused = (message: string): { problems: Problem[] } => ({ problems: [error(['catalogs', place], message)] });
  const name = written.replace(/\.ya?ml$/i, '');
  const [failure, shared] = attempt<SharedCatalog | undefined, Error>(() => find(name, rules.id));
  if (failure && !(failure instanceof InputError)) throw failure;
  if (failure) return refused(`the catalog ${quoted(name)} cannot be used (${failure.message.split('\n')[0]})`);
  if (!shared)
    return refused(
      `no catalog is called ${quoted(name)}; add it to the library, or put ${fileOf(name)} beside this file`,
    );
  if (shared.ruleset !== rules.id) return refused(`the catalog ${quoted(name)} is not for ${rules.name}; remove it`);
  return { value: shared.catalog, problems: [] };
}

/** It is named as the library would download it, and so can never lead to another folder. */
export function fileOf(name: string): string {
  return `${slug(name)}.yaml`;
}

/** A catalog's text, and what it goes by. Without a `ruleset`, it is offered to a scenario of any game. */
export interface CatalogText {
  readonly name: string;
  readonly ruleset?: string;
  readonly text: string;
}

/** Each is read when it is first named, and only once. */
export function finderAmong(ruleSets: RuleSets, texts: readonly CatalogText[]): FindCatalog {
  const load = compiled(({ name, text }: CatalogText) => loadCatalog(ruleSets, text, name));
  return (name, ruleset) => {
    const found = texts.find((each) => slug(each.name) === slug(name) && (each.ruleset ?? ruleset) === ruleset);
    return found && load(found);
  };
}
