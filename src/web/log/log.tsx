import { SeatLogContext } from './seat-log.js';
import './log.css';
import { EyeOff, Lock } from 'lucide-react';
import { memo, type ReactNode, use, useEffect, useRef } from 'react';
import { headingOf, type Line } from '../../model/log.js';
import type { SeatLine } from '../../views/earlier-runs.js';
import { RollCard } from './roll-card.js';

interface LogProps {
  readonly lines: readonly Line[];
  /** What a round is called. */
  readonly unit: string;
  readonly preface: ReactNode;
  /** Nothing more will come, so it is read from the top. */
  readonly isFinished?: boolean;
}

export function Log({ lines, unit, preface, isFinished }: LogProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const { from, runStart = 0, fetchFrom } = use(SeatLogContext);
  const first = isFinished ? 0 : Math.max(from, runStart);
  const newest = lines.at(-1);

  // The newest line stays in sight, also when the actions below change how much room there is.
  useEffect(() => {
    const element = frame.current;
    if (!element || isFinished || !newest) return;
    const observer = new ResizeObserver(() => element.scrollTo({ top: element.scrollHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, [newest, isFinished]);

  const showAll = (): void => {
    fetchFrom(runStart);
    frame.current?.focus();
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <div ref={frame} className="log" role="log" aria-live="off" aria-label="Log" tabIndex={0}>
      {preface}
      {first > runStart && (
        <button type="button" className="button" onClick={showAll}>
          Show the log from the start
        </button>
      )}
      {lines.map((line, place) => (
        <Entry
          key={first + place}
          line={line}
          heading={
            place > 0 && headingOf(line, unit) === headingOf(lines[place - 1] as Line, unit)
              ? undefined
              : headingOf(line, unit)
          }
        />
      ))}
    </div>
  );
}

const Entry = memo(function Entry({ line, heading }: { line: SeatLine; heading?: string }): ReactNode {
  const { text, tone, quote, roll, secret, private: isPrivate, toldTo } = line;
  return (
    <>
      {heading && <p className="eyebrow round">{heading}</p>}
      <div className="entry" data-secret={secret} data-private={isPrivate}>
        {secret && (
          <p className="secret muted">
            <EyeOff className="icon" /> Only you see this
          </p>
        )}
        {isPrivate && (
          <p className="private accent">
            <Lock className="icon" /> {toldTo ? `Private, to ${toldTo}` : 'Private'}
          </p>
        )}
        {roll ? <RollCard roll={roll} /> : <p className={tone}>{text}</p>}
        {quote && <blockquote className="quote">{quote}</blockquote>}
      </div>
    </>
  );
});
