import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { actorAt } from '../../model/vocabulary.js';
import type { View } from '../../views/view.js';
import { storyOf } from '../log/story-of.js';
import { FACES } from './faces.js';
import type { Highlighted } from './queue.js';

/** What a banner may lie over, the best first. None of them holds the actions or the latest result. */
const PLACES = ['.panes', '.map', '.tv-set'];

/** Its words are drawn by the style sheet, since the log has them as text. */
export function Banner({ line, view }: { line: Highlighted; view: View }): ReactNode {
  const { highlight, secret } = line;
  const [word, still, moving] = FACES[highlight];
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (place.current ? layOverMap(place.current) : undefined), []);
  return (
    <div className="highlight" data-kind={highlight} data-far={view.seat === 'crew'}>
      <div ref={place} className="highlight-place">
        <div className="highlight-band">
          <svg viewBox="0 0 48 48" aria-hidden="true">
            <path d={still} />
            <path d={moving} pathLength={1} />
          </svg>
          <div
            data-word={highlight === 'last-round' ? `${word} ${view.clock.unit}` : word}
            data-story={`${secret ? 'Only you see this: ' : ''}${storyOf(line, actorAt(view.seat))}`}
          />
        </div>
      </div>
    </div>
  );
}

/** With no map in sight it has no size, and only the edge of the screen shows. Returns how to stop following the map. */
function layOverMap({ style }: HTMLElement): (() => void) | undefined {
  const map = PLACES.map((selector) => document.querySelector(selector)).find(Boolean);
  if (!map) return undefined;
  const observer = new ResizeObserver(() => {
    const box = map.getBoundingClientRect();
    for (const side of ['top', 'left', 'width', 'height'] as const) style[side] = `${box[side]}px`;
  });
  observer.observe(map);
  return () => observer.disconnect();
}
