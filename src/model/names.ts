import { compiled } from './compiled.js';
import { thingsIn } from './network.js';
import type { Scenario } from './scenario.js';
import type { Named } from './vocabulary.js';

/** The name for each id in a scenario: in its network, among its hackers, and in any list that its game adds. */
export const namesIn = compiled((scenario: Scenario): ReadonlyMap<unknown, string> => {
  const listed: Named[] = Object.values(scenario)
    .filter(Array.isArray)
    .flat()
    .filter((entry) => entry.id && entry.name);
  // These come last, since a game's own list may use one of their ids again.
  const things = [...listed, ...scenario.hackers, ...thingsIn(scenario.nodes)];
  return new Map(things.map(({ id, name }) => [id, name]));
});
