import type { Random } from '../../dice/random.js';
import { compiled } from '../../model/compiled.js';
import type { Scenario } from './scenario.js';
import type { Game } from './state.js';

/** From a corporate system's effective skill to nearly the highest. */
const SECRET_SKILLS = [17, 19, 21, 23, 25];

/** Rules keep tables for each scenario that they see, so the same few are used again. */
const variantsOf = compiled((scenario: Scenario) =>
  SECRET_SKILLS.map((skill) => ({
    ...scenario,
    nodes: scenario.nodes.map((system) =>
      system.secret ? { ...system, operation: Math.max(1, skill - system.complexity) } : system,
    ),
  })),
);

/** Draws the skill of secret systems afresh. A secret trace is left, since it cannot lose a run. */
export function imagine(game: Game, _hacker: string, random: Random): Game {
  const { scenario, state } = game;
  return scenario.nodes.some(({ secret }) => secret) ? { scenario: random.pick(variantsOf(scenario)), state } : game;
}
