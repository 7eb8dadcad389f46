import { compact, uniq } from 'es-toolkit';
import { deviceState, letsPass } from '../kit/assets.js';
import { isKnownPlace } from '../kit/plan.js';
import { compiled } from '../model/compiled.js';
import { heistIn } from '../model/heist.js';
import { KeyTree } from '../model/key-tree.js';
import { thingOf } from '../model/network.js';
import type { Device, Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { knownWaysFrom, obstaclesOn, type Way } from './places.js';

/** By the id of the place where each ends. */
export type Walks = ReadonlyMap<string | undefined, readonly Way[]>;

/** A walker asks after every step of the run, so walks are kept by all that they rest on. */
const keptFor = compiled((scenario: Scenario) => {
  const { places } = heistIn(scenario);
  const ids = uniq(compact(places.flatMap(({ barredBy, watchedBy }) => [barredBy, watchedBy])));
  return {
    devices: ids.map((id) => thingOf(scenario.nodes, id) as Device),
    secrets: places.filter(({ secret }) => secret),
    walks: new KeyTree<Walks>(),
  };
});

/** The shortest walk to each place that takes no roll and meets no bar, the nearest first. */
export function clearWalksFrom(world: World, start: string | undefined): Walks {
  const { devices, secrets, walks } = keptFor(world.scenario);
  let kept = walks.at(start);
  for (const device of devices) if (letsPass(device, deviceState(world, device.id))) kept = kept.at(device);
  for (const place of secrets) if (isKnownPlace(world, place)) kept = kept.at(place);
  kept.value ??= findWalks(world, start);
  return kept.value;
}

function findWalks(world: World, start: string | undefined): Walks {
  const walks = new Map([[start, [] as readonly Way[]]]);
  for (const [at, walk] of walks)
    for (const way of knownWaysFrom(world, at))
      if (!walks.has(way.to.id) && obstaclesOn(world, way) === 0) walks.set(way.to.id, [...walk, way]);
  return walks;
}
