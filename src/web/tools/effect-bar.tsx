import './tools.css';
import { BellOff, BellRing, ListChecks, SlidersHorizontal, Sparkles, Timer, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BeatView } from '../../views/effect-tools-view.js';
import type { View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { IconButton } from '../ui/icon-button.js';
import { BeatsSheet } from './beats-sheet.js';
import { FormSheet } from './form-button.js';

/** What the GM does in one tap: the alarm, a timer and the prepared twists. */
export function EffectBar({ view: { tools }, send }: { view: View; send: Send }): ReactNode {
  const [opened, setOpened] = useState<'timer' | 'effect' | 'beats'>();
  if (!tools?.effects) return null;
  const { isAlarmOn, beats, due } = tools.effects;
  const close = (): void => setOpened(undefined);
  const submit = (form: string, values = {}): void => void send({ type: 'form', form, values });
  const openForm = tools.forms.find(({ id }) => id === opened);
  const twists = beats.filter(({ when, status }) => !when && status !== 'fired');
  return (
    <section className="effect-bar small" aria-label="Make things happen">
      <div className="effect-buttons">
        <div className="button-pair">
          <button
            type="button"
            className="button"
            title={tools.forms.find(({ id }) => id === 'alarm-up')?.help}
            onClick={() => submit('alarm-up')}
          >
            <BellRing className="icon" /> <span className="wide-label">Raise the alarm</span>
            <span className={`chip alarm-state ${isAlarmOn ? 'bad' : 'muted'}`}>{isAlarmOn ? 'on' : 'off'}</span>
          </button>
          <IconButton icon={BellOff} className="" label="Lower the alarm" onClick={() => submit('alarm-down')} />
        </div>
        <div className="button-pair">
          <button type="button" className="button" onClick={() => submit('timer')}>
            <Timer className="icon" /> <span className="wide-label">Start a timer</span>
          </button>
          <IconButton icon={SlidersHorizontal} className="" label="Set up a timer" onClick={() => setOpened('timer')} />
        </div>
        <button type="button" className="button" onClick={() => setOpened('effect')}>
          <Sparkles className="icon" /> <span className="wide-label">Make something happen…</span>
        </button>
        {beats.length > 0 && (
          <button type="button" className="button" onClick={() => setOpened('beats')}>
            <ListChecks className="icon" /> <span className="beats-label">Beats</span>
            <BeatCounts beats={beats} />
          </button>
        )}
        {twists.map(({ id, name, then }) => (
          <button
            key={id}
            type="button"
            className="button twist"
            title={then.join('\n')}
            onClick={() => submit('beat', { beat: id })}
          >
            <Zap className="icon" /> {name}
          </button>
        ))}
        {due.length > 0 && <p className="muted" role="status">{`After this step: ${due.join('; ')}.`}</p>}
      </div>
      {openForm && <FormSheet form={openForm} send={send} onClose={close} />}
      {opened === 'beats' && <BeatsSheet beats={beats} send={send} onClose={close} />}
    </section>
  );
}

function BeatCounts({ beats }: { beats: readonly BeatView[] }): ReactNode {
  return (['near', 'held'] as const).map((wanted) => {
    const found = beats.filter(({ status }) => status === wanted);
    const title = found.map(({ name, why }) => (why ? `${name}: ${why}` : name)).join('\n');
    return (
      found.length > 0 && <span key={wanted} className="chip accent" title={title}>{`${found.length} ${wanted}`}</span>
    );
  });
}
