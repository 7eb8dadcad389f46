import { InputError } from '../../dice/input-error.js';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import { heistIn } from '../../model/heist.js';
import { DIFFICULTIES, type Scenario } from '../../model/scenario.js';
import { slug, suggestion } from '../../model/words.js';
import { loadScenario } from '../../prep/scenario-file.js';
import type { ScenarioCard } from '../protocol.js';

/** The text of each file in `scenarios/`, by its name. */
export type ShippedTexts = Readonly<Record<string, string>>;

export interface Shipped {
  /** Such as `savage/first-run`. */
  readonly name: string;
  readonly text: string;
  readonly scenario: Scenario;
}

/** By rule set, and the easiest first within each. */
export function allShipped(ruleSets: RuleSets, texts: ShippedTexts): Shipped[] {
  const hardness = ({ scenario }: Shipped): number => DIFFICULTIES.indexOf(scenario.difficulty ?? 'standard');
  return ruleSets.flatMap(({ id }) =>
    namesIn(texts, id)
      .map((name) => load(ruleSets, texts, name))
      .sort((a, b) => hardness(a) - hardness(b)),
  );
}

/** The rule set in front of the name may be left out. */
export function findShipped(ruleSets: RuleSets, texts: ShippedTexts, wanted: string): Shipped {
  const names = ruleSets.flatMap(({ id }) => namesIn(texts, id));
  const name = names.find((known) => [slug(known), shortName(known)].includes(slug(wanted)));
  if (name) return load(ruleSets, texts, name);
  const candidates = wanted.includes('/') ? names : names.map(shortName);
  throw new InputError(`There is no file or shipped scenario called "${wanted}"; ${suggestion(wanted, candidates)}`);
}

export function scenarioCard(ruleSets: RuleSets, { name, scenario }: Shipped): ScenarioCard {
  const { title, hook, difficulty, hackers } = scenario;
  const rules = rulesOf(ruleSets, scenario);
  return {
    name,
    title,
    hook,
    difficulty,
    ruleset: { id: rules.id, name: rules.name, hue: rules.hue, look: rules.look },
    hackers: hackers.map(({ id, name }) => ({ id, name })),
    crew: heistIn(scenario).crew.length,
  };
}

function namesIn(texts: ShippedTexts, ruleset: string): string[] {
  return Object.keys(texts)
    .filter((name) => name.startsWith(`${ruleset}/`))
    .sort();
}

function shortName(name: string): string {
  return name.slice(name.indexOf('/') + 1);
}

function load(ruleSets: RuleSets, texts: ShippedTexts, name: string): Shipped {
  const text = texts[name] as string;
  return { name, text, scenario: loadScenario(ruleSets, text, name).scenario };
}
