import { compiled } from '../../model/compiled.js';
import type { Scenario } from './scenario.js';
import type { System } from './system.js';

/** A system's AI, or its sysop. */
export interface Post {
  readonly id: string;
  readonly system: System;
  /** Its place among the defenders of a fresh state. */
  readonly place: number;
  /** An AI's sysop. */
  readonly sysop: Post | undefined;
}

const tablesOf = compiled((systems: readonly System[]) => {
  const posts: Post[] = [];
  for (const system of systems) {
    const place = posts.length;
    const sysop = system.sysop && { id: `${system.id}/sysop`, system, place: place + 1, sysop: undefined };
    posts.push({ id: system.id, system, place, sysop });
    if (sysop) posts.push(sysop);
  }
  return {
    posts,
    postsById: new Map(posts.map((post) => [post.id, post])),
    entries: systems.filter(({ entry }) => entry),
  };
});

export function entriesOf({ nodes }: Scenario): readonly System[] {
  return tablesOf(nodes).entries;
}

/** Each AI, followed by its sysop. */
export function postsOf({ nodes }: Scenario): readonly Post[] {
  return tablesOf(nodes).posts;
}

export function postOf({ nodes }: Scenario, id: string): Post | undefined {
  return tablesOf(nodes).postsById.get(id);
}

export function inScenarioOrder(scenario: Scenario, systems: System[]): System[] {
  const placeOf = ({ id }: System): number => (postOf(scenario, id) as Post).place;
  return systems.length > 1 ? systems.sort((a, b) => placeOf(a) - placeOf(b)) : systems;
}
