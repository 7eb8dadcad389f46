import { heistIn, type Place } from '../model/heist.js';
import type { World } from '../model/state.js';

// What the players know of the building.

export function isKnownPlace({ state: { heist } }: World, { id, secret }: Place): boolean {
  return !secret || Boolean(heist?.revealed.includes(id) || heist?.reached.includes(id));
}

/** The crew has cased the building, so it knows of each device on its plan. */
export function isOnThePlan(world: World, device: string): boolean {
  return heistIn(world.scenario).places.some(
    (place) => (place.barredBy === device || place.watchedBy === device) && isKnownPlace(world, place),
  );
}
