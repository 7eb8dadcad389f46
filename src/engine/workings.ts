import type { World } from './state.js';
import { titled } from './words.js';

/** One value in a run that the GM can change. */
export interface Working {
  /** Its place in the world, such as `scenario/nodes/0/rating`. */
  readonly path: string;
  /** The node, hacker or other thing that it belongs to. */
  readonly subject: string;
  readonly label: string;
  readonly value: string;
}

/** Changing one of these would break what refers to it, or the order of play. */
const FIXED = new Set(
  'format ruleset id name title text description hook notes target do system in device terminal known round turn order task plan tasks'.split(
    ' ',
  ),
);

/** Every setting of the scenario and every count in the state, whatever the game. */
export function workingsOf({ scenario, state }: World): Working[] {
  const things = [...scenario.nodes, ...scenario.hackers, ...(scenario.targets ?? [])];
  const names = new Map(things.map(({ id, name }) => [id, name]));

  function walk(
    value: unknown,
    path: readonly string[],
    subject: string | undefined,
    labels: readonly string[],
  ): Working[] {
    if (Array.isArray(value)) {
      return value.flatMap((item, place) => {
        const name = item?.name ?? names.get(item?.id);
        if (typeof name !== 'string') return [];
        const at = [...path, String(place)];
        return subject ? walk(item, at, subject, [...labels.slice(0, -1), name]) : walk(item, at, name, []);
      });
    }
    if (typeof value === 'object' && value !== null) {
      const keys = Object.entries(value)
        .filter(([key]) => !FIXED.has(key))
        .sort(([a], [b]) => (a < b ? -1 : 1));
      return keys.flatMap(([key, part]) => walk(part, [...path, key], subject, [...labels, words(key)]));
    }
    const inState = path[0] === 'state';
    if (value === undefined || (inState && typeof value !== 'number')) return [];
    const label = `${labels.join(' · ')}${inState ? ', now' : ''}`;
    return [{ path: path.join('/'), subject: subject ?? 'The run', label, value: String(value) }];
  }

  return [...walk(state, ['state'], undefined, []), ...walk(scenario, ['scenario'], undefined, [])];
}

/** Keys of two letters are abbreviations, such as `iq`. */
function words(key: string): string {
  return key.length <= 2 ? key.toUpperCase() : titled(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}

/** A copy of the world with one value replaced, and not yet checked. */
export function withWorking(world: World, { path }: Working, value: unknown): World {
  const copy = structuredClone(world);
  const steps = path.split('/');
  const key = steps.pop() as string;
  const holder = steps.reduce(
    (part, step) => part[step] as Record<string, unknown>,
    copy as unknown as Record<string, unknown>,
  );
  holder[key] = value;
  return copy;
}
