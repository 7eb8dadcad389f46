import './tools.css';
import { Wrench } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Switch } from '../../run/run.js';
import type { Tools, View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { Sheet } from '../ui/sheet.js';
import { ToolForms } from './tool-forms.js';

const SWITCHES: Record<Switch, string> = {
  rounds: 'Keep step with the crew: each physical round waits for me',
  defenders: "I pick the defenders' moves",
  dice: "I roll the defenders' dice",
};

export function GmTools({ view, tools, send }: { view: View; tools: Tools; send: Send }): ReactNode {
  const [open, setOpen] = useState(false);

  // Before the paint, so that a key never acts on an older view than the one shown.
  useLayoutEffect(() => {
    const onKey = ({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void => {
      const busy = (target as Element).closest('input, select, textarea') ?? document.querySelector('[role="dialog"]');
      if (busy || ctrlKey || metaKey || altKey || repeat) return;
      if (key === 'z' && view.canUndo) void send({ type: 'undo' });
      if (key === 'y' && tools.canRedo) void send({ type: 'redo' });
      if (key === 'g') setOpen(true);
      if (/^[1-9]$/.test(key))
        document
          .querySelectorAll<HTMLElement>('.turn :not(.fold) > .actions .action-main, .turn .options .button')
          [Number(key) - 1]?.click();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const sendAndClose: Send = async (command) => {
    const done = await send(command);
    if (done) setOpen(false);
    return done;
  };

  return (
    <>
      <button type="button" className="button quiet aside" onClick={() => setOpen(true)}>
        <Wrench className="icon" /> <span className="wide-label">Tools</span>
      </button>
      {open && (
        <Sheet title="The GM's tools" onClose={() => setOpen(false)}>
          {(Object.keys(SWITCHES) as Switch[]).map((which) => (
            <label key={which} className="switch">
              <input
                type="checkbox"
                checked={tools.switches.includes(which)}
                onChange={({ target }) => send({ type: 'switch', which, on: target.checked })}
              />
              {SWITCHES[which]}
            </label>
          ))}
          <ToolForms view={view} tools={tools} send={sendAndClose} />
          <p className="muted small">
            Keys: <kbd>1</kbd> to <kbd>9</kbd> take that action or answer, <kbd>Z</kbd> undoes, <kbd>Y</kbd> redoes, and{' '}
            <kbd>G</kbd> opens these tools.
          </p>
        </Sheet>
      )}
    </>
  );
}
