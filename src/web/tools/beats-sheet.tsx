import './tools.css';
import type { ReactNode } from 'react';
import type { BeatView } from '../../views/effect-tools-view.js';
import type { Send } from '../table/use-table.js';
import { Sheet } from '../ui/sheet.js';

interface BeatsSheetProps {
  readonly beats: readonly BeatView[];
  readonly send: Send;
  readonly onClose: () => void;
}

const CHIPS = { near: 'chip accent', held: 'chip accent', fired: 'chip muted' };

/** They stay in the file's order, so that none moves under a finger. */
export function BeatsSheet({ beats, send, onClose }: BeatsSheetProps): ReactNode {
  return (
    <Sheet title="Beats" onClose={onClose}>
      <ul>
        {beats.map((beat) => (
          <BeatRow key={beat.id} beat={beat} send={send} />
        ))}
      </ul>
    </Sheet>
  );
}

function BeatRow({ beat: { id, name, when, then, status, why }, send }: { beat: BeatView; send: Send }): ReactNode {
  const orderButton = (order: string, label: string): ReactNode => (
    <button
      type="button"
      className="button"
      aria-label={`${label}: ${name}`}
      onClick={() => send({ type: 'form', form: 'beat', values: { beat: id, do: order } })}
    >
      {label}
    </button>
  );
  return (
    <li className="beat">
      <div className="grow">
        <h3>
          {name} {status !== 'waiting' && <span className={CHIPS[status]}>{status}</span>}
        </h3>
        <p className="small">
          {when ? `When ${when}.` : 'When you fire it.'} {why && <b>{`Now ${why}.`}</b>}
        </p>
        <ul className="muted small">
          {then.map((effect, place) => (
            <li key={place}>{effect}</li>
          ))}
        </ul>
      </div>
      <div className="beat-orders small">
        {orderButton('fire', status === 'fired' ? 'Fire again' : 'Fire')}
        {when &&
          status !== 'fired' &&
          (status === 'held' ? orderButton('release', 'Release') : orderButton('hold', 'Hold'))}
      </div>
    </li>
  );
}
