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
import { isEqual } from 'es-toolkit';
import { Cctv, CircleAlert, DoorClosed, EyeOff, Target } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import { linksOf } from '../../model/network.js';
import { mentionsIn } from '../../prep/editing/mentions.js';
import type { MappedKind } from '../../prep/editing/network-edits.js';
import { type Thing, writtenAt, writtenText } from '../../prep/editing/written.js';
import { planMap, type Wire } from '../map/layout.js';
import { bendsAround, curve, type Point } from '../map/wires.js';
import { type Face, nodeFaces, placeFaces } from './card-faces.js';
import { type EditorState, useEditor } from './editor-context.js';
import { problemsAt } from './problems.js';
import type { Spot } from './use-selection.js';

export const CARD = { width: 170, height: 74 };

/** Room on each side of a card, for its handles. */
const AROUND = { x: 15, y: 5 };

export type Card = Node<Pick<Face, keyof Face> & { isTroubled: boolean; spot: Spot }>;

const OBSTACLES = { barredBy: [DoorClosed, 'Barred by'], watchedBy: [Cctv, 'Watched by'] } as const;

export const NODE_TYPES = { card: memo(CardView, (before, after) => isEqual(before.data, after.data)) };

function CardView({ data: { name, lines, contents, isGoal, isSecret, isTroubled } }: NodeProps<Card>): ReactNode {
  return (
    <>
      <Handle type="target" position={Position.Left} />
      <strong>
        <span>{name || 'Unnamed'}</span>
        {isSecret && <EyeOff className="icon muted" role="img" aria-label="Secret" />}
        {isGoal && <Target className="icon accent" />}
        {isTroubled && <CircleAlert className="icon bad" />}
      </strong>
      {lines.map(({ text, obstacle }) => {
        const [Icon, label] = obstacle ? OBSTACLES[obstacle] : [];
        return (
          <span key={obstacle ?? text}>
            {Icon && <Icon className="icon muted obstacle" role="img" aria-label={label} />} {text}
          </span>
        );
      })}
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

/** The network, or the building. */
export interface Cards {
  readonly cards: readonly Card[];
  readonly links: readonly Edge[];
  /** The GM has moved a card, so the layout is no longer automatic. */
  readonly isPinned: boolean;
}

/** They stand from `top` down, and so do their positions in the file. */
export function useCards(kind: MappedKind, things: readonly Thing[], top: number): Cards {
  const editor = useEditor();
  // Laying out is the slow part, so it waits for the network's shape to change.
  const outline = useMemo(() => JSON.stringify(outlineOf(editor, things)), [editor, things]);
  const layout = useMemo((): Layout => {
    const linked: ReturnType<typeof outlineOf> = JSON.parse(outline);
    const plan = planMap(linked, linksOf(linked), () => ({
      width: CARD.width + 2 * AROUND.x,
      height: CARD.height + 2 * AROUND.y,
    }));
    return {
      wires: plan.wires,
      spots: plan.boxes.map(({ box }) => ({ x: box.left + AROUND.x, y: box.top + AROUND.y })),
    };
  }, [outline]);
  return useMemo(() => cardsOf(editor, kind, things, layout, top), [editor, kind, things, layout, top]);
}

interface Layout {
  readonly wires: readonly Wire<{ readonly from: string; readonly to: string }>[];
  readonly spots: readonly XYPosition[];
}

function cardsOf(editor: EditorState, kind: MappedKind, things: readonly Thing[], layout: Layout, top: number): Cards {
  const faceOf = kind === 'node' ? nodeFaces(editor) : placeFaces(editor);
  const lowered = ({ x, y }: Point): Point => ({ x, y: y + top });
  const pins = things.map(({ path }) => pinAt(writtenAt(editor.data, [...path, 'position'])));
  const cards = things.map(
    (thing, index): Card => ({
      id: `${kind}-${index}`,
      type: 'card',
      className: `${kind}-card`,
      ...CARD,
      measured: CARD,
      position: lowered(pins[index] ?? layout.spots[index] ?? { x: 0, y: 0 }),
      ariaLabel: `${kind === 'place' ? 'Place: ' : ''}${thing.name || 'Unnamed'}`,
      data: { ...faceOf(thing), isTroubled: problemsAt(editor, thing.path).length > 0, spot: { kind, index } },
    }),
  );
  const isPinned = pins.some(Boolean);
  const boxes = cards.map(({ position }) => ({ ...CARD, left: position.x, top: position.y }));
  const handleOf = ({ position: { x, y } }: Card, across: number): Point => ({ x: x + across, y: y + CARD.height / 2 });
  const links = layout.wires.map(({ link, bends }): Link => {
    const [from, to] = [cards[Number(link.from)], cards[Number(link.to)]] as [Card, Card];
    // A wire leaves a card on its right, so it starts from whichever end is further left.
    const [left, right] = from.position.x <= to.position.x ? [from, to] : [to, from];
    return {
      id: `${from.id} ${to.id}`,
      source: left.id,
      target: right.id,
      data: {
        bends: isPinned ? bendsAround(boxes, handleOf(left, CARD.width), handleOf(right, 0)) : bends.map(lowered),
      },
      ariaLabel: `${kind === 'place' ? 'Way' : 'Link'} from ${from.data.name} to ${to.data.name}`,
    };
  });
  return { cards, links, isPinned };
}

/** Each is linked to every other of its kind that it names, whatever the game calls that kind of link. */
function outlineOf({ data, shape }: EditorState, things: readonly Thing[]): { id: string; links: string[] }[] {
  const indexes = new Map(things.map(({ id }, index) => [id, String(index)]));
  return things.map(({ path, kind }, index) => ({
    id: String(index),
    links: mentionsIn(data, shape, path).flatMap(({ id, kinds }) => (kinds.includes(kind) && indexes.get(id)) || []),
  }));
}

function pinAt(position: unknown): XYPosition | undefined {
  const [x, y] = [Number(writtenText(position, 'x')), Number(writtenText(position, 'y'))];
  return Number.isFinite(x + y) ? { x, y } : undefined;
}
