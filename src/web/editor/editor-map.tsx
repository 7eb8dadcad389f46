import '@xyflow/react/dist/base.css';
import {
  Background,
  type Connection,
  Controls,
  type Edge,
  type EdgeChange,
  type NodeChange,
  Panel,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  useStore,
  ViewportPortal,
  type XYPosition,
} from '@xyflow/react';
import { isPlainObject } from 'es-toolkit';
import { LayoutGrid, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useState } from 'react';
import { LIMITS } from '../../model/limits.js';
import type { Draft } from '../../model/scenario.js';
import type { Edit } from '../../prep/editable-file.js';
import { hasHeist } from '../../prep/editing/heist-edits.js';
import { addingToMap, linking, type MappedKind, unlinking } from '../../prep/editing/network-edits.js';
import { type Thing, writtenAt } from '../../prep/editing/written.js';
import { useStableHandler, useStableItems } from '../ui/use-stable.js';
import { useEditor } from './editor-context.js';
import { CARD, type Card, type Cards, EDGE_TYPES, NODE_TYPES, useCards } from './map-cards.js';
import type { Mapped, Spot } from './use-selection.js';

interface EditorMapProps {
  readonly mapped: Mapped;
  readonly selected: Spot;
  onSelect(spot: Spot): void;
  readonly children: ReactNode;
}

/** The padding keeps the cards clear of the buttons. */
const FIT = { maxZoom: 1, padding: { x: '8%', top: '90px', bottom: '50px' } } as const;
const NARROW = 480;
const PHONE_ZOOM = 0.85;
/** Between the network and the building. */
const GAP = 50;
const DELETE_KEYS = ['Delete', 'Backspace'];

export function EditorMap(props: EditorMapProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Canvas {...props} />
    </ReactFlowProvider>
  );
}

