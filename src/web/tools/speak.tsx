import './tools.css';
import { Speech } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { OCCASIONS, type Occasion } from '../../model/opposition.js';
import type { View } from '../../views/view.js';
import { OppositionMark } from '../map/opposition-mark.js';
import type { Send } from '../table/use-table.js';
import { Sheet } from '../ui/sheet.js';

interface Props {
  readonly view: View;
  readonly send: Send;
}

const HEADINGS: Record<Occasion, string> = {
  notices: 'It notices',
  searches: 'It searches',
  attacks: 'It attacks',
  traces: 'It traces',
  locates: 'It has found them',
  foiled: 'It is foiled',
  wins: 'It wins',
};

export function SpeakButton(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Speech className="icon" /> <span className="wide-label">Speak</span>
      </button>
      {open && <SpeakSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A line for the whole table, in the opposition's voice or the GM's own. */
function SpeakSheet({ view: { opposition, tools }, send, onClose }: Props & { onClose(): void }): ReactNode {
  const [draft, setDraft] = useState('');
  const isBlank = !draft.trim();
  const say = async (text: string, voice?: 'opposition'): Promise<void> => {
    if (await send({ type: 'narrate', text, voice })) onClose();
  };
  return (
    <Sheet title={`Speak as ${opposition.name}`} onClose={onClose}>
      <form
        className="speak"
        onSubmit={(event) => {
          event.preventDefault();
          void say(draft, 'opposition');
        }}
      >
        <OppositionMark opposition={opposition} />
        <input
          type="text"
          aria-label="What is said"
          placeholder="Everyone reads this"
          autoComplete="off"
          // biome-ignore lint/a11y/noAutofocus: the dialog was opened in order to type here.
          autoFocus
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <div className="row">
          <button type="button" className="button" disabled={isBlank} onClick={() => say(draft)}>
            Narrate it as the GM
          </button>
          <button type="submit" className="button primary" disabled={isBlank}>
            Say it
          </button>
        </div>
      </form>
      {OCCASIONS.filter((occasion) => tools?.remarks[occasion]?.length).map((occasion) => (
        <section key={occasion} className="remarks small">
          <h3 className="eyebrow">{HEADINGS[occasion]}</h3>
          {tools?.remarks[occasion]?.map((remark, place) => (
            <button key={place} type="button" className="button" onClick={() => say(remark, 'opposition')}>
              {remark}
            </button>
          ))}
        </section>
      ))}
    </Sheet>
  );
}
