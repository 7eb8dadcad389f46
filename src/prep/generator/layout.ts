import { uniq } from 'es-toolkit';
import type { Random } from '../../dice/random.js';
import { SHAPES, SMALL_SHAPES } from './shapes.js';
import { ENTRANCE_DEVICES, type Site, type SiteRoom } from './sites/site.js';

export const SIZES = ['single', 'small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export interface Plan {
  readonly size: Size;
  /** What a single node holds. Without one, it may be either. */
  readonly device?: (typeof ENTRANCE_DEVICES)[number];
  readonly crew?: number;
}

export interface Room extends Omit<SiteRoom, 'files'> {
  readonly file?: { readonly name: string; readonly text?: string };
}

export interface Vaults {
  /** Where the job is. A single node has no other. */
  readonly prize: Room;
  readonly loot?: Room;
  /** For a large network. */
  readonly spare?: Room;
}

/** `loud` is the way in next to the prize, `quiet` the other, and `side` the soft room that has the password. */
export type Role = 'loud' | 'quiet' | 'side' | 'prize' | 'loot';

type Link = readonly [from: Room, to: Room];

export interface Layout extends Partial<Record<Role, Room>> {
  readonly fronts: readonly Room[];
  /** The ways in first, and the loot last. */
  readonly rooms: readonly Room[];
  /** Each from the room that is nearer the outside. */
  readonly links: readonly Link[];
  readonly prize: Room;
  /** A link that is not there until a file in its first room has been read. */
  readonly shortcut?: Link;
  /** The prize is linked to nothing, so the crew has to give the hacker a way in. */
  readonly isolated?: boolean;
}

type Rooms = Required<Vaults> & Record<'loud' | 'quiet' | 'side', Room> & { readonly halls: readonly Room[] };

const HALLS = { small: [1], medium: [2, 3], large: [4] } as const;

/** No draw depends on the vaults, so a layout that is kept has the same shape around another job. */
export function layOut(site: Site, { size, crew }: Plan, { prize, loot, spare }: Vaults, random: Random): Layout {
  if (size === 'single' || !loot || !spare) return { fronts: [prize], rooms: [prize], links: [], prize };
  const draw = (rooms: readonly SiteRoom[]): Room[] => random.shuffled(rooms).map((room) => drawRoom(room, random));
  const [loud, quiet] = draw(ENTRANCE_DEVICES.map((kind) => entranceWith(site, kind, random))) as [Room, Room];
  const [side, ...halls] = draw(site.rooms).slice(0, random.pick(HALLS[size])) as [Room, ...Room[]];
  const rooms = { loud, quiet, side, halls, prize, loot, spare };
  if (crew) return aroundAGap(rooms, random);
  return withTwoWays({ ...rooms, halls: size === 'large' ? [...halls, spare] : halls }, random);
}

/** A short way to the prize and a long one, the side room by the long one, and loot that takes a further step. */
function withTwoWays({ loud, quiet, side, halls, prize, loot, spare }: Rooms, random: Random): Layout {
  const [hall = side, ...others] = halls;
  const corners = { loud, quiet, side, hall, prize };
  const shape = random.pick(hall === side ? SMALL_SHAPES : SHAPES);
  const links = shape.map(([from, to]): Link => [corners[from], corners[to]]);
  const inner = uniq([hall, side]);
  for (const room of others) {
    links.push([random.pick(room === spare ? inner : [loud, quiet, ...inner]), room]);
    inner.push(room);
  }
  links.push([random.pick([prize, prize, loud, ...inner]), loot]);
  const isOnTheWay = links.some(([from, to]) => from === side && to === prize);
  const shortcut = random.pick<Link | undefined>([undefined, isOnTheWay ? [quiet, loot] : [side, prize]]);
  const fronts = [loud, quiet];
  return { fronts, rooms: [...fronts, ...inner, prize, loot], links, loud, quiet, side, prize, loot, shortcut };
}

function aroundAGap({ loud, quiet, side, halls, prize, loot }: Rooms, random: Random): Layout {
  const fronts = [loud, quiet];
  const links: Link[] = [[loud, quiet]];
  const placed = [...fronts];
  for (const room of [side, ...halls, loot]) {
    links.push([random.pick(placed), room]);
    placed.push(room);
  }
  return { fronts, rooms: placed.toSpliced(-1, 0, prize), links, loud, quiet, side, prize, loot, isolated: true };
}

export function entranceWith({ entrances }: Site, kind: string, random: Random): Site['entrances'][number] {
  return random.pick(entrances.filter(({ device }) => device.kind === kind));
}

export function drawRoom({ files, ...room }: SiteRoom, random: Random): Room {
  return { ...room, file: files.length > 0 ? random.pick(files) : undefined };
}

/** On a single node, the prize plays every role. */
export function roomAs(layout: Layout, role: Role): Room {
  return layout[role] ?? layout.prize;
}

/** The fewest links between a room and the outside. */
export function depthOf(layout: Layout, room: Room): number {
  if (layout.fronts.includes(room)) return 0;
  if (layout.isolated && room === layout.prize) return 1;
  return 1 + Math.min(...layout.links.filter(([, to]) => to === room).map(([from]) => depthOf(layout, from)));
}
