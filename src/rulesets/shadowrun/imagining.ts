import type { Random } from '../../dice/random.js';
import { characterOf } from '../../kit/character.js';
import { compiled } from '../../model/compiled.js';
import { KeyTree } from '../../model/key-tree.js';
import { COLORS, type Host } from './host.js';
import { knowsHost } from './knowledge.js';
import type { Scenario } from './scenario.js';
import type { Game } from './state.js';

/** How much later than they really do a host's steps may be thought to come. */
const DELAYS = [-4, -2, 0, 2, 4, 6];

/** Rules keep tables for each scenario that they see, so the same few are used again. */
const keptFor = compiled((_: Scenario) => new KeyTree<Scenario>());

/** Draws afresh when each host takes its steps, and the dumpshock of those whose Security the decker does not know. */
export function imagine(game: Game, hacker: string, random: Random): Game {
  const { scenario, state } = game;
  const decker = characterOf(game, hacker);
  const [delay, color] = [random.pick(DELAYS), random.pick(COLORS)];
  const unknown = scenario.nodes.filter((host) => !knowsHost(decker, host, 'security'));
  const redrawn = (host: Host): Host => ({
    ...host,
    ...(unknown.includes(host) && { color, dumpshock: undefined }),
    steps: host.steps.map((step) => ({ ...step, at: Math.max(1, step.at + delay) })),
  });
  const kept = unknown.reduce((tree, { id }) => tree.at(id), keptFor(scenario).at(delay).at(color));
  kept.value ??= { ...scenario, nodes: scenario.nodes.map(redrawn) };
  return { scenario: kept.value, state };
}
