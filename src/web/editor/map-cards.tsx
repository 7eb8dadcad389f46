import {
  BaseEdge,
  type Edge,
  type EdgeProps,
  getBezierPath,
  Handle,
  type Node,
  type NodeProps,
  Position,
  type XYPosition,
} from '@xyflow/react';
import { groupBy, isEqual } from 'es-toolkit';
import { CircleAlert, Target } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import { shapeAt } from '../../kit/shapes.js';
import { linksOf } from '../../model/network.js';
import type { Scenario } from '../../model/scenario.js';
import { counted, slug } from '../../model/words.js';
import { mentionsIn } from '../../prep/editing/network-edits.js';
import { startsWith, type Thing, writtenAt, writtenList, writtenText } from '../../prep/editing/written.js';
import { planMap, type Wire } from '../map/layout.js';
import { bendsAround, curve, type Point } from '../map/wires.js';
import { type EditorState, useEditor } from './editor-context.js';
import { problemsAt } from './problems.js';

export const CARD = { width: 170, height: 74 };

/** Room on each side of a card, for its handles. */
const AROUND = { x: 15, y: 5 };

export type Card = Node<{ name: string; rating?: string; contents: string; isGoal: boolean; isTroubled: boolean }>;

export const NODE_TYPES = { card: memo(CardView, (before, after) => isEqual(before.data, after.data)) };

function CardView({ data: { name, rating, contents, isGoal, isTroubled } }: NodeProps<Card>): ReactNode {
  return (
    <>
      <Handle type="target" position={Position.Left} />
      <strong>
        <span>{name || 'Unnamed'}</span>
        {isGoal && <Target className="icon accent" />}
        {isTroubled && <CircleAlert className="icon bad" />}
      </strong>
      <span>{rating}</span>
      <span className="muted">{contents}</span>
      <Handle type="source" position={Position.Right} />
    </>
  );
}

type Link = Edge<{ bends: readonly Point[] }>;

export const EDGE_TYPES = { default: LinkView };

function LinkView(props: EdgeProps<Link>): ReactNode {
  const { sourceX, sourceY, targetX, targetY, data: { bends = [] } = {} } = props;
  const points = [{ x: sourceX, y: sourceY }, ...bends, { x: targetX, y: targetY }];
  return <BaseEdge path={bends.length > 0 ? curve(points) : getBezierPath(props)[0]} />;
}

export interface Cards {
  readonly cards: readonly Card[];
  readonly links: readonly Edge[];
  /** The GM has moved a node, so the layout is no longer automatic. */
  readonly isPinned: boolean;
}

export function useCards(nodes: readonly Thing[]): Cards {
  const editor = useEditor();
  // Laying out is the slow part, so it waits for the network's shape to change.
  const outline = useMemo(() => JSON.stringify(linkedPlaces(editor, nodes)), [editor, nodes]);
  const layout = useMemo((): Layout => {
    const places: ReturnType<typeof linkedPlaces> = JSON.parse(outline);
    const plan = planMap(places, linksOf(places), () => ({
      width: CARD.width + 2 * AROUND.x,
      height: CARD.height + 2 * AROUND.y,
    }));
    return {
      wires: plan.wires,
      spots: plan.boxes.map(({ box }) => ({ x: box.left + AROUND.x, y: box.top + AROUND.y })),
    };
  }, [outline]);
  return useMemo(() => cardsOf(editor, nodes, layout), [editor, nodes, layout]);
}

interface Layout {
  readonly wires: readonly Wire<{ readonly from: string; readonly to: string }>[];
  readonly spots: readonly XYPosition[];
}

function cardsOf(editor: EditorState, nodes: readonly Thing[], { wires, spots }: Layout): Cards {
  const { data, filled, rules, things } = editor;
  const knobs = filled ? rules.preparation.knobs(filled as Scenario) : [];
  const wanted = writtenList(writtenAt(data, ['objectives'])).map((objective) =>
    slug(writtenText(objective, 'target') ?? ''),
  );
  const pins = nodes.map(({ path }) => pinAt(writtenAt(data, [...path, 'position'])));
  const thingsByNode = groupBy(things, ({ path: [key, index] }) => (key === 'nodes' ? Number(index) : -1));
  const cards = nodes.map(({ name, path }, index): Card => {
    const within = thingsByNode[index] ?? [];
    const knob = knobs.find((each) => startsWith(each.path, path));
    const counts = ['file', 'device'].map(
      (kind) => [within.filter((thing) => thing.kind === kind).length, kind] as const,
    );
    return {
      id: String(index),
      type: 'card',
      ...CARD,
      measured: CARD,
      position: pins[index] ?? spots[index] ?? { x: 0, y: 0 },
      ariaLabel: name || 'Unnamed',
      data: {
        name,
        rating: knob && `${shapeAt(editor.shape, knob.path)?.title} ${knob.now.shown}`,
        contents: counts.flatMap(([count, kind]) => (count > 0 ? [counted(count, kind)] : [])).join(', '),
        isGoal: within.some(({ id }) => wanted.includes(id)),
        isTroubled: problemsAt(editor, path).length > 0,
      },
    };
  });
  const isPinned = pins.some(Boolean);
  const boxes = cards.map(({ position }) => ({ ...CARD, left: position.x, top: position.y }));
  const handleOf = (id: string, across: number): Point => {
    const { x = 0, y = 0 } = cards[Number(id)]?.position ?? {};
    return { x: x + across, y: y + CARD.height / 2 };
  };
  const edges = wires.map(({ link: { from, to }, bends }): Link => {
    // A wire leaves a card on its right, so it starts from whichever end is further left.
    const [left, right] = [from, to].sort(
      (a, b) => (cards[Number(a)]?.position.x ?? 0) - (cards[Number(b)]?.position.x ?? 0),
    ) as [string, string];
    return {
      id: `${from}-${to}`,
      source: left,
      target: right,
      data: { bends: isPinned ? bendsAround(boxes, handleOf(left, CARD.width), handleOf(right, 0)) : bends },
      ariaLabel: `Link from ${nodes[Number(from)]?.name} to ${nodes[Number(to)]?.name}`,
    };
  });
  return { cards, links: edges, isPinned };
}

/** A node is linked to every other that it names, whatever the game calls that kind of link. */
function linkedPlaces({ data, shape }: EditorState, nodes: readonly Thing[]): { id: string; links: string[] }[] {
  const places = new Map(nodes.map(({ id }, index) => [id, String(index)]));
  return nodes.map(({ path }, index) => ({
    id: String(index),
    links: mentionsIn(writtenAt(data, path), shapeAt(shape, path)).flatMap(({ id }) => places.get(id) ?? []),
  }));
}

function pinAt(position: unknown): XYPosition | undefined {
  const [x, y] = [Number(writtenText(position, 'x')), Number(writtenText(position, 'y'))];
  return Number.isFinite(x + y) ? { x, y } : undefined;
}
