import './heist.css';
import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { hackerAt, isCrew } from '../../model/vocabulary.js';
import { listed } from '../../model/words.js';
import type { HeistView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import { awaitedText } from '../../views/waiting.js';
import type { Send } from '../table/use-table.js';

/** What a seat most needs to know as it chooses, in two lines at most. */
export function RoundLine({ view, send }: { view: View; send: Send }): ReactNode {
  const { heist, seat, awaiting } = view;
  if (!heist) return null;
  if (seat !== 'gm') {
    return (
      <p className="round-words" role="status">
        {undoneText(view) ?? (isCrew(seat) ? <OwnNews heist={heist} seat={seat} /> : <Errands view={view} />)}
      </p>
    );
  }
  const late = heist.crew.filter(({ seated, status }) => seated && status === 'choosing').map(({ name }) => name);
  const isForPlayer = [...view.hackers, ...heist.crew].some(({ name }) => name === awaiting?.name);
  return (
    <>
      <p className="round-words" role="status">
        {undoneText(view)} <strong>Waiting for {awaitedText(view)}.</strong>{' '}
        {isForPlayer && <span className="muted">Below, you act for {awaiting?.name}.</span>}
      </p>
      {late.length > 0 && (
        <button
          type="button"
          className="button skip"
          title={`${listed(late)} will wait this round`}
          onClick={() => send({ type: 'skip' })}
        >
          <SkipForward className="icon" /> Skip {late.length > 2 ? 'the crew' : listed(late)}
        </button>
      )}
    </>
  );
}

export function undoneText({ heist, seat }: View): string | undefined {
  if (!heist?.undone) return undefined;
  return seat === 'gm' ? `Took back ${heist.undone}'s step.` : `The GM took back ${heist.undone}'s step.`;
}

function OwnNews({ heist: { crew, latest }, seat }: { heist: HeistView; seat: string }): ReactNode {
  const order = crew.find((member) => member.seat === seat)?.order;
  if (order) return `${order}. The rounds go on by themselves, unless you act.`;
  if (latest.length === 0) return <span className="muted">One action a round, whenever you like.</span>;
  const roll = latest.findLast((line) => line.roll)?.roll;
  return (
    <>
      <span className="muted">Last:</span> {roll && <strong className={roll.tone}>{roll.verdict}. </strong>}
      {latest.flatMap((line) => (line.roll ? [] : line.text)).join(' ')}
    </>
  );
}

/** What the crew needs of a hacker who is still in. */
export function Errands({ view: { heist, hackers, seat } }: { view: View }): ReactNode {
  if (!heist || hackers.some(({ id, exit }) => exit && id === hackerAt(seat))) return null;
  if (heist.errands.length > 0) {
    return (
      <>
        <strong className="accent">Needed now:</strong> {heist.errands.join(' · ')}
      </>
    );
  }
  return heist.needsHackers ? (
    <>
      <strong className="accent">Stay in.</strong> The crew will need you again.
    </>
  ) : (
    <span className="muted">The crew needs nothing from you now.</span>
  );
}
