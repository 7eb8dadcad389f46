import { foesAfter } from './foes.js';
import type { Cyberjacker } from './state.js';

/** For a try at one node, from another or from outside. It may fail, so whatever is after the hacker comes along. */
export function standAt(hacker: Cyberjacker, at: string | undefined, facing: string | undefined): void {
  const { now } = hacker;
  if (now.at === at && now.facing === facing) return;
  for (const foe of foesAfter(hacker)) foe.chasing = true;
  now.at = at;
  now.facing = facing;
}

/** Only getting into a node leaves the ICE of other systems behind. */
export function moveInto({ state, now }: Cyberjacker, node: string): void {
  for (const foe of state.foes) if (foe.chasing && foe.quarry === now.id) foe.chasing = false;
  now.at = node;
  now.facing = node;
}
