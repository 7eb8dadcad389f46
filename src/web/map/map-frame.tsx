import './map.css';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { IconButton } from '../ui/icon-button.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { acrossTheRoom, type CardSizes, type Fit, fitMap, IN_HAND, zoomToFit } from './fit.js';
import type { Size } from './wires.js';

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
  /** What stands along its top edge. A TV has a place of its own for that. */
  readonly edge?: ReactNode;
  children(fit: Fit<Node, Link>): ReactNode;
}

/** Lays out cards and their wires to suit the room that it is given, as the `map` area of a grid. */
export function MapFrame<
  Node extends { readonly id: string },
  Link extends { readonly from: string; readonly to: string },
>({ label, nodes, links, sizes, focus, fromAfar = false, edge, children }: MapFrameProps<Node, Link>): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const [room, setRoom] = useState<Size>();
  const [whole, setWhole] = useState(false);
  const isTv = !useIsNarrow() && fromAfar;

  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = (): void => {
      const { offsetWidth: width, offsetHeight: height } = element;
      setRoom(width > 1 && height > 1 ? { width, height } : undefined);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const fit = useMemo(
    () => room && fitMap(nodes, links, sizes, room, isTv ? acrossTheRoom(innerWidth) : IN_HAND),
    [nodes, links, sizes, room, isTv],
  );
  const wholeZoom = fit && room ? zoomToFit(fit.plan, room) : Infinity;
  const isTall = fit !== undefined && wholeZoom < fit.zoom;
  const shown = isTall && whole ? { ...fit, zoom: wholeZoom } : fit;

  const box = fit?.plan.boxes.find(({ node }) => node === focus)?.box;
  const top = box && shown && room && (box.top + box.height / 2) * shown.zoom - room.height / 2;
  useEffect(() => void frame.current?.scrollTo({ top }), [top]);

  return (
    <div className="map-frame">
      {!isTv && edge}
      <section ref={frame} className="map" aria-label={label} data-detail={fit?.detail}>
        {shown && children(shown)}
      </section>
      {isTall && (
        <IconButton
          icon={whole ? ZoomIn : ZoomOut}
          className="map-zoom"
          label={whole ? 'Zoom in' : `Show the whole ${label.toLowerCase()}`}
          onClick={() => setWhole(!whole)}
        />
      )}
    </div>
  );
}
