import { lowerFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { RollCard } from '../log/roll-card.js';
import { storyOf } from '../log/story-of.js';
import type { Latest, Placed } from './latest.js';

/** A roll as it lands, and what came of it. */
export function Spotlight({ thrown }: { thrown: NonNullable<Latest['thrown']> }): ReactNode {
  const { place, roll, against, outcome } = thrown;
  const verdict = against ? `${roll.verdict} against ${lowerFirst(against.verdict)}` : roll.verdict;
  return (
    <section key={place} className="tv-spotlight" aria-label="The latest" data-tone={roll.tone}>
      <RollCard roll={{ ...roll, verdict }} />
      {outcome && <p className="tv-outcome tv-clamped">{storyOf(outcome)}</p>}
    </section>
  );
}

/** The end of the story. Older lines fade out at the top, and keep a quote only if they lead up to it. */
export function RecentLines({ lines, note }: { lines: readonly Placed[]; note?: string }): ReactNode {
  return (
    <div className="tv-lines" role="log" aria-live="off" aria-label="The last lines">
      {lines.map(({ line, place }, index) => (
        <p key={place} className={`tv-clamped ${line.tone ?? ''}`}>
          {storyOf(line)} {line.quote && (index === lines.length - 1 || line.text.endsWith(':')) && <q>{line.quote}</q>}
        </p>
      ))}
      {note && <p className="accent">{note}</p>}
    </div>
  );
}
