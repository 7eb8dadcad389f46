import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { DIFFICULTIES, type Scenario } from '../model/scenario.js';
import { slug, suggestion } from '../model/words.js';
import { loadScenario } from '../prep/scenario-file.js';

export interface Shipped {
  /** Such as `savage/first-run`. */
  readonly name: string;
  readonly text: string;
  readonly scenario: Scenario;
}

const FOLDER = fileURLToPath(new URL('../../scenarios', import.meta.url));

/** By rule set, and the easiest first within each. */
export function shippedScenarios(ruleSets: RuleSets): Shipped[] {
  const hardness = ({ scenario }: Shipped): number => DIFFICULTIES.indexOf(scenario.difficulty ?? 'standard');
  return ruleSets.flatMap(({ id }) =>
    namesIn(id)
      .map((name) => load(ruleSets, name))
      .sort((a, b) => hardness(a) - hardness(b)),
  );
}

export function shippedScenario(ruleSets: RuleSets, wanted: string): Scenario {
  return shippedFile(ruleSets, wanted).scenario;
}

/** The rule set in front of the name may be left out. */
export function shippedFile(ruleSets: RuleSets, wanted: string): Shipped {
  const names = ruleSets.flatMap(({ id }) => namesIn(id));
  const name = names.find((known) => [slug(known), basename(known)].includes(slug(wanted)));
  if (name) return load(ruleSets, name);
  const candidates = wanted.includes('/') ? names : names.map((known) => basename(known));
  throw new InputError(`There is no file or shipped scenario called "${wanted}"; ${suggestion(wanted, candidates)}`);
}

function namesIn(ruleset: string): string[] {
  if (!existsSync(join(FOLDER, ruleset))) return [];
  const files = readdirSync(join(FOLDER, ruleset)).filter((file) => file.endsWith('.yaml'));
  return files.sort().map((file) => `${ruleset}/${basename(file, '.yaml')}`);
}

function load(ruleSets: RuleSets, name: string): Shipped {
  const text = readFileSync(join(FOLDER, `${name}.yaml`), 'utf8');
  return { name, text, scenario: loadScenario(ruleSets, text, name).scenario };
}
