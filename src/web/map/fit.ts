import { maxBy, minBy, range } from 'es-toolkit';
import { type Plan, planGrid, planMap, ROOMY, type Spacing } from './layout.js';
import type { Size } from './wires.js';

/** How much a card shows: all that it has, its name and state, or its name alone. */
const DETAILS = ['full', 'brief', 'least'] as const;

export type Detail = (typeof DETAILS)[number];

export type CardSizes<Node> = Readonly<Record<Detail, (node: Node) => Size>>;

export interface Fit<Node, Link> {
  readonly plan: Plan<Node, Link>;
  readonly detail: Detail;
  readonly zoom: number;
}

/** The zooms between which a card reads well, and whether the reader can scroll. */
export interface Reading {
  readonly smallest: number;
  readonly largest: number;
  readonly scrolls: boolean;
}

export const IN_HAND: Reading = { smallest: 0.8, largest: 1.2, scrolls: true };

/** Names come out about 26 pixels tall on a screen of 1920, or more. */
export function acrossTheRoom(screenWidth: number): Reading {
  return { smallest: Math.max(IN_HAND.smallest, screenWidth / 1000), largest: screenWidth / 620, scrolls: false };
}

const TIGHT: Spacing = { margin: 8, beside: 8, ahead: 14 };
/** The first wins a tie, so names stand apart wherever that costs no size. */
const SPACINGS: Record<Detail, readonly Spacing[]> = {
  full: [ROOMY],
  brief: [ROOMY],
  least: [{ ...TIGHT, beside: 26 }, TIGHT],
};

/** What a card's detail is worth beside its size, when no card is large enough. */
const WORTH: Record<Detail, number> = { full: 1, brief: 0.85, least: 0.7 };
const SCROLL_BAR = 10;

/** The most detailed cards that are legible in the room. They are never wider than it, though they may be taller. */
export function fitMap<
  Node extends { readonly id: string },
  Link extends { readonly from: string; readonly to: string },
>(
  nodes: readonly Node[],
  links: readonly Link[],
  sizes: CardSizes<Node>,
  room: Size,
  { smallest, largest, scrolls }: Reading,
): Fit<Node, Link> {
  const plansFor = (detail: Detail): Plan<Node, Link>[] =>
    SPACINGS[detail].flatMap((spacing): Plan<Node, Link>[] =>
      links.length === 0 && nodes.length > 0
        ? range(nodes.length, 0, -1).map((columns) => planGrid(nodes, sizes[detail], columns, spacing))
        : (['LR', 'TB'] as const).map((way) => planMap(nodes, links, sizes[detail], way, spacing)),
    );

  const tooSmall: Fit<Node, Link>[] = [];
  for (const detail of DETAILS) {
    const fits = plansFor(detail).map((plan) => ({ plan, detail, zoom: Math.min(largest, zoomToFit(plan, room)) }));
    const best = maxBy(fits, ({ zoom }) => zoom);
    if (best && best.zoom >= smallest) return best;
    tooSmall.push(...fits);
  }
  if (!scrolls) return maxBy(tooSmall, ({ zoom, detail }) => zoom * WORTH[detail]) as Fit<Node, Link>;

  const tall = tooSmall
    .filter(({ detail }) => detail === 'least')
    .map((fit) => ({ ...fit, zoom: Math.min(smallest, (room.width - SCROLL_BAR) / fit.plan.width) }));
  const legible = tall.filter(({ zoom }) => zoom === smallest);
  return (minBy(legible, ({ plan }) => plan.height) ?? maxBy(tall, ({ zoom }) => zoom)) as Fit<Node, Link>;
}

/** A pixel is kept spare, so that rounding brings no scroll bar. */
export function zoomToFit(plan: Size, room: Size): number {
  return Math.min((room.width - 1) / plan.width, (room.height - 1) / plan.height);
}
