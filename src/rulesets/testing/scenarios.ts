import { loadScenario } from '../../index.js';
import { Chance } from './chance.js';
import { withRandomFinds } from './finds-outline.js';
import { withRandomHeist } from './heist-outline.js';
import { randomOutline } from './outline.js';
import { scenarioFor } from './rehearsal.js';

const SUPPORT = import.meta.glob('../*/testing/suite-support.ts', { eager: true });
const SHIPPED = import.meta.glob('../../../scenarios/*/*.yaml', { eager: true, query: '?raw', import: 'default' });

/**
 * What a rule set gives the suite:
 * - `randomScenario(outline, chance)` returns the outline with the game's own numbers added.
 * - `disguise(world, ignorance, chance, real)` changes, in place, the game's own facts that a seat does not know.
 *   `real` is the scenario as it was.
 * - `harsher(scenario)`, only if some named check is too rare for random play, returns one that calls for it.
 */
export function supportOf({ id }) {
  const support = SUPPORT[`../${id}/testing/suite-support.ts`];
  if (support?.randomScenario && support.disguise) return support;
  throw new Error(`Add src/rulesets/${id}/testing/suite-support.ts, which exports randomScenario and disguise.`);
}

/** Each as `{ name, scenario, warnings }`. */
export function shippedScenarios({ id }) {
  return Object.entries(SHIPPED).flatMap(([path, text]) => {
    const [folder, file] = path.split('/').slice(-2);
    return folder === id ? [{ name: file.replace('.yaml', ''), ...loadScenario(text, file) }] : [];
  });
}

/** Each as `{ name, scenario }`, with one hacker and two by turns. Every third has finds. */
export function randomScenarios(rules, count) {
  return built(rules, count, 'random', (draft) => draft);
}

export function randomHeists(rules, count) {
  return rules.heist ? built(rules, count, 'heist', withRandomHeist) : [];
}

function built(rules, count, kind, finish) {
  return Array.from({ length: count }, (_, index) => {
    const name = `${kind}-${index}`;
    const chance = new Chance(name);
    const draft = supportOf(rules).randomScenario(randomOutline(rules, chance, 1 + (index % 2)), chance);
    const finished = finish(draft, chance);
    const whole = index % 3 === 2 ? withRandomFinds(rules, finished, chance) : finished;
    return { name, scenario: scenarioFor(rules, whole), built: true };
  });
}
