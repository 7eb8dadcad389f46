import { useEffect, useRef, useState } from 'react';
import type { TuningOptions } from '../../prep/tuning/tune.js';
import { workers } from '../forecast/workers.js';

export interface Task<Result> {
  /** From 0 to 1, while it is at work. */
  readonly progress?: number;
  readonly result?: Result;
  readonly failure?: string;
  start(work: (options: TuningOptions) => Promise<Result>): void;
  /** Stops it, and forgets its result. */
  drop(): void;
}

/** Long work on the page's workers. Starting again, or leaving, cancels what is under way. */
export function useTask<Result>(): Task<Result> {
  const [now, setNow] = useState<Omit<Task<Result>, 'start' | 'drop'>>({});
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const drop = (): void => {
    running.current?.abort();
    setNow({});
  };
  const start: Task<Result>['start'] = (work) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const report = (news: typeof now): void => void (signal.aborted || setNow(news));
    report({ progress: 0 });
    work({ workers: workers(), signal, onProgress: (progress) => report({ progress }) }).then(
      (result) => report({ result }),
      ({ message }: Error) => report({ failure: message }),
    );
  };
  return { ...now, start, drop };
}
