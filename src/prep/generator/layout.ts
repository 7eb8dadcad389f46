import { sortBy, uniq } from 'es-toolkit';
import type { Random } from '../../dice/random.js';
import type { Room, Site, Vault } from './sites/site.js';

export const SIZES = ['single', 'small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export const LONE_DEVICES = ['door', 'camera'] as const;

export interface Plan {
  readonly size: Size;
  /** What a single node holds. Without one, it may be either. */
  readonly device?: (typeof LONE_DEVICES)[number];
}

export interface Layout {
  readonly fronts: readonly Room[];
  /** The ways in first, and the loot last. */
  readonly rooms: readonly Room[];
  /** Each from the room that is nearer the outside. */
  readonly links: readonly (readonly [from: Room, to: Room])[];
  readonly prize: Vault;
  readonly loot?: Vault;
  /** The way in that is next to the prize, and well guarded. */
  readonly loud?: Room;
  /** A soft room, where the prize's password is kept. */
  readonly side?: Room;
  /** A link that is not there until a file in the first room has been read. */
  readonly shortcut?: readonly [from: Room, to: Room];
  /** The prize is linked to nothing, so the crew has to give the hacker a way in. */
  readonly isolated?: boolean;
}

const HALLS = { small: [1], medium: [2, 3], large: [4] } as const;

/** A short way to the prize and a long one, a side room by the long one, and loot that takes a further step. */
export function layOut(site: Site, { size, device }: Plan, random: Random): Layout {
  const [loud, quiet] = random.shuffled(site.fronts) as [Room, Room];
  if (size === 'single') return alone(quiet.device?.[1] === device ? quiet : loud);
  const [prize, ...rest] = random.shuffled(site.vaults) as [Vault, ...Vault[]];
  const [loot, spare] = sortBy(rest, [({ file }) => Number(!file)]) as [Vault, Vault];
  const [side, ...halls] = random.shuffled(site.halls).slice(0, random.pick(HALLS[size])) as [Room, ...Room[]];
  // A small network has no room to spare, so its long way leads through the side room.
  const [passage = side, ...others] = size === 'large' ? [...halls, spare] : halls;
  const links: (readonly [Room, Room])[] = [
    [loud, prize],
    [quiet, passage],
    [passage, prize],
    // In some games a hacker cannot choose where to start, so the ways in are joined.
    [quiet, loud],
  ];
  if (side !== passage) links.push([random.pick([quiet, quiet, passage]), side]);
  const inner = uniq([passage, side]);
  for (const room of others) {
    links.push([random.pick(room === spare ? inner : [loud, quiet, ...inner]), room]);
    inner.push(room);
  }
  links.push([random.pick([prize, prize, ...inner]), loot]);
  const shortcut = random.pick([undefined, side === passage ? ([quiet, loot] as const) : ([side, prize] as const)]);
  return {
    fronts: [loud, quiet],
    rooms: [loud, quiet, ...inner, prize, loot],
    links,
    prize,
    loot,
    loud,
    side,
    shortcut,
  };
}

/** Both ways in are there, since each holds a device in the crew's way. The prize also works the vault's door. */
export function layOutHeist(site: Site, size: Exclude<Size, 'single'>, random: Random): Layout {
  const fronts = random.shuffled(site.fronts) as [Room, Room];
  const [vault, loot] = random.shuffled(site.vaults.filter(({ file }) => file)) as [Vault, Vault];
  const prize = { ...vault, device: site.vaults.find(({ device }) => device)?.device };
  const links: (readonly [Room, Room])[] = [fronts];
  const placed = [...fronts];
  const halls = random.shuffled(site.halls).slice(0, random.pick(HALLS[size]));
  for (const room of [...halls, loot]) {
    links.push([random.pick(placed), room]);
    placed.push(room);
  }
  return { fronts, rooms: placed.toSpliced(-1, 0, prize), links, prize, loot, side: halls[0], isolated: true };
}

function alone(room: Room): Layout {
  const [device, kind] = room.device ?? [];
  const job: Vault['job'] =
    kind === 'camera'
      ? {
          intent: 'blind',
          text: 'Keep the crew off the tape',
          hook: `The crew has to get past the ${device?.toLowerCase()} at {site} without being seen.`,
        }
      : {
          intent: 'work',
          text: 'Let the crew in',
          hook: `The crew is outside {site}, and has to get through the ${device?.toLowerCase()}.`,
        };
  const prize = { ...room, job };
  return { fronts: [prize], rooms: [prize], links: [], prize };
}

/** The fewest links between a room and the outside. */
export function depthOf(layout: Layout, room: Room): number {
  if (layout.fronts.includes(room)) return 0;
  if (layout.isolated && room === layout.prize) return 1;
  return 1 + Math.min(...layout.links.filter(([, to]) => to === room).map(([from]) => depthOf(layout, from)));
}
