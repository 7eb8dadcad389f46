import { existsSync } from 'node:fs';
import type { RuleSets } from '../kit/rule-sets.js';
import { checkFile, requireSmallEnough } from '../prep/checked-file.js';
import { checkHacker, isLoneHacker } from '../prep/hacker-file.js';
import { importCharacter } from '../prep/import/character-file.js';
import { checkScenario } from '../prep/scenario-file.js';
import { YamlFile } from '../prep/yaml/yaml-file.js';
import { shippedScenario } from '../server/shipped.js';
import { readText, withNoticesPrinted } from './files.js';
import { complain, inertLine, print } from './output.js';

export function validateCommand(ruleSets: RuleSets, file: string): void {
  const title = existsSync(file) ? checkedTitle(ruleSets, file) : shippedScenario(ruleSets, file).title;
  print(inertLine(`${file}: "${title}" is ready to play.`));
}

function checkedTitle(ruleSets: RuleSets, file: string): string {
  const text = readText(file, requireSmallEnough);
  const yaml = new YamlFile(text);
  if (!isLoneHacker(yaml.data)) return warnedOf(checkFile(yaml, file, (data) => checkScenario(ruleSets, data))).title;
  const imported = 'ruleset' in yaml.data ? undefined : importCharacter(ruleSets, text, file);
  const { sheet } = imported
    ? withNoticesPrinted(imported, file).hacker
    : warnedOf(checkFile(yaml, file, (data) => checkHacker(ruleSets, data)));
  return sheet.name;
}

function warnedOf<Value>({ value, warnings }: { value: Value; warnings: readonly string[] }): Value {
  for (const warning of warnings) complain(warning);
  return value;
}
