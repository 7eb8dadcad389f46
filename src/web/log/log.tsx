import { SeatLogContext } from './seat-log.js';
import './log.css';
import { type ReactNode, use, useEffect, useMemo, useRef } from 'react';
import type { Line } from '../../model/log.js';
import { entriesOf, latestIn } from './entries.js';
import { Entries } from './log-entry.js';
import { foldRepeats } from './repeats.js';

interface LogProps {
  readonly lines: readonly Line[];
  /** What a round is called. */
  readonly unit: string;
  readonly preface: ReactNode;
  /** Nothing more will come, so it is read from the top. */
  readonly isFinished?: boolean;
  /** The reader's own character. */
  readonly actor?: string;
  /** There is room for little, so the latest result is large and stands at the top. */
  readonly showsLatest?: boolean;
}

export function Log({ lines, unit, preface, isFinished, actor, showsLatest }: LogProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const { from, runStart = 0, arrivedFrom, fetchFrom } = use(SeatLogContext);
  const first = isFinished ? 0 : Math.max(from, runStart);
  const entries = useMemo(() => foldRepeats(entriesOf(lines, first)), [lines, first]);
  const latest = showsLatest ? latestIn(entries, arrivedFrom) : undefined;
  const newest = lines.at(-1);

  // The news stays in sight, also when the room for it changes.
  useEffect(() => {
    const element = frame.current;
    if (!element || isFinished || !newest) return;
    const observer = new ResizeObserver(() => {
      const start = element.querySelector<HTMLElement>('[data-latest]')?.offsetTop ?? 0;
      element.scrollTo({ top: showsLatest ? start : element.scrollHeight });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [newest, isFinished, showsLatest]);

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
      <Entries entries={entries} unit={unit} actor={actor} latest={latest} />
    </div>
  );
}
