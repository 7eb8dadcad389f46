import { existsSync } from 'node:fs';
import { requireSmallEnough } from '../prep/checked-file.js';
import { isLoneHacker } from '../prep/hacker-file.js';
import { YamlFile } from '../prep/yaml-file.js';
import { openCharacter, openScenario, readText } from './files.js';
import { print } from './output.js';

export function validateCommand(file: string): void {
  const isLone = existsSync(file) && isLoneHacker(new YamlFile(readText(file, requireSmallEnough)).read().data);
  const title = isLone ? openCharacter(file).hacker.sheet.name : openScenario(file).title;
  print(`${file}: "${title}" is ready to play.`);
}
