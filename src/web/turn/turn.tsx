import './turn.css';
import type { ReactNode } from 'react';
import type { PromptView, View } from '../../engine/view.js';
import type { Send } from '../table/use-table.js';
import { ActionList } from './action-list.js';
import { Debrief } from './debrief.js';
import { DiceEntry } from './dice-entry.js';

interface TurnProps {
  readonly view: View;
  readonly send: Send;
  readonly lobby?: string;
}

/** Whatever this seat can do now. */
export function Turn(props: TurnProps): ReactNode {
  return (
    <section className="turn" aria-label="What to do">
      <Contents {...props} />
    </section>
  );
}

function Contents({ view: { debrief, prompt, awaiting, actions }, send, lobby }: TurnProps): ReactNode {
  if (debrief) {
    return (
      <Debrief debrief={debrief}>
        {lobby && (
          <a className="button" href={lobby}>
            Pick another job
          </a>
        )}
      </Debrief>
    );
  }
  if (prompt) return <Prompt prompt={prompt} send={send} />;
  if (!awaiting?.you) return <p className="waiting muted">Waiting for {awaiting?.name}…</p>;
  return <ActionList actions={actions} onAct={(move) => send({ type: 'act', ...move })} />;
}

function Prompt({ prompt, send }: { prompt: PromptView; send: Send }): ReactNode {
  return (
    <div className="stack prompt">
      <h2>{prompt.label}</h2>
      {prompt.kind === 'dice' ? (
        <DiceEntry dice={prompt.dice} onEnter={(faces) => send({ type: 'roll', faces })} />
      ) : (
        <div className="options">
          {prompt.options.map(({ id, label }) => (
            <button key={id} type="button" className="button" onClick={() => send({ type: 'choose', option: id })}>
              {label}
            </button>
          ))}
        </div>
      )}
      <p className="muted small">{prompt.help}</p>
    </div>
  );
}
