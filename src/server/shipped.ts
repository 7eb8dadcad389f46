import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Scenario } from '../model/scenario.js';
import { allShipped, findShipped, type Shipped, type ShippedTexts } from '../table/gm/shipped.js';

// The shipped scenarios, read from the package's folder.

const FOLDER = fileURLToPath(new URL('../../scenarios', import.meta.url));

export function shippedTexts(ruleSets: RuleSets): ShippedTexts {
  const names = ruleSets.flatMap(({ id }) => namesIn(id));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(FOLDER, `${name}.yaml`), 'utf8')]));
}

export function shippedScenarios(ruleSets: RuleSets): Shipped[] {
  return allShipped(ruleSets, shippedTexts(ruleSets));
}

export function shippedScenario(ruleSets: RuleSets, wanted: string): Scenario {
  return shippedFile(ruleSets, wanted).scenario;
}

export function shippedFile(ruleSets: RuleSets, wanted: string): Shipped {
  return findShipped(ruleSets, shippedTexts(ruleSets), wanted);
}

function namesIn(ruleset: string): string[] {
  if (!existsSync(join(FOLDER, ruleset))) return [];
  const files = readdirSync(join(FOLDER, ruleset)).filter((file) => file.endsWith('.yaml'));
  return files.map((file) => `${ruleset}/${basename(file, '.yaml')}`);
}
