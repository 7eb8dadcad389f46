import './laptop.css';
import { Tv } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listed } from '../../model/words.js';
import { invitationLink } from '../links.js';
import type { Send } from '../table/use-table.js';
import { Sheet } from '../ui/sheet.js';
import { firstPlayer, type GmTable, playersAt } from './players.js';
import type { Turns } from './use-turns.js';

export type GmSeat = GmTable & { readonly send: Send };

export interface StartProps {
  readonly gm: GmSeat;
  onStart(turns: Turns): void;
  onClose(): void;
}

export function StartSheet({ gm, onStart, onClose }: StartProps): ReactNode {
  const [isOnePerson, setIsOnePerson] = useState(false);
  const start = (): void => onStart({ seat: firstPlayer(gm), isOnePerson });
  return (
    <Sheet title="Play at one laptop" onClose={onClose}>
      <p className="muted">
        The players take turns at this window, which hides the GM's screen. A second window shows what everyone knows:
        drag it to the TV. No network is needed.
      </p>
      <WhoPlays gm={gm} isOnePerson={isOnePerson} onOnePerson={setIsOnePerson} />
      <TvFoot gm={gm} verb="Open the TV and start" onOpened={start}>
        <button type="button" className="button" onClick={start}>
          Start without a TV
        </button>
      </TvFoot>
    </Sheet>
  );
}

interface WhoPlaysProps {
  readonly gm: GmSeat;
  readonly isOnePerson: boolean;
  onOnePerson(isOnePerson: boolean): void;
}

/** The same choices, in the middle of play. */
export function PlayersSheet({ onClose, ...props }: WhoPlaysProps & { onClose(): void }): ReactNode {
  return (
    <Sheet title="Players and TV" onClose={onClose}>
      <WhoPlays {...props} />
      <TvFoot gm={props.gm} verb="Open the TV" onOpened={onClose} />
    </Sheet>
  );
}

function WhoPlays({ gm, isOnePerson, onOnePerson }: WhoPlaysProps): ReactNode {
  const { view, send } = gm;
  const crew = view.heist?.crew ?? [];
  return (
    <>
      {crew.length > 0 && (
        <fieldset className="who-plays">
          <legend className="eyebrow">Who is played by someone here?</legend>
          {crew.map(({ id, name, seated }) => (
            <label key={id} className="switch">
              <input
                type="checkbox"
                checked={seated}
                onChange={() => send({ type: 'seat', member: id, seated: !seated })}
              />
              {name}
            </label>
          ))}
          <p className="muted small">
            Someone always plays {listed(view.hackers.map(({ name }) => name))}. The autopilot plays whoever is not
            ticked.
          </p>
        </fieldset>
      )}
      {playersAt(gm).length > 1 && (
        <label className="switch">
          <input type="checkbox" checked={isOnePerson} onChange={({ target }) => onOnePerson(target.checked)} />
          One person plays them all
        </label>
      )}
    </>
  );
}

interface TvFootProps {
  readonly gm: GmTable;
  readonly verb: string;
  readonly children?: ReactNode;
  onOpened(): void;
}

function TvFoot({ gm, verb, children, onOpened }: TvFootProps): ReactNode {
  const [isBlocked, setIsBlocked] = useState(false);
  const shared = gm.invites.find(({ seat }) => seat === 'crew');
  const openTv = (): void => {
    // With a name, a second press finds the same window. With a size, it is a window and not a tab.
    const tv = shared && window.open(invitationLink(shared.secret), 'paydata-tv', 'width=1280,height=720');
    if (tv) onOpened();
    else setIsBlocked(true);
  };
  return (
    <>
      {isBlocked && (
        <p className="bad" role="alert">
          The browser blocked the TV's window. Allow pop-ups for this page, and try again.
        </p>
      )}
      <div className="row sheet-foot">
        {children}
        <button type="button" className="button primary" onClick={openTv}>
          <Tv className="icon" /> {verb}
        </button>
      </div>
    </>
  );
}
