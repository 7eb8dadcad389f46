import './laptop.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Seat } from '../../model/vocabulary.js';
import { BorrowedSeat } from '../table/screen.js';
import { Confirm } from '../ui/sheet.js';
import { useLook } from '../ui/theme.js';
import { firstPlayer, type GmTable, nameAt, playersAt } from './players.js';
import { type GmSeat, PlayersSheet } from './players-sheet.js';
import { TurnBar } from './turn-bar.js';
import type { Turns } from './use-turns.js';

interface TakingTurnsProps {
  readonly gm: GmSeat;
  readonly gmScreen: ReactNode;
  readonly turns: Turns;
  /** With nothing, the GM has the window back. */
  onChange(turns?: Turns): void;
}

/** One seat at a time. It changes hands only at a press, so that whoever has moved can read what came of it. */
export function TakingTurns({ gm, gmScreen, turns, onChange }: TakingTurnsProps): ReactNode {
  // Not stored, since anyone may be at the laptop after a reload.
  const [takenBy, setTakenBy] = useState<Seat>();
  const [sheet, setSheet] = useState<'players' | 'stop'>();
  const players = playersAt(gm);
  // A character can leave, or be handed to the autopilot, while their player has the laptop.
  const isGone = turns.seat !== 'gm' && !players.some(({ seat }) => seat === turns.seat);
  const seat = isGone ? firstPlayer(gm) : turns.seat;
  const player = players.find((one) => one.seat === seat);
  const isAlone = turns.isOnePerson || (players.length === 1 && !isGone);
  const isCovered = takenBy !== seat && !(player && isAlone);

  // A second player's arrival must not cover the screen of the first.
  if (!isCovered && takenBy !== seat) setTakenBy(seat);

  const passTo = (next: Seat): void => {
    if (next !== seat) setTakenBy(undefined);
    onChange({ ...turns, seat: next });
  };
  const take = (): void => {
    passTo(seat);
    setTakenBy(seat);
  };
  const stop = (): void => (player || isCovered ? setSheet('stop') : onChange());
  const screen = player ? <BorrowedSeat key={player.secret} secret={player.secret} /> : gmScreen;

  return (
    <div className="taking-turns">
      {isCovered ? <PassCard key={seat} gm={gm} seat={seat} onTake={take} /> : screen}
      <TurnBar
        gm={gm}
        seat={seat}
        isCovered={isCovered}
        isAlone={isAlone}
        onPass={passTo}
        onPlayers={() => setSheet('players')}
        onStop={stop}
      />
      {sheet === 'players' && (
        <PlayersSheet
          gm={gm}
          isOnePerson={turns.isOnePerson}
          onOnePerson={(isOnePerson) => onChange({ ...turns, isOnePerson })}
          onClose={() => setSheet(undefined)}
        />
      )}
      {sheet === 'stop' && (
        <Confirm
          title="Go back to the GM's screen?"
          verb="I am the GM"
          onClose={() => setSheet(undefined)}
          onConfirm={() => onChange()}
        >
          <p>It shows every secret, so the players should look away. The run stays as it is, and so does the TV.</p>
        </Confirm>
      )}
    </div>
  );
}

/** Stands in place of a seat, which is not even fetched until its player has the laptop. */
function PassCard({ gm, seat, onTake }: { gm: GmTable; seat: Seat; onTake(): void }): ReactNode {
  const { title, ruleset } = gm.view;
  const name = nameAt(gm, seat);
  const button = useRef<HTMLButtonElement>(null);
  useLook(ruleset);
  useEffect(() => button.current?.focus(), []);
  return (
    <main className="pass-card">
      <title>{`${title} · Paydata`}</title>
      <p className="eyebrow accent">{title}</p>
      <h1>Pass the laptop to {name}</h1>
      <p className="muted">
        {seat === 'gm'
          ? "The GM's screen shows every secret, so the players should look away."
          : `The next screen may show what only ${name} knows.`}
      </p>
      <button ref={button} type="button" className="button primary" onClick={onTake}>
        I am {name}
      </button>
    </main>
  );
}
