import { ArrowRight, LogOut, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '../../model/vocabulary.js';
import { IconButton } from '../ui/icon-button.js';
import { dueSeats, type GmTable, nameAt, playersAt } from './players.js';

interface TurnBarProps {
  readonly gm: GmTable;
  readonly seat: Seat;
  readonly isCovered: boolean;
  /** Every player's seat is the same person's. */
  readonly isAlone: boolean;
  onPass(seat: Seat): void;
  onPlayers(): void;
  onStop(): void;
}

/** Under every seat: who has the laptop, and who needs it next. */
export function TurnBar(props: TurnBarProps): ReactNode {
  const { gm, seat: current, isCovered, onPass, onPlayers, onStop } = props;
  const due = dueSeats(gm);
  const seats = [...playersAt(gm), { seat: 'gm', name: 'GM' } as const];
  return (
    <nav className="turn-bar" aria-label="Taking turns">
      <div className="turn-seats">
        {seats.map(({ seat, name }) => (
          <button
            key={seat}
            type="button"
            className="button"
            aria-current={seat === current}
            onClick={() => onPass(seat)}
          >
            {name}
            {due.includes(seat) && <span className="due" role="img" aria-label="has to choose" />}
          </button>
        ))}
      </div>
      {/* A seat announces its own move. */}
      <div className="turn-next" role="status" aria-live={due[0] === current ? 'off' : undefined}>
        {!isCovered && <Next {...props} />}
      </div>
      <div className="turn-options">
        <button type="button" className="button quiet" onClick={onPlayers}>
          <Users className="icon" /> <span className="wide-label">Players and TV</span>
        </button>
        <IconButton icon={LogOut} className="quiet" label="Stop taking turns" onClick={onStop} />
      </div>
    </nav>
  );
}

function Next({ gm, seat, isAlone, onPass, onStop }: TurnBarProps): ReactNode {
  const due = dueSeats(gm);
  const [next] = due;
  if (!next) {
    return (
      <>
        <p>The run is over.</p>
        <button type="button" className="button primary" onClick={onStop}>
          {seat === 'gm' ? 'End the turns' : "Back to the GM's screen"}
        </button>
      </>
    );
  }
  const name = nameAt(gm, next);
  // While a prompt is open, the others can only queue a move behind it.
  const isOwnTurn = seat === next || (due.includes(seat) && next !== 'gm' && !gm.view.prompt);
  if (isOwnTurn) return <p className="muted">Your turn, {seat === 'gm' ? 'GM' : nameAt(gm, seat)}.</p>;
  const isSamePerson = isAlone && next !== 'gm' && seat !== 'gm';
  return (
    <>
      <p>{next === 'gm' ? 'The GM is needed.' : `${name} is next.`}</p>
      <button type="button" className="button primary" onClick={() => onPass(next)}>
        {isSamePerson ? 'Go on as' : 'Pass to'} {name} <ArrowRight className="icon" />
      </button>
    </>
  );
}
