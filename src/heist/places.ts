import { deviceState, letsPass } from '../kit/assets.js';
import { isKnownPlace } from '../kit/plan.js';
import { compiled } from '../model/compiled.js';
import { heistIn, type Place } from '../model/heist.js';
import { thingOf } from '../model/network.js';
import type { Device } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';

/** One direction of the way between two places. */
export interface Way {
  readonly from: Place;
  readonly to: Place;
  /** The end that lists the other, and so gives the way its devices and its difficulty. */
  readonly inner: Place;
}

const wayTable = compiled((places: readonly Place[]) => {
  const waysFrom = (from: Place): Way[] =>
    places.flatMap((to) => {
      const inner = to.from.includes(from.id) ? to : from.from.includes(to.id) ? from : undefined;
      return inner ? [{ from, to, inner }] : [];
    });
  return new Map(places.map((place) => [place.id, waysFrom(place)]));
});

/** Secret ones too. */
export function allWaysFrom(places: readonly Place[], place: string | undefined): readonly Way[] {
  return (place && wayTable(places).get(place)) || [];
}

export function knownWaysFrom(world: World, place: string | undefined): Way[] {
  return allWaysFrom(heistIn(world.scenario).places, place).filter(({ to }) => isKnownPlace(world, to));
}

export function placeOf({ scenario }: World, id: string): Place {
  return byId(heistIn(scenario).places, id);
}

export function barOf(world: World, { inner }: Way): Device | undefined {
  return inTheWay(world, inner.barredBy);
}

export function watcherOf(world: World, { inner }: Way): Device | undefined {
  return inTheWay(world, inner.watchedBy);
}

export function obstaclesOn(world: World, way: Way): number {
  return Number(barOf(world, way) !== undefined) + Number(watcherOf(world, way) !== undefined);
}

/** The device, unless it has been operated, edited or disabled. */
export function inTheWay(world: World, id: string | undefined): Device | undefined {
  if (id === undefined) return undefined;
  const device = thingOf(world.scenario.nodes, id) as Device;
  return letsPass(device, deviceState(world, id)) ? undefined : device;
}
