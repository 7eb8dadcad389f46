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
  type XYPosition,
} from '@xyflow/react';
import { LayoutGrid, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useState } from 'react';
import { LIMITS } from '../../model/limits.js';
import type { Edit } from '../../prep/editable-file.js';
import { addingNode, linking, unlinking } from '../../prep/editing/network-edits.js';
import type { Thing } from '../../prep/editing/written.js';
import { useStableHandler, useStableItems } from '../ui/use-stable.js';
import { useEditor } from './editor-context.js';
import { CARD, type Card, EDGE_TYPES, NODE_TYPES, useCards } from './map-cards.js';

interface EditorMapProps {
  readonly nodes: readonly Thing[];
  readonly selected: number;
  onSelect(index: number): void;
  readonly children: ReactNode;
}

/** The padding keeps the cards clear of the buttons. */
const FIT = { maxZoom: 1, padding: { x: '8%', top: '62px', bottom: '50px' } } as const;
const DELETE_KEYS = ['Delete', 'Backspace'];

export function EditorMap(props: EditorMapProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Canvas {...props} />
    </ReactFlowProvider>
  );
}

/** A card's id is its node's place in the file, since names can be missing or alike while the GM works. */
function Canvas({ nodes, selected, onSelect, children }: EditorMapProps): ReactNode {
  const { data, shape, edit } = useEditor();
  const { cards, links, isPinned } = useCards(nodes);
  const [dragged, setDragged] = useState<{ readonly id: string; readonly position: XYPosition }>();
  const [pickedLink, setPickedLink] = useState<string>();
  const nodeAt = (id: string): Thing => nodes[Number(id)] as Thing;

  const { fitView } = useReactFlow();
  const extent = isPinned ? `${nodes.length}` : `${nodes.length} ${links.length}`;
  const width = useStore((flow) => flow.width);
  useEffect(() => void (extent && width && fitView(FIT)), [extent, width, fitView]);

  // React Flow looks at every card and link again for each prop that is new, so all of them are kept stable.
  const shown = useStableItems(
    useMemo(
      () =>
        cards.map((card, index): Card => {
          const isSelected = index === selected && !pickedLink;
          if (card.id === dragged?.id) return { ...card, selected: isSelected, position: dragged.position };
          return isSelected ? { ...card, selected: true } : card;
        }),
      [cards, selected, dragged, pickedLink],
    ),
  );
  const edges = useStableItems(
    useMemo(
      () => links.map((link): Edge => (link.id === pickedLink ? { ...link, selected: true } : link)),
      [links, pickedLink],
    ),
  );

  // The first move pins every node, or the rest would be laid out afresh around it.
  const moving = (id: string, to: XYPosition): Edit[] =>
    cards
      .filter((card) => card.id === id || !isPinned)
      .map((card) => ({
        path: [...nodeAt(card.id).path, 'position'],
        value: rounded(card.id === id ? to : card.position),
      }));

  const onNodesChange = useStableHandler((changes: NodeChange<Card>[]): void => {
    for (const change of changes) {
      if (change.type === 'select' && change.selected) {
        setPickedLink(undefined);
        onSelect(Number(change.id));
      }
      if (change.type !== 'position' || !change.position) continue;
      setDragged(change.dragging ? { id: change.id, position: change.position } : undefined);
      if (!change.dragging) edit(moving(change.id, change.position));
    }
  });
  const onNodeClick = useStableHandler((_: unknown, { id }: Card) => onSelect(Number(id)));
  const onEdgesChange = useStableHandler((changes: EdgeChange[]) => {
    for (const change of changes) if (change.type === 'select' && change.selected) setPickedLink(change.id);
  });
  const onPaneClick = useStableHandler(() => setPickedLink(undefined));
  const canLink = useStableHandler(
    ({ source, target }: Connection | Edge) =>
      source !== target &&
      !links.some((link) => [link.source, link.target].every((end) => end === source || end === target)),
  );
  const onConnect = useStableHandler(({ source, target }: Connection) =>
    edit(linking(data, nodeAt(source), nodeAt(target))),
  );

  // React Flow would delete what is selected, which Tab may have left far behind.
  const deleteFocused = ({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): void => {
    const { id } = (target as HTMLElement).dataset;
    if (!DELETE_KEYS.includes(key) || id === undefined) return;
    const link = links.find((each) => each.id === id);
    edit(link ? unlinking(data, shape, nodeAt(link.source), nodeAt(link.target)) : [{ path: nodeAt(id).path }]);
    setPickedLink(undefined);
    currentTarget.focus();
  };

  const add = (): void => {
    edit(addingNode(data, shape, nodes[selected], isPinned ? { ...freeSpot(cards, selected) } : undefined));
    onSelect(nodes.length);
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
        <div data-repeats>
          <Controls showInteractive={false} fitViewOptions={FIT} orientation="horizontal" />
        </div>
        <Panel position="top-left" className="row">
          <button type="button" className="button" disabled={nodes.length >= LIMITS.nodes} onClick={add}>
            <Plus className="icon" /> Add a node
          </button>
          {isPinned && (
            <button
              type="button"
              className="button"
              onClick={() => edit(nodes.map(({ path }) => ({ path: [...path, 'position'] })))}
            >
              <LayoutGrid className="icon" /> Tidy
            </button>
          )}
        </Panel>
        <Panel position="top-right">{children}</Panel>
      </ReactFlow>
    </section>
  );
}

function rounded({ x, y }: XYPosition): XYPosition {
  return { x: Math.round(x), y: Math.round(y) };
}

/** To the right of a card, and down until nothing is in the way. */
function freeSpot(cards: readonly Card[], beside: number): XYPosition {
  const { x = 0, y = 0 } = cards[beside]?.position ?? {};
  const spot = { x: x + CARD.width + 60, y };
  const isTaken = (): boolean =>
    cards.some(
      ({ position }) => Math.abs(position.x - spot.x) < CARD.width && Math.abs(position.y - spot.y) < CARD.height,
    );
  while (isTaken()) spot.y += CARD.height + 20;
  return rounded(spot);
}
