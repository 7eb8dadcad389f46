import './review.css';
import { type ReactNode, useState } from 'react';
import { turningPointText } from '../../forecast/review-words.js';
import type { DecisionRecord } from '../../views/decisions.js';
import { useGm } from '../api.js';
import { useTicket } from '../links.js';
import type { Send } from '../table/use-table.js';
import { Pending } from '../ui/notice.js';
import { useLoaded } from '../ui/use-loaded.js';
import { ChanceChart } from './chance-chart.js';
import { StepsSheet } from './steps-sheet.js';
import { useReview } from './use-review.js';

/** The GM's part of a debrief. The snapshots that it is worked out from never leave the GM's page. */
export function RunReview({ send }: { send: Send }): ReactNode {
  const gm = useGm();
  const { table = '' } = useTicket();
  const loaded = useLoaded(() => gm.decisions(table));
  const record = loaded.value;
  if (record?.decisions.length === 0) return null;
  return (
    <section className="stack review">
      <h3 className="eyebrow">The chance of winning</h3>
      {record ? <Chances record={record} send={send} /> : <Pending loaded={loaded}>Looking back…</Pending>}
    </section>
  );
}

function Chances({ record, send }: { record: DecisionRecord; send: Send }): ReactNode {
  const { review, isDone, failure } = useReview(record);
  const [isOpen, setOpen] = useState(false);
  const show = (): void => void send({ type: 'narrate', text: turningPointText(record, review, 'table') });
  return (
    <div className="chances">
      <ChanceChart record={record} review={review} marked={review.turningPoint?.place} />
      <div className="stack tight">
        <p className={failure && 'bad'} aria-live="polite">
          {failure ?? (isDone ? turningPointText(record, review) : 'Looking back…')}
        </p>
        <div className="row small">
          <button type="button" className="button" disabled={!isDone} onClick={() => setOpen(true)}>
            What was the best move?
          </button>
          <button type="button" className="button" disabled={!isDone} onClick={show}>
            Share the turning point
          </button>
        </div>
      </div>
      {isOpen && <StepsSheet record={record} review={review} onClose={() => setOpen(false)} />}
    </div>
  );
}
