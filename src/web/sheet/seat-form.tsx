import '../editor/editor.css';
import { type ReactNode, useState } from 'react';
import type { Hacker } from '../../engine/scenario.js';
import { plainest } from '../../engine/sheets.js';
import type { HackerView, View } from '../../engine/view.js';
import { EditableFile } from '../../prep/editable-file.js';
import { hackerText } from '../../prep/network-edits.js';
import { sheetChanges } from '../../prep/sheet-facts.js';
import { rulesOf } from '../../rulesets/index.js';
import { LONGEST_MESSAGE } from '../../table/protocol.js';
import { SubjectContext } from '../editor/form-context.js';
import { useSubjectOf } from '../editor/use-subject-of.js';
import type { Send } from '../table/use-table.js';
import { FactTable } from '../ui/facts.js';
import { Sheet } from '../ui/sheet.js';
import { HackerForm } from './hacker-form.js';

/** Room for the rest of the order. */
const ENVELOPE = 600;

export interface SeatFormProps {
  readonly view: View;
  readonly hacker: HackerView;
  readonly send: Send;
  onClose(): void;
}

/** A player writes their own sheet here, and the GM looks it over. */
export function SeatForm({ view, hacker: { id, name, controls }, send, onClose }: SeatFormProps): ReactNode {
  const rules = rulesOf({ ruleset: view.ruleset.id });
  const isGm = view.seat === 'gm';
  const { written = {}, proposal } = controls ?? {};
  const isAsked = isGm && proposal !== undefined && !proposal.declined;
  const [file, setFile] = useState(() => {
    const sheet = (isAsked || !isGm ? proposal?.sheet : undefined) ?? written;
    return new EditableFile(hackerText(rules.id, plainest(rules, sheet)));
  });
  const subject = useSubjectOf({ file, change: setFile }, false);
  const isSound = subject.problems.every(({ severity }) => severity !== 'error');
  const { format: _, ruleset: __, ...sheet } = file.data as Record<string, unknown>;
  const isTooLong = new Blob([JSON.stringify(sheet)]).size > LONGEST_MESSAGE - ENVELOPE;
  const closeIfDone = (done: boolean): void => void (done && onClose());

  return (
    <Sheet title={isAsked ? `A new sheet for ${name}` : `${name}'s sheet`} onClose={onClose}>
      {isAsked && <FactTable facts={sheetChanges(rules, written, { ...(subject.filled as Hacker) })} />}
      <SubjectContext value={subject}>
        <HackerForm />
      </SubjectContext>
      {isTooLong && <p className="bad">This sheet is too long to send. Shorten its texts.</p>}
      <div className="row sheet-foot">
        {isAsked && (
          <button
            type="button"
            className="button"
            onClick={() => send({ type: 'decline', hacker: id }).then(closeIfDone)}
          >
            Decline
          </button>
        )}
        <button
          type="button"
          className="button primary"
          disabled={!isSound || isTooLong}
          onClick={() => send({ type: isGm ? 'accept' : 'propose', hacker: id, sheet }).then(closeIfDone)}
        >
          {isAsked ? 'Accept' : isGm ? 'Use this sheet' : 'Send to the GM'}
        </button>
      </div>
    </Sheet>
  );
}
