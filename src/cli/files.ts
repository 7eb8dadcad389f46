import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Scenario } from '../model/scenario.js';
import { oneLine } from '../model/words.js';
import { type FindCatalog, fileOf, loadCatalog } from '../prep/catalog-file.js';
import { requireSmallEnough } from '../prep/checked-file.js';
import { playedBy } from '../prep/hacker-file.js';
import { type ImportedCharacter, readCharacter, requireCharacterSize } from '../prep/import/character-file.js';
import { loadScenario } from '../prep/scenario-file.js';
import { shippedScenario } from '../server/shipped.js';
import { complain } from './output.js';

// Warnings and notices about a file go to standard error.

/** Opens a file, or else a shipped scenario of that name. `hacker` names a file, whose hacker plays in place of the first. */
export function openScenario(ruleSets: RuleSets, name: string, hacker?: string): Scenario {
  if (hacker !== undefined)
    return playedBy(ruleSets, openScenario(ruleSets, name), openCharacter(ruleSets, hacker).hacker);
  if (!existsSync(name)) return shippedScenario(ruleSets, name);
  const { scenario, warnings } = loadScenario(
    ruleSets,
    readText(name, requireSmallEnough),
    name,
    catalogsBeside(ruleSets, name),
  );
  for (const warning of warnings) complain(warning);
  return scenario;
}

export function catalogsBeside(ruleSets: RuleSets, scenarioFile: string): FindCatalog {
  return (name) => {
    const file = join(dirname(scenarioFile), fileOf(name));
    return existsSync(file) ? loadCatalog(ruleSets, readText(file, requireSmallEnough), file) : undefined;
  };
}

export function openCharacter(ruleSets: RuleSets, file: string): ImportedCharacter {
  return withNoticesPrinted(readCharacter(ruleSets, readText(file, requireCharacterSize), file), file);
}

/** Says what was filled in, and which game rules are broken. */
export function withNoticesPrinted(character: ImportedCharacter, file: string): ImportedCharacter {
  for (const notice of character.filled) complain(oneLine(`${file}: ${notice}`));
  for (const warning of character.warnings)
    complain(character.tool ? oneLine(`${file}: warning: ${warning}`) : warning);
  return character;
}

export function readText(file: string, requireSize: (bytes: number, fileName: string) => void): string {
  if (!existsSync(file)) throw new InputError(`There is no file called "${file}".`);
  const stats = statSync(file);
  if (!stats.isFile()) throw new InputError(`${file} is not a file. Name a file, and not a folder.`);
  requireSize(stats.size, file);
  try {
    return readFileSync(file, 'utf8');
  } catch (thrown) {
    throw new InputError(`${file} cannot be read (${(thrown as Error).message}).`);
  }
}
