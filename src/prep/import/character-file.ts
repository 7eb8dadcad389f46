import { isPlainObject, uniq } from 'es-toolkit';
import { InputError } from '../../dice/input-error.js';
import { FOUNDRY, isFoundryDocument } from '../../kit/foundry.js';
import type { Imported, Importer } from '../../kit/importing.js';
import type { RuleSet } from '../../kit/rule-set.js';
import type { RuleSets } from '../../kit/rule-sets.js';
import { LIMITS } from '../../model/limits.js';
import { messagesOf } from '../../model/problems.js';
import { type Draft, FORMAT } from '../../model/scenario.js';
import { listed, oneLine } from '../../model/words.js';
import { readChecked } from '../checked-file.js';
import { checkHacker, type LoneHacker, sheetFor } from '../hacker-file.js';
import { readJson } from '../json-file.js';
import { tidied } from '../yaml/document.js';
import { otherKindOf } from './other-files.js';
import { refusePlainText } from './stat-block/plain-text.js';
import { isXml, readXml } from './xml-file.js';

/** A hacker, with an account of how they were read. */
export interface ImportedCharacter extends Imported {
  readonly hacker: LoneHacker;
  /** The game rules that the sheet breaks. */
  readonly warnings: readonly string[];
  /** Absent for one of Paydata's own files. */
  readonly tool?: string;
}

function importersOf(ruleSets: RuleSets): { rules: RuleSet; importer: Importer }[] {
  return ruleSets.flatMap((rules) => rules.preparation.importers?.map((importer) => ({ rules, importer })) ?? []);
}

/** The tools whose files can be read. */
export function toolsOf(ruleSets: RuleSets): string[] {
  return uniq(importersOf(ruleSets).map(({ importer }) => importer.tool)).sort();
}

/** Reads a hacker from another tool's file, from their own, or from a scenario's. The content decides, never the name. */
export function readCharacter(ruleSets: RuleSets, text: string, fileName: string): ImportedCharacter {
  const character = importCharacter(ruleSets, text, fileName);
  if (character) return character;
  refusePlainText(text, fileName);
  const { value: hacker, warnings } = readChecked(text, fileName, (data) => checkHacker(ruleSets, data));
  return { hacker, sheet: sheetFor(ruleSets, hacker.ruleset, hacker), filled: [], left: [], warnings };
}

/** Gives nothing for what may be one of Paydata's own files. */
export function importCharacter(ruleSets: RuleSets, text: string, fileName: string): ImportedCharacter | undefined {
  requireCharacterSize(new TextEncoder().encode(text).length, fileName);
  const kind = otherKindOf(ruleSets, text);
  if (kind) throw new InputError(`${fileName}: this is ${kind}`);
  const plain = tidied(text);
  const data = isXml(plain) ? readXml(plain, fileName) : jsonIn(plain, fileName);
  if (!data) return undefined;
  const found = importersOf(ruleSets).find(({ importer }) => importer.recognizes(data));
  if (found) return characterFrom(found.rules, found.importer, data, fileName);
  if ('ruleset' in data || 'format' in data) return undefined;
  throw new InputError(`${fileName}: this is ${strangerOf(ruleSets, data, isXml(plain) ? 'XML' : 'JSON')}`);
}

/** What a file that no importer knows is, and what to do instead, to follow "this is". */
function strangerOf(ruleSets: RuleSets, data: Draft, syntax: string): string {
  if (!isFoundryDocument(data))
    return `${syntax} of a kind that Paydata does not know; use a file from ${listed(toolsOf(ruleSets), 'or')}`;
  const games = importersOf(ruleSets).flatMap(({ rules, importer }) => (importer.tool === FOUNDRY ? [rules.name] : []));
  return `a file from ${FOUNDRY}, but it holds no ${listed(games, 'or')} character; export an actor of such a game`;
}

/** Gives nothing for text that was never meant to be another tool's JSON. */
function jsonIn(text: string, fileName: string): Draft | undefined {
  const { data, complaint } = readJson(text, fileName);
  if (!complaint) return isPlainObject(data) ? data : {};
  if (!/^\{/m.test(text) || text.includes('ruleset')) return undefined;
  throw new InputError(`${fileName}: this JSON is damaged or cut short (${oneLine(complaint)}); export it again`);
}

export function requireCharacterSize(bytes: number, fileName: string): void {
  if (bytes <= LIMITS.characterBytes) return;
  const limit = `${LIMITS.characterBytes / 1e6} MB`;
  throw new InputError(`${fileName}: this is over the limit of ${limit} for a character; export it without pictures`);
}

function characterFrom(rules: RuleSet, { tool, read }: Importer, data: Draft, fileName: string): ImportedCharacter {
  try {
    const imported = read(data);
    // Decoding leaves U+FFFD where the bytes were not UTF-8.
    if (String(imported.sheet.name).includes('\uFFFD')) throw new InputError('it is not UTF-8 text; export it again');
    const { value: hacker, problems } = checkHacker([rules], { format: FORMAT, ...imported.sheet, ruleset: rules.id });
    const errors = messagesOf(problems, 'error');
    if (!hacker || errors.length > 0) throw new InputError(errors.join('; '));
    return { ...imported, hacker, tool, warnings: messagesOf(problems, 'warning') };
  } catch (thrown) {
    if (thrown instanceof InputError)
      throw new InputError(`${fileName}: this is a file from ${tool}, but ${oneLine(thrown.message)}`);
    throw thrown;
  }
}
