import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type BestMove, bestMoveAt, type Review } from '../../forecast/review.js';
import { BEST_MOVE_NOTE, bestMoveText, chanceText, decisionText } from '../../forecast/review-words.js';
import type { Decision, DecisionRecord } from '../../views/decisions.js';
import { workers } from '../forecast/workers.js';
import { Sheet } from '../ui/sheet.js';
import { useTask } from '../ui/use-task.js';
import { ChanceChart } from './chance-chart.js';

interface StepsSheetProps {
  readonly record: DecisionRecord;
  readonly review: Review;
  onClose(): void;
}

/** Every decision with its chance, and the best move at the one that is picked: at first, the turning point. */
export function StepsSheet({ record, review, onClose }: StepsSheetProps): ReactNode {
  const [picked, setPicked] = useState(review.turningPoint?.place ?? 0);
  return (
    <Sheet title="The best move" onClose={onClose}>
      <ChanceChart record={record} review={review} marked={picked} />
      <Verdict key={picked} record={record} place={picked} />
      <fieldset className="decisions small">
        <legend className="eyebrow">Each decision, and the chance before it</legend>
        {review.chances.map((chance, place) => {
          const decision = record.decisions[place] as Decision;
          return (
            <label key={place} ref={place === picked ? bringIntoSight : undefined}>
              <input type="radio" name="decision" checked={place === picked} onChange={() => setPicked(place)} />
              <span className="muted">{`${record.unit} ${decision.round}`}</span>
              <span className="grow">
                {decisionText(decision)}
                {decision.asked && <span className="muted asked">{decision.asked}</span>}
              </span>
              <span className="number">{chanceText(chance)}</span>
            </label>
          );
        })}
      </fieldset>
      <p className="muted small">{BEST_MOVE_NOTE}</p>
    </Sheet>
  );
}

function bringIntoSight(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

function Verdict({ record, place }: { record: DecisionRecord; place: number }): ReactNode {
  const { start, result, failure } = useTask<BestMove>();
  const begin = useEffectEvent(() => start(({ signal }) => bestMoveAt(record, place, { workers: workers(), signal })));
  useEffect(() => begin(), []);
  return (
    <p className={failure ? 'best-move bad' : 'best-move'} role="status">
      {failure ?? (result ? bestMoveText(record.decisions[place] as Decision, result) : 'Trying each move…')}
    </p>
  );
}
