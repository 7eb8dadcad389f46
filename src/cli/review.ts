import { availableParallelism } from 'node:os';
import { bestMoveAt, type Forecasters, type Review, reviewRun } from '../forecast/review.js';
import { BEST_MOVE_NOTE, bestMoveText, chanceText, decisionText, turningPointText } from '../forecast/review-words.js';
import { oneLine } from '../model/words.js';
import type { Run } from '../run/run.js';
import { type Decision, type DecisionRecord, decisionsOf } from '../views/decisions.js';
import { columns } from './output.js';
import { withProgress } from './progress.js';
import { pick, showMessage, showNote } from './terminal.js';
import { withWorkers } from './workers.js';

/** The forecasts are small, so more would spend their time on starting. */
const MOST_THREADS = 2;

const BAR_WIDTH = 10;

/** The chance of winning step by step, and then the best move at any decision that is picked. */
export function showReview(run: Run): Promise<undefined> {
  const record = decisionsOf(run);
  return withWorkers(Math.min(MOST_THREADS, availableParallelism()), async (workers) => {
    const review = await withProgress('Looking back', (report) =>
      reviewRun(record, { workers }, ({ length }) => report(length / record.decisions.length)),
    );
    showNote('The chance of winning', reviewText(record, review));
    if (record.decisions.length > 0) await offerBestMoves(record, review, { workers });
    return undefined;
  });
}

function reviewText(record: DecisionRecord, review: Review): string {
  const rows = review.chances.map((chance, place) => {
    const decision = record.decisions[place] as Decision;
    const bar = '█'.repeat(Math.round(chance.probability * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    return [bar, chanceText(chance), `${record.unit} ${decision.round}`, decisionText(decision)];
  });
  return [...columns(rows, [1]), oneLine(turningPointText(record, review))].join('\n');
}

async function offerBestMoves(
  record: DecisionRecord,
  { turningPoint }: Review,
  forecasters: Forecasters,
): Promise<void> {
  const items = [
    { label: 'Back', value: undefined },
    ...(turningPoint ? [{ label: 'At the turning point', value: turningPoint.place }] : []),
    ...record.decisions.map((decision, value) => ({
      label: `${record.unit} ${decision.round} · ${decisionText(decision)}`,
      value,
    })),
  ];
  for (;;) {
    const place = await pick('What was the best move?', items);
    if (place === undefined) return;
    const best = await withProgress('Trying each move', () => bestMoveAt(record, place, forecasters));
    showMessage(`${oneLine(bestMoveText(record.decisions[place] as Decision, best))}\n${BEST_MOVE_NOTE}`);
  }
}
