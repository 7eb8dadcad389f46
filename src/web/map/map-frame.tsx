import './map.css';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { IconButton } from '../ui/icon-button.js';
import { type Plan, planMap } from './layout.js';
import type { Size } from './wires.js';

/** Below this, names get too small to read, so the map scrolls instead. */
const SMALLEST_SCALE = 0.72;
const SMALLEST_FULL_SCALE = 0.8;
const LARGEST_SCALE = { afar: 1.9, near: 1.15 };
const ROOMY_HEIGHT = 180;
/** Width over height. */
const WIDEST_UPRIGHT = 1.3;

/** A card's size with all that it has to show, and with the least. */
export interface CardSizes<Node> {
  full(node: Node): Size;
  brief(node: Node): Size;
}

interface MapFrameProps<Node, Link> {
  /** What it is called, such as `Map`. */
  readonly label: string;
  readonly nodes: readonly Node[];
  readonly links: readonly Link[];
  readonly sizes: CardSizes<Node>;
  /** The node that is kept in sight. */
  readonly focus?: Node;
  /** On a TV, where nobody can scroll. */
  readonly fromAfar?: boolean;
  children(plan: Plan<Node, Link>, fit: { readonly brief: boolean; readonly zoom: number }): ReactNode;
}

/** Lays out cards and their wires to suit the room that it is given, as the `map` area of a grid. */
export function MapFrame<
  Node extends { readonly id: string },
  Link extends { readonly from: string; readonly to: string },
>({ label, nodes, links, sizes, focus, fromAfar = false, children }: MapFrameProps<Node, Link>): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  const [whole, setWhole] = useState(fromAfar);

  useEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => setRoom({ width: element.offsetWidth, height: element.offsetHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const { plan, brief } = useMemo(() => {
    const isRoomy = room.height >= ROOMY_HEIGHT;
    const isUpright = room.width < room.height * WIDEST_UPRIGHT;
    const planned = (sizeOf: (node: Node) => Size, turnsBelow: number): Plan<Node, Link> => {
      const across = planMap(nodes, links, sizeOf);
      const down = isRoomy && scaleToFit(across, room) < turnsBelow && planMap(nodes, links, sizeOf, 'TB');
      return down && scaleToFit(down, room) > scaleToFit(across, room) ? down : across;
    };
    // An upright frame takes whichever way is larger. A wide one turns only a chain that would not fit otherwise.
    const full = isRoomy && planned(sizes.full, isUpright ? Infinity : 0);
    if (full && scaleToFit(full, room) >= SMALLEST_FULL_SCALE) return { plan: full, brief: false };
    return { plan: planned(sizes.brief, isUpright ? Infinity : SMALLEST_SCALE), brief: true };
  }, [nodes, links, sizes, room]);
  const largest = fromAfar ? LARGEST_SCALE.afar : brief ? 1 : LARGEST_SCALE.near;
  const fit = Math.min(largest, scaleToFit(plan, room));
  const zoom = whole && fit > 0 ? fit : Math.max(SMALLEST_SCALE, fit);

  const box = plan.boxes.find(({ node }) => node === focus)?.box;
  const left = box && (box.left + box.width / 2) * zoom - room.width / 2;
  const top = box && (box.top + box.height / 2) * zoom - room.height / 2;
  useEffect(() => void frame.current?.scrollTo({ left, top }), [left, top]);

  return (
    <>
      <section ref={frame} className="map" aria-label={label}>
        {children(plan, { brief, zoom })}
      </section>
      {fit < SMALLEST_SCALE && (
        <IconButton
          icon={whole ? ZoomIn : ZoomOut}
          className="map-zoom"
          label={whole ? 'Zoom in' : `Show the whole ${label.toLowerCase()}`}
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
