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
import { linksFrom, type MappedKind } from '../../prep/editing/network-edits.js';
import { type Thing, writtenAt, writtenText } from '../../prep/editing/written.js';
import { planMap, type Wire } from '../map/layout.js';
import { bendsAround, curve, type Point } from '../map/wires.js';
import { type Face, nodeFaces, placeFaces } from './card-faces.js';
import { type EditorState, useEditor } from './editor-context.js';
import { problemsAt } from './problems.js';
import type { Spot } from './use-selection.js';

export const CARD = { width: 170, height: 74 };

/** Room on each side of a card, for its handles. */
const AROUND = { across: { x: 15, y: 5 }, down: { x: 2, y: 8 } };

export type Card = Node<Pick<Face, keyof Face> & { isTroubled: boolean; isDown: boolean; spot: Spot }>;

const OBSTACLES = { barredBy: [DoorClosed, 'Barred by'], watchedBy: [Cctv, 'Watched by'] } as const;

export const NODE_TYPES = { card: memo(CardView, (before, after) => isEqual(before.data, after.data)) };

function sidesOf(isDown: boolean): { targetPosition: Position; sourcePosition: Position } {
  return isDown
    ? { targetPosition: Position.Top, sourcePosition: Position.Bottom }
    : { targetPosition: Position.Left, sourcePosition: Position.Right };
}

function CardView({
  data: { name, lines, contents, isGoal, isSecret, isTroubled, isDown },
}: NodeProps<Card>): ReactNode {
  const { targetPosition, sourcePosition } = sidesOf(isDown);
  return (
    <>
      <Handle type="target" position={targetPosition} />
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
      <Handle type="source" position={sourcePosition} />
    </>
  );
}

type Link = Edge<{ bends: readonly Point[] }>;

export const EDGE_TYPES = { default: LinkView };

function LinkView(props: EdgeProps<Link>): ReactNode {
  const { sourceX, sourceY, targetX, targetY, data: { bends = [] } = {} } = props;
  const points = [{ x: sourceX, y: sourceY }, ...bends, { x: targetX, y: targetY }];
  return (
    <BaseEdge
      path={bends.length > 0 ? curve(points, props.sourcePosition === Position.Bottom) : getBezierPath(props)[0]}
    />
  );
}

/** The network, or the building. */
export interface Cards {
  readonly cards: readonly Card[];
  readonly links: readonly Edge[];
  /** The GM has moved a card, so the layout is no longer automatic. */
  readonly isPinned: boolean;
  /** Its wires run from top to bottom, and not from left to right. */
  readonly isDown: boolean;
}

/** They stand from `left` on, and so do their positions in the file. */
export function useCards(kind: MappedKind, things: readonly Thing[], left: number, isDown: boolean): Cards {
  const editor = useEditor();
  // Laying out is the slow part, so it waits for the network's shape to change.
  const outline = useMemo(() => JSON.stringify(outlineOf(editor, things)), [editor, things]);
  const layout = useMemo((): Layout => {
    const linked: ReturnType<typeof outlineOf> = JSON.parse(outline);
    const { x, y } = isDown ? AROUND.down : AROUND.across;
    const size = { width: CARD.width + 2 * x, height: CARD.height + 2 * y };
    const { wires, boxes } = planMap(linked, linksOf(linked), () => size, isDown ? 'TB' : 'LR');
    return { wires, isDown, spots: boxes.map(({ box }) => ({ x: box.left + x, y: box.top + y })) };
  }, [outline, isDown]);
  return useMemo(() => cardsOf(editor, kind, things, layout, left), [editor, kind, things, layout, left]);
}

interface Layout {
  readonly wires: readonly Wire<{ readonly from: string; readonly to: string }>[];
  readonly spots: readonly XYPosition[];
  readonly isDown: boolean;
}

function cardsOf(editor: EditorState, kind: MappedKind, things: readonly Thing[], layout: Layout, left: number): Cards {
  const faceOf = kind === 'node' ? nodeFaces(editor) : placeFaces(editor);
  const shifted = ({ x, y }: Point): Point => ({ x: x + left, y });
  const pins = things.map(({ path }) => pinAt(writtenAt(editor.data, [...path, 'position'])));
  const positions = pins.map((pin, index) => shifted(pin ?? layout.spots[index] ?? { x: 0, y: 0 }));
  const isDown = layout.isDown && !runsAcross(positions, layout.wires);
  const cards = things.map(
    (thing, index): Card => ({
      id: `${kind}-${index}`,
      type: 'card',
      className: `${kind}-card`,
      ...CARD,
      ...sidesOf(isDown),
      measured: CARD,
      position: positions[index] as Point,
      ariaLabel: `${kind === 'place' ? 'Place: ' : ''}${thing.name || 'Unnamed'}`,
      data: { ...faceOf(thing), isTroubled: problemsAt(editor, thing.path).length > 0, isDown, spot: { kind, index } },
    }),
  );
  const isPinned = pins.some(Boolean);
  const along = isDown ? 'y' : 'x';
  const bendsBetween = router(positions, isDown);
  const links = layout.wires.map(({ link, bends }): Link => {
    const [from, to] = [cards[Number(link.from)], cards[Number(link.to)]] as [Card, Card];
    // A wire leaves a card on its far side, so it starts from whichever end comes first.
    const [first, last] = from.position[along] <= to.position[along] ? [from, to] : [to, from];
    return {
      id: `${from.id} ${to.id}`,
      source: first.id,
      target: last.id,
      data: { bends: isPinned ? bendsBetween(first.position, last.position) : bends.map(shifted) },
      ariaLabel: `${kind === 'place' ? 'Way' : 'Link'} from ${from.data.name} to ${to.data.name}`,
    };
  });
  return { cards, links, isPinned, isDown };
}

/** A network that was placed by hand before it had a building beside it keeps its wires at the sides. */
function runsAcross(positions: readonly Point[], wires: Layout['wires']): boolean {
  const ends = wires.map(({ link }) => [positions[Number(link.from)], positions[Number(link.to)]] as [Point, Point]);
  const apart = (axis: keyof Point, length: number): number =>
    ends.filter(([from, to]) => Math.abs(from[axis] - to[axis]) > length).length;
  return apart('x', CARD.width) > apart('y', CARD.height);
}

/** Finds the bends between two of these cards. A downward wire is worked out on its side. */
function router(positions: readonly Point[], isDown: boolean): (from: Point, to: Point) => Point[] {
  const turned = ({ x, y }: Point): Point => (isDown ? { x: y, y: x } : { x, y });
  const { x: width, y: height } = turned({ x: CARD.width, y: CARD.height });
  const boxes = positions.map(turned).map(({ x, y }) => ({ left: x, top: y, width, height }));
  const handleOf = ({ x, y }: Point, across: number): Point => ({ x: x + across, y: y + height / 2 });
  return (from, to) => bendsAround(boxes, handleOf(turned(from), width), handleOf(turned(to), 0)).map(turned);
}

function outlineOf({ data, shape }: EditorState, things: readonly Thing[]): { id: string; links: string[] }[] {
  const indexes = new Map(things.map(({ id }, index) => [id, String(index)]));
  return things.map((thing, index) => ({
    id: String(index),
    links: linksFrom(data, shape, thing).flatMap(({ id }) => indexes.get(id) ?? []),
  }));
}

function pinAt(position: unknown): XYPosition | undefined {
  const [x, y] = [Number(writtenText(position, 'x')), Number(writtenText(position, 'y'))];
  return Number.isFinite(x + y) ? { x, y } : undefined;
}
