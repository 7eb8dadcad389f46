import { existsSync } from 'node:fs';
import { importCharacter } from '../prep/character-file.js';
import { checkFile, requireSmallEnough } from '../prep/checked-file.js';
import { checkHacker, isLoneHacker } from '../prep/hacker-file.js';
import { checkScenario } from '../prep/scenario-file.js';
import { YamlFile } from '../prep/yaml-file.js';
import { shippedScenario } from '../server/shipped.js';
import { announced, readText } from './files.js';
import { complain, inertLine, print } from './output.js';

export function validateCommand(file: string): void {
  const title = existsSync(file) ? checkedTitle(file) : shippedScenario(file).title;
  print(inertLine(`${file}: "${title}" is ready to play.`));
}

function checkedTitle(file: string): string {
  const text = readText(file, requireSmallEnough);
  const yaml = new YamlFile(text);
  if (!isLoneHacker(yaml.data)) return warnedOf(checkFile(yaml, file, checkScenario)).title;
  const imported = 'ruleset' in yaml.data ? undefined : importCharacter(text, file);
  const { sheet } = imported ? announced(imported, file).hacker : warnedOf(checkFile(yaml, file, checkHacker));
  return sheet.name;
}

function warnedOf<Value>({ value, warnings }: { value: Value; warnings: readonly string[] }): Value {
  for (const warning of warnings) complain(warning);
  return value;
}
