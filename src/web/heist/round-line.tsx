import './heist.css';
import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { hackerAt, isCrew } from '../../model/vocabulary.js';
import { listed } from '../../model/words.js';
import type { HeistView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import { awaitedText, isOwnMove } from '../../views/waiting.js';
import type { Send } from '../table/use-table.js';
import { OwnResultButton } from './own-result.js';

interface RoundLineProps {
  readonly view: View;
  readonly send: Send;
}

/** What a seat most needs to know as it chooses, in a space that does not grow. */
export function RoundLine({ view, send }: RoundLineProps): ReactNode {
  const { heist, seat } = view;
  if (!heist) return null;
  if (seat === 'gm') return <GmLine view={view} heist={heist} send={send} />;
  const order = orderOf(view, heist);
  const news = undoneText(view) ?? (order && `${order}. The rounds go on without you, unless you act.`);
  if (news) {
    return (
      <div className="player-lines">
        <p className="round-words" role="status">
          {news}
        </p>
      </div>
    );
  }
  return (
    <div className="player-lines">
      {heist.latest.length > 0 ? (
        <OwnResultButton lines={heist.latest} seat={seat} />
      ) : (
        isCrew(seat) && <p className="round-words muted">One action a round, whenever you like.</p>
      )}
      <p className="round-words" role="status">
        {isCrew(seat) ? (
          <>
            <strong className="accent">Your part:</strong> {heist.part}
          </>
        ) : (
          <Errands view={view} />
        )}
      </p>
    </div>
  );
}

/** The seat's own standing order, in words. */
function orderOf({ seat, hackers }: View, { crew, standingBy }: HeistView): string | undefined {
  const hacker = hackers.find(({ id }) => id === hackerAt(seat));
  if (hacker) return standingBy?.includes(hacker.name) ? 'Waiting for the crew' : undefined;
  return crew.find((member) => member.seat === seat)?.order;
}

function GmLine({ view, heist, send }: RoundLineProps & { readonly heist: HeistView }): ReactNode {
  const { awaiting } = view;
  const late = heist.crew.filter(({ seated, status }) => seated && status === 'choosing').map(({ name }) => name);
  const isForPlayer = [...view.hackers, ...heist.crew].some(({ name }) => name === awaiting?.name);
  return (
    <>
      {/* The GM's own call is announced with the lines that led to it. */}
      <p className="round-words" role="status" aria-live={isOwnMove(view) && !heist.undone ? 'off' : undefined}>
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
      <strong className="accent">Stay in.</strong> {heist.part ?? 'The crew will need you again.'}
    </>
  ) : (
    <span className="muted">The crew needs nothing from you now.</span>
  );
}
