import { existsSync } from 'node:fs';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Scenario } from '../model/scenario.js';
import { checkCatalog } from '../prep/catalog-file.js';
import { checkFile, requireSmallEnough } from '../prep/checked-file.js';
import { kindOf } from '../prep/file-kind.js';
import { checkSite } from '../prep/generator/sites/site-file.js';
import { checkHacker, isLoneHacker } from '../prep/hacker-file.js';
import { importCharacter } from '../prep/import/character-file.js';
import { isXml } from '../prep/import/xml-file.js';
import { checkScenario } from '../prep/scenario-file.js';
import { YamlFile } from '../prep/yaml/yaml-file.js';
import { shippedScenario } from '../server/shipped.js';
import { catalogsBeside, openCharacter, readText, withNoticesPrinted } from './files.js';
import { contentsText } from './heist-text.js';
import { complain, inertLine, print } from './output.js';

export function validateCommand(ruleSets: RuleSets, file: string): void {
  const { title, contents } = existsSync(file)
    ? checkedSummary(ruleSets, file)
    : summaryOf(shippedScenario(ruleSets, file));
  print(inertLine(`${file}: "${title}" is ready to play.${contents ? ` It has ${contents}.` : ''}`));
}

interface Summary {
  readonly title: string;
  /** What it has of a heist. */
  readonly contents?: string;
}

function summaryOf(scenario: Scenario): Summary {
  return { title: scenario.title, contents: contentsText(scenario) };
}

function checkedSummary(ruleSets: RuleSets, file: string): Summary {
  const text = readText(file, requireSmallEnough);
  if (isXml(text)) return { title: openCharacter(ruleSets, file).hacker.sheet.name };
  const yaml = new YamlFile(text);
  if (kindOf(yaml.data) === 'site')
    return { title: warnedOf(checkFile(yaml, file, (data) => checkSite(file, data))).label };
  if (kindOf(yaml.data) === 'catalog')
    return { title: warnedOf(checkFile(yaml, file, (data) => checkCatalog(ruleSets, data))).name };
  if (!isLoneHacker(yaml.data))
    return summaryOf(
      warnedOf(checkFile(yaml, file, (data) => checkScenario(ruleSets, data, catalogsBeside(ruleSets, file)))),
    );
  const imported = 'ruleset' in yaml.data ? undefined : importCharacter(ruleSets, text, file);
  const { sheet } = imported
    ? withNoticesPrinted(imported, file).hacker
    : warnedOf(checkFile(yaml, file, (data) => checkHacker(ruleSets, data)));
  return { title: sheet.name };
}

function warnedOf<Value>({ value, warnings }: { value: Value; warnings: readonly string[] }): Value {
  for (const warning of warnings) complain(warning);
  return value;
}
