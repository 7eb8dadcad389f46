import { isEqual } from 'es-toolkit';
import { useEffect, useState } from 'react';
import { type Review, reviewRun } from '../../forecast/review.js';
import type { DecisionRecord } from '../../views/decisions.js';
import { fewerWorkers } from '../forecast/workers.js';

interface Reviewing {
  /** As far as it has got. */
  readonly review: Review;
  readonly isDone?: boolean;
  readonly failure?: string;
}

/** The debrief is drawn anew after each downtime task, which should not cost the forecasts again. */
let latest: { readonly record: DecisionRecord; readonly review: Review } | undefined;

export function useReview(record: DecisionRecord): Reviewing {
  const [now, setNow] = useState<Reviewing>({ review: { chances: [] } });
  useEffect(() => {
    if (latest && isEqual(latest.record, record)) return setNow({ review: latest.review, isDone: true });
    const cancel = new AbortController();
    const { signal } = cancel;
    reviewRun(record, { workers: fewerWorkers(), signal }, (chances) => setNow({ review: { chances } })).then(
      (review) => {
        latest = { record, review };
        setNow({ review, isDone: true });
      },
      ({ message }: Error) => signal.aborted || setNow(({ review }) => ({ review, failure: message })),
    );
    return () => cancel.abort();
  }, [record]);
  return now;
}
