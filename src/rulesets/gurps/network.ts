import { compiled } from '../../model/compiled.js';
import { neighbors } from '../../model/network.js';
import { sortFew } from '../../model/quick.js';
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
  /** The AIs of the systems that an AI's own is linked to. */
  readonly links: Post[];
}

const tablesOf = compiled((systems: readonly System[]) => {
  const posts: Post[] = [];
  for (const system of systems) {
    const place = posts.length;
    const sysop = system.sysop && { id: `${system.id}/sysop`, system, place: place + 1, sysop: undefined, links: [] };
    posts.push({ id: system.id, system, place, sysop, links: [] });
    if (sysop) posts.push(sysop);
  }
  const postsById = new Map(posts.map((post) => [post.id, post]));
  const aiOn = ({ id }: System): Post => postsById.get(id) as Post;
  for (const system of systems) aiOn(system).links.push(...neighbors(systems, system).map(aiOn));
  return { posts, postsById, entries: systems.filter(({ entry }) => entry).map(aiOn) };
});

/** The AIs of the systems that can be reached from outside. */
export function entriesOf({ nodes }: Scenario): readonly Post[] {
  return tablesOf(nodes).entries;
}

/** Each AI, followed by its sysop. */
export function postsOf({ nodes }: Scenario): readonly Post[] {
  return tablesOf(nodes).posts;
}

export function postOf({ nodes }: Scenario, id: string): Post | undefined {
  return tablesOf(nodes).postsById.get(id);
}

export function inScenarioOrder(posts: Post[]): System[] {
  return sortFew(posts, (a, b) => a.place - b.place).map(({ system }) => system);
}
