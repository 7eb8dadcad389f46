import './map.css';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { View } from '../../views/view.js';
import { IconButton } from '../ui/icon-button.js';
import { type Plan, planMap } from './layout.js';
import { briefSize, fullSize, NodeCard } from './node-card.js';
import { NodeSheet } from './node-sheet.js';
import type { Size } from './wires.js';

/** Below this, names get too small to read, so the map scrolls instead. */
const SMALLEST_SCALE = 0.72;
const SMALLEST_FULL_SCALE = 0.8;
const LARGEST_SCALE = { crew: 1.9, others: 1.15 };
const ROOMY_HEIGHT = 220;

export function NetworkMap({ view: { nodes, links, seat } }: { view: View }): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  const [whole, setWhole] = useState(seat === 'crew');
  const [selected, setSelected] = useState<string>();

  useEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => setRoom({ width: element.offsetWidth, height: element.offsetHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const { plan, brief } = useMemo(() => {
    const full = room.height >= ROOMY_HEIGHT ? planMap(nodes, links, fullSize) : undefined;
    if (full && scaleToFit(full, room) >= SMALLEST_FULL_SCALE) return { plan: full, brief: false };
    const across = planMap(nodes, links, briefSize);
    // A long chain that is too wide for its frame may still fit from top to bottom.
    const down = full && scaleToFit(across, room) < SMALLEST_SCALE && planMap(nodes, links, briefSize, 'TB');
    return { plan: down && scaleToFit(down, room) > scaleToFit(across, room) ? down : across, brief: true };
  }, [nodes, links, room]);
  const largest = seat === 'crew' ? LARGEST_SCALE.crew : brief ? 1 : LARGEST_SCALE.others;
  const fit = Math.min(largest, scaleToFit(plan, room));
  const zoom = whole && fit > 0 ? fit : Math.max(SMALLEST_SCALE, fit);

  const focus = plan.boxes.findLast(({ node }) => node.occupants.length > 0)?.box;
  const left = focus && (focus.left + focus.width / 2) * zoom - room.width / 2;
  const top = focus && (focus.top + focus.height / 2) * zoom - room.height / 2;
  useEffect(() => void frame.current?.scrollTo({ left, top }), [left, top]);

  const opened = nodes.find(({ id }) => id === selected);
  return (
    <>
      <section ref={frame} className="map" aria-label="Map">
        {nodes.length === 0 ? (
          <p className="muted small">The map fills in as the hacker finds things.</p>
        ) : (
          <div className="map-plan" style={{ width: plan.width, height: plan.height, zoom }}>
            <svg width={plan.width} height={plan.height} aria-hidden="true">
              {plan.wires.map(({ link, path }) => (
                <path key={`${link.from} ${link.to}`} d={path} data-undiscovered={link.undiscovered} />
              ))}
            </svg>
            {plan.boxes.map(({ node, box }) => (
              <NodeCard key={node.id} node={node} box={box} brief={brief} onOpen={() => setSelected(node.id)} />
            ))}
          </div>
        )}
        {opened && <NodeSheet node={opened} nodes={nodes} links={links} onClose={() => setSelected(undefined)} />}
      </section>
      {fit < SMALLEST_SCALE && (
        <IconButton
          icon={whole ? ZoomIn : ZoomOut}
          className="map-zoom"
          label={whole ? 'Zoom in' : 'Show the whole map'}
          onClick={() => setWhole(!whole)}
        />
      )}
    </>
  );
}

/** A pixel is kept spare, so that rounding brings no scroll bar. */
function scaleToFit(plan: Plan, room: Size): number {
  return Math.min((room.width - 1) / plan.width, (room.height - 1) / plan.height);
}
