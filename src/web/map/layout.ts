import { Graph, layout } from '@dagrejs/dagre';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

export interface Plan<Node = unknown, Link = unknown> extends Size {
  readonly boxes: readonly { readonly node: Node; readonly box: Box }[];
  readonly wires: readonly { readonly link: Link; readonly path: string }[];
}

interface Point {
  readonly x: number;
  readonly y: number;
}

const MARGIN = 12;

/** At a table it is worked out from the seat's own view, so no gap hints at a hidden node. */
export function planMap<
  Node extends { readonly id: string },
  Link extends { readonly from: string; readonly to: string },
>(
  nodes: readonly Node[],
  links: readonly Link[],
  sizeOf: (node: Node) => Size,
  rankdir: 'LR' | 'TB' = 'LR',
): Plan<Node, Link> {
  const isDown = rankdir === 'TB';
  const graph = new Graph().setGraph({
    rankdir,
    nodesep: 12,
    ranksep: isDown ? 20 : 26,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  // Places stand in for ids, since dagre keeps its nodes in a plain object.
  const key = (id: string): string => `n${nodes.findIndex((node) => node.id === id)}`;
  for (const node of nodes) graph.setNode(key(node.id), { ...sizeOf(node) });
  for (const { from, to } of links) graph.setEdge(key(from), key(to), {});
  layout(graph);

  const boxes = nodes.map((node) => {
    const { x, y, width, height } = graph.node(key(node.id));
    return { node, box: { left: x - width / 2, top: y - height / 2, width, height } };
  });
  const wires = links.map((link) => {
    const [from, to] = [graph.node(key(link.from)), graph.node(key(link.to))];
    const bends: Point[] = graph.edge(key(link.from), key(link.to)).points.slice(2, -2);
    const edge = ({ x, y, width, height }: Point & Size, side: number): Point =>
      isDown ? { x, y: y + (side * height) / 2 } : { x: x + (side * width) / 2, y };
    return { link, path: curve([edge(from, 1), ...bends, edge(to, -1)], isDown) };
  });
  const { width = 0, height = 0 } = nodes.length > 0 ? graph.graph() : {};
  return { width, height, boxes, wires };
}

/** Leaves and meets each point squarely, like a cable. */
function curve(points: readonly Point[], isDown: boolean): string {
  return points
    .map(({ x, y }, index) => {
      const before = points[index - 1];
      if (!before) return `M${x} ${y}`;
      const [midX, midY] = [(before.x + x) / 2, (before.y + y) / 2];
      return isDown ? `C${before.x} ${midY} ${x} ${midY} ${x} ${y}` : `C${midX} ${before.y} ${midX} ${y} ${x} ${y}`;
    })
    .join('');
}
