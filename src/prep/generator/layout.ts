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
  /** The prize is linked to nothing, so the crew has to give the hacker a way in. */
  readonly isolated?: boolean;
}

const HALLS = { small: [0, 1], medium: [2, 3], large: [4] } as const;

/** There are always two routes to the prize, and loot that takes a further step. */
export function layOut(site: Site, { size, device }: Plan, random: Random): Layout {
  const [front, side] = random.shuffled(site.fronts) as [Room, Room];
  if (size === 'single') return alone(side.device?.[1] === device ? side : front);
  const [prize, loot, spare] = random.shuffled(site.vaults) as [Vault, Vault, Vault];
  const halls = random.shuffled(site.halls).slice(0, random.pick(HALLS[size]));
  const [passage, ...others] = size === 'large' ? [...halls, spare] : halls;
  const fronts = passage && size !== 'large' && random.upTo(3) === 1 ? [front] : [front, side];
  const [short, long = front] = random.shuffled(fronts) as [Room, Room?];

  // One route is always short, which keeps the scene to five minutes.
  const links: (readonly [Room, Room])[] = [[short, prize]];
  if (passage) links.push([long, passage], [passage, prize]);
  else links.push([long, prize]);
  const placed = [...fronts, ...(passage ? [passage] : [])];
  // In some games a hacker cannot choose where to start, so the ways in are joined.
  if (fronts.length > 1) links.push([front, side]);
  for (const room of others) {
    links.push([random.pick(room === spare ? placed.slice(fronts.length) : placed), room]);
    placed.push(room);
  }
  links.push([random.pick([prize, prize, ...placed.slice(fronts.length)]), loot]);
  return { fronts, rooms: [...placed, prize, loot], links, prize, loot };
}

/** Both ways in are there, since each holds a device in the crew's way. The prize also works the vault's door. */
export function layOutHeist(site: Site, size: Exclude<Size, 'single'>, random: Random): Layout {
  const fronts = random.shuffled(site.fronts) as [Room, Room];
  const [vault, loot] = random.shuffled(site.vaults.filter(({ file }) => file)) as [Vault, Vault];
  const prize = { ...vault, device: site.vaults.find(({ device }) => device)?.device };
  const links: (readonly [Room, Room])[] = [fronts];
  const placed = [...fronts];
  for (const room of [...random.shuffled(site.halls).slice(0, random.pick(HALLS[size])), loot]) {
    links.push([random.pick(placed), room]);
    placed.push(room);
  }
  return { fronts, rooms: placed.toSpliced(-1, 0, prize), links, prize, loot, isolated: true };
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