/** The network, and beside it the building. Together they would be too wide to read, so both then run downward. */
function Canvas({ mapped, selected, onSelect, children }: EditorMapProps): ReactNode {
  const { data, shape, edit } = useEditor();
  const network = useCards('node', mapped.node, 0, mapped.place.length > 0);
  const lefts = { node: 0, place: Math.max(0, ...network.cards.map(({ position }) => position.x)) + CARD.width + GAP };
  const building = useCards('place', mapped.place, lefts.place, true);
  const halves = { node: network, place: building };
  const cards = useMemo(() => [...network.cards, ...building.cards], [network, building]);
  const links = useMemo(() => [...network.links, ...building.links], [network, building]);
  const isPinned = network.isPinned || building.isPinned;
  const current = halves[selected.kind].cards[selected.index];
  const [dragged, setDragged] = useState<{ readonly id: string; readonly position: XYPosition }>();
  const [pickedLink, setPickedLink] = useState<string>();
  const spotOf = (id: string): Spot => (cards.find((card) => card.id === id) as Card).data.spot;
  const thingAt = ({ kind, index }: Spot): Thing => mapped[kind][index] as Thing;
  const thingOf = (id: string): Thing => thingAt(spotOf(id));

  useFitting(isPinned ? `${cards.length}` : `${cards.length} ${links.length}`, current?.id);

  // React Flow looks at every card and link again for each prop that is new, so all of them are kept stable.
  const shown = useStableItems(
    useMemo(
      () =>
        cards.map((card): Card => {
          const isSelected = card === current && !pickedLink;
          if (card.id === dragged?.id) return { ...card, selected: isSelected, position: dragged.position };
          return isSelected ? { ...card, selected: true } : card;
        }),
      [cards, current, dragged, pickedLink],
    ),
  );
  const edges = useStableItems(
    useMemo(
      () => links.map((link): Edge => (link.id === pickedLink ? { ...link, selected: true } : link)),
      [links, pickedLink],
    ),
  );

  const asWritten = (kind: MappedKind, { x, y }: XYPosition): Draft => ({
    x: Math.round(x - lefts[kind]),
    y: Math.round(y),
  });
  // The first move pins every card of its kind, or the rest would be laid out afresh around it.
  const moving = (id: string, to: XYPosition): Edit[] => {
    const { kind } = spotOf(id);
    return halves[kind].cards
      .filter((card) => card.id === id || !halves[kind].isPinned)
      .map((card) => ({
        path: [...thingAt(card.data.spot).path, 'position'],
        value: asWritten(kind, card.id === id ? to : card.position),
      }));
  };

  const onNodesChange = useStableHandler((changes: NodeChange<Card>[]): void => {
    for (const change of changes) {
      if (change.type === 'select' && change.selected) {
        setPickedLink(undefined);
        onSelect(spotOf(change.id));
      }
      if (change.type !== 'position' || !change.position) continue;
      setDragged(change.dragging ? { id: change.id, position: change.position } : undefined);
      if (!change.dragging) edit(moving(change.id, change.position));
    }
  });
  const onNodeClick = useStableHandler((_: unknown, card: Card) => onSelect(card.data.spot));
  const onEdgesChange = useStableHandler((changes: EdgeChange[]) => {
    for (const change of changes) if (change.type === 'select' && change.selected) setPickedLink(change.id);
  });
  const onPaneClick = useStableHandler(() => setPickedLink(undefined));
  const canLink = useStableHandler(
    ({ source, target }: Connection | Edge) =>
      source !== target &&
      spotOf(source).kind === spotOf(target).kind &&
      !links.some((link) => [link.source, link.target].every((end) => end === source || end === target)),
  );
  const onConnect = useStableHandler(({ source, target }: Connection) =>
    edit(linking(data, thingOf(source), thingOf(target))),
  );

  // React Flow would delete what is selected, which Tab may have left far behind.
  const deleteFocused = ({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): void => {
    const { id } = (target as HTMLElement).dataset;
    if (!DELETE_KEYS.includes(key) || id === undefined) return;
    const link = links.find((each) => each.id === id);
    edit(link ? unlinking(data, shape, thingOf(link.source), thingOf(link.target)) : [{ path: thingOf(id).path }]);
    setPickedLink(undefined);
    currentTarget.focus();
  };

  // Adding would write over keys that stand where the list should.
  const canAdd = (kind: MappedKind, key: 'nodes' | 'places'): boolean =>
    mapped[kind].length < LIMITS[key] && !isPlainObject(writtenAt(data, [key]));
  const add = (kind: MappedKind): void => {
    const half = halves[kind];
    const beside = kind === selected.kind ? selected.index : half.cards.length - 1;
    const position = half.isPinned ? asWritten(kind, freeSpot(half, beside)) : undefined;
    edit(addingToMap(data, shape, kind, mapped[kind][beside], position));
    onSelect({ kind, index: half.cards.length });
  };

  return (
    <section className="canvas" aria-label="Map">
      <ReactFlow
        nodes={shown}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        fitView
        fitViewOptions={FIT}
        minZoom={0.1}
        deleteKeyCode={null}
        onKeyDown={deleteFocused}
        tabIndex={-1}
        multiSelectionKeyCode={null}
        selectionKeyCode={null}
        onNodesChange={onNodesChange}
        onNodeClick={onNodeClick}
        onEdgesChange={onEdgesChange}
        onPaneClick={onPaneClick}
        isValidConnection={canLink}
        onConnect={onConnect}
      >
        <Background gap={22} />
        {building.cards.length > 0 && (
          <ViewportPortal>
            <Caption cards={network.cards}>The network</Caption>
            <Caption cards={building.cards}>The building</Caption>
          </ViewportPortal>
        )}
        <div data-repeats>
          <Controls showInteractive={false} fitViewOptions={FIT} orientation="horizontal" />
        </div>
        <Panel position="top-left" className="row">
          <button type="button" className="button" disabled={!canAdd('node', 'nodes')} onClick={() => add('node')}>
            <Plus className="icon" /> Add a node
          </button>
          {hasHeist(data) && (
            <button type="button" className="button" disabled={!canAdd('place', 'places')} onClick={() => add('place')}>
              <Plus className="icon" /> Add a place
            </button>
          )}
          {isPinned && (
            <button
              type="button"
              className="button"
              onClick={() =>
                edit([...mapped.node, ...mapped.place].map(({ path }) => ({ path: [...path, 'position'] })))
              }
            >
              <LayoutGrid className="icon" /> Tidy
            </button>
          )}
        </Panel>
        <Panel position="top-right" className="chance">
          {children}
        </Panel>
      </ReactFlow>
    </section>
  );
}

function Caption({ cards, children }: { cards: readonly Card[]; children: string }): ReactNode {
  if (cards.length === 0) return null;
  const [left, top] = (['x', 'y'] as const).map((axis) => Math.min(...cards.map(({ position }) => position[axis])));
  return (
    <p className="eyebrow map-caption" style={{ left, top }}>
      {children}
    </p>
  );
}

/** Fits the map again when `extent` changes. A phone has no room to show it all legibly, and so follows `selected`. */
function useFitting(extent: string, selected: string | undefined): void {
  const { fitView } = useReactFlow();
  const width = useStore((flow) => flow.width);
  const followed = width < NARROW ? selected : undefined;
  useEffect(() => {
    if (extent && width) void fitView(followed ? { nodes: [{ id: followed }], maxZoom: PHONE_ZOOM } : FIT);
  }, [extent, width, followed, fitView]);
}

/** One step on from a card, and aside until nothing is in the way. */
function freeSpot({ cards, isDown }: Cards, beside: number): XYPosition {
  const { x = 0, y = 0 } = cards[beside]?.position ?? {};
  const spot = isDown ? { x, y: y + CARD.height + 36 } : { x: x + CARD.width + 60, y };
  const isTaken = (): boolean =>
    cards.some(
      ({ position }) => Math.abs(position.x - spot.x) < CARD.width && Math.abs(position.y - spot.y) < CARD.height,
    );
  const [axis, length] = isDown ? (['x', CARD.width] as const) : (['y', CARD.height] as const);
  while (isTaken()) spot[axis] += length + 20;
  return spot;
}
