import { Graph, layout } from '@dagrejs/dagre';
import { chunk, sum } from 'es-toolkit';
import { type Box, curve, type Point, type Size } from './wires.js';

export interface Plan<Node = unknown, Link = unknown> extends Size {
  readonly boxes: readonly { readonly node: Node; readonly box: Box }[];
  readonly wires: readonly Wire<Link>[];
}

export interface Wire<Link> {
  readonly link: Link;
  /** What it passes through between its ends, in order to keep clear of other nodes. */
  readonly bends: readonly Point[];
  readonly path: string;
  /** The same route in straight lines. */
  readonly straight: string;
}

/** By its middle. */
type Placed = Point & Size;

/** In pixels: around the whole, between neighbors, and between a card and those that it leads to. */
export interface Spacing {
  readonly margin: number;
  readonly beside: number;
  readonly ahead: number;
}

export const ROOMY: Spacing = { margin: 14, beside: 16, ahead: 28 };

/** At a table it is worked out from the seat's own view, so no gap hints at a hidden node. */
export function planMap<
  Node extends { readonly id: string },
  Link extends { readonly from: string; readonly to: string },
>(
  nodes: readonly Node[],
  links: readonly Link[],
  sizeOf: (node: Node) => Size,
  rankdir: 'LR' | 'TB' = 'LR',
  { margin, beside: nodesep, ahead } = ROOMY,
): Plan<Node, Link> {
  const isDown = rankdir === 'TB';
  const graph = new Graph().setGraph({ rankdir, nodesep, edgesep: nodesep, ranksep: isDown ? ahead * 0.75 : ahead });
  // Places stand in for ids, since dagre keeps its nodes in a plain object.
  const places = new Map(nodes.map(({ id }, place) => [id, place]));
  const key = (id: string): string => `n${places.get(id)}`;
  for (const node of nodes) graph.setNode(key(node.id), { ...sizeOf(node) });
  for (const { from, to } of links) graph.setEdge(key(from), key(to), {});
  // A tree's links never cross, so it keeps its order and is spared dagre's search for a better one.
  const isTree = new Set(links.map(({ to }) => to)).size === links.length;
  layout(graph, { disableOptimalOrderHeuristic: isTree });

  // Dagre leaves links out of its bounds, though one that skips a column may pass above or below every node.
  const placed: Placed[] = nodes.map(({ id }) => graph.node(key(id)));
  const lanes: Point[][] = links.map(({ from, to }) => graph.edge(key(from), key(to)).points.slice(1, -1));
  const extents = [...placed, ...lanes.flat().map((point) => ({ ...point, width: 0, height: 0 }))];
  const [left, width] = spanOf(
    extents.map(({ x, width }) => [x, width]),
    margin,
  );
  const [top, height] = spanOf(
    extents.map(({ y, height }) => [y, height]),
    margin,
  );

  const [along, depth] = isDown ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const columns = new Map<number, number>();
  for (const node of placed) columns.set(node[along], Math.max(node[depth], columns.get(node[along]) ?? 0));
  const beside = (point: Point, distance: number): Point => {
    const moved = { ...point, [along]: point[along] + distance };
    return { x: moved.x - left, y: moved.y - top };
  };
  const columnEdge = (point: Point, side: number): Point =>
    beside(point, (side * (columns.get(point[along]) ?? 0)) / 2);

  // A wire runs straight through each column, and turns only in the gaps between them.
  const wires = links.map((link, index) => {
    const [from, to]: [Placed, Placed] = [graph.node(key(link.from)), graph.node(key(link.to))];
    const way = Math.sign(to[along] - from[along]);
    const bends = (lanes[index] ?? [])
      .filter((point) => columns.has(point[along]))
      .flatMap((point) => [columnEdge(point, -way), columnEdge(point, way)]);
    const [start, end] = [beside(from, (way * from[depth]) / 2), beside(to, (-way * to[depth]) / 2)];
    const route = [start, columnEdge(from, way), ...bends, columnEdge(to, -way), end];
    return { link, bends, path: curve(route, isDown), straight: `M${route.map(({ x, y }) => `${x} ${y}`).join('L')}` };
  });
  const boxes = nodes.map((node, index) => {
    const { x, y, width, height } = placed[index] as Placed;
    return { node, box: { left: x - width / 2 - left, top: y - height / 2 - top, width, height } };
  });
  return { width, height, boxes, wires };
}

/** Cards that nothing links, in centered rows. */
export function planGrid<Node>(
  nodes: readonly Node[],
  sizeOf: (node: Node) => Size,
  columns: number,
  { margin, beside }: Spacing,
): Plan<Node, never> {
  const lengthOf = (parts: readonly number[]): number => sum(parts) + beside * parts.length;
  const rows = chunk(nodes, columns).map((row) => row.map((node) => ({ node, ...sizeOf(node) })));
  const widthOf = (cards: readonly Size[]): number => lengthOf(cards.map(({ width }) => width));
  const heights = rows.map((row) => Math.max(...row.map(({ height }) => height)));
  const widest = Math.max(...rows.map(widthOf));
  const boxes = rows.flatMap((row, down) =>
    row.map(({ node, ...size }, across) => {
      const left = margin + (widest - widthOf(row)) / 2 + widthOf(row.slice(0, across));
      return { node, box: { left, top: margin + lengthOf(heights.slice(0, down)), ...size } };
    }),
  );
  const around = 2 * margin - beside;
  return { width: widest + around, height: lengthOf(heights) + around, boxes, wires: [] };
}

/** The start and length of what holds all of these, with a margin. */
function spanOf(
  parts: readonly (readonly [middle: number, length: number])[],
  margin: number,
): [start: number, length: number] {
  if (parts.length === 0) return [0, 0];
  const start = parts.reduce((least, [middle, length]) => Math.min(least, middle - length / 2), Infinity);
  const end = parts.reduce((most, [middle, length]) => Math.max(most, middle + length / 2), -Infinity);
  return [start - margin, end - start + 2 * margin];
}
