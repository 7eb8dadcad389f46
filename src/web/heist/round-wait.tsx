import type { ReactNode } from 'react';
import { hackerAt } from '../../model/vocabulary.js';
import type { HeistView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import { awaitedText } from '../../views/waiting.js';
import { CrewList } from './crew-list.js';
import { OwnResult } from './own-result.js';
import { Errands, undoneText } from './round-line.js';

/** For a player who has nothing to choose: whom the round waits for, and what came of their own move. */
export function RoundWait({ view, heist }: { view: View; heist: HeistView }): ReactNode {
  const { chosen, latest } = heist;
  const undone = undoneText(view);
  return (
    <div className="stack round-wait">
      <div role="status">
        <h2>Waiting for {chosen ? view.awaiting?.name : awaitedText(view)}…</h2>
        {chosen && (
          <p>
            <strong className="accent">{chosen}</strong> is queued. It happens as soon as they have answered.
          </p>
        )}
        {undone && <p>{undone}</p>}
      </div>
      {hackerAt(view.seat) && (
        <p>
          <Errands view={view} />
        </p>
      )}
      {!chosen && latest.length > 0 && (
        <section className="stack tight">
          <h2 className="eyebrow">Your move</h2>
          <OwnResult lines={latest} seat={view.seat} />
        </section>
      )}
      <CrewList heist={heist} />
    </div>
  );
}
