import '../editor/editor.css';
import { type ReactNode, useMemo, useState } from 'react';
import { rulesOf } from '../../kit/rule-sets.js';
import { checkHacker } from '../../prep/hacker-file.js';
import { sheetChanges } from '../../prep/sheet-facts.js';
import { LONGEST_MESSAGE } from '../../table/protocol.js';
import type { HackerView, View } from '../../views/view.js';
import { EditorContext } from '../editor/editor-context.js';
import { useEditorState } from '../editor/use-editor-state.js';
import { useRuleSets } from '../rule-sets.js';
import type { Send } from '../table/use-table.js';
import { FactTable } from '../ui/facts.js';
import { Sheet } from '../ui/sheet.js';
import { HackerForm } from './hacker-form.js';
import { useSheetFile } from './use-sheet-file.js';

/** Bytes left for the rest of the message that carries the sheet. */
const ENVELOPE = 600;

export interface SeatFormProps {
  readonly view: View;
  readonly hacker: HackerView;
  /** The player has asked to go on from the changes that were declined. */
  readonly fromDeclined?: boolean;
  readonly send: Send;
  onClose(): void;
}

/** A player changes their own sheet here, and the GM looks it over. */
export function SeatForm({
  view,
  hacker: { id, name, controls },
  fromDeclined,
  send,
  onClose,
}: SeatFormProps): ReactNode {
  const ruleSets = useRuleSets();
  const rules = rulesOf(ruleSets, { ruleset: view.ruleset.id });
  const isGm = view.seat === 'gm';
  const { written = {}, proposal, setting } = controls ?? {};
  const isWaiting = proposal !== undefined && !proposal.declined;
  // Fixed when the form opens, so that the GM never answers a later proposal unseen, and a decline does not clear the form.
  const [showsProposal] = useState(isWaiting || Boolean(fromDeclined));
  const isAsked = isGm && showsProposal && isWaiting;
  const proposed = (isGm ? isAsked : showsProposal) ? proposal?.sheet : undefined;
  const { file, change, sheet, isOvertaken } = useSheetFile(rules, proposed ?? written);

  const input = useMemo(() => {
    const { value, problems } = checkHacker(ruleSets, file.data, setting);
    return { kind: 'hacker', rules, data: file.data, value: value?.sheet, problems } as const;
  }, [ruleSets, rules, file, setting]);
  const editor = useEditorState(input, { change });
  const { filled, problems } = editor;
  const changes = useMemo(
    () => (filled && proposed ? sheetChanges(rules, written, { ...filled }) : []),
    [rules, written, proposed, filled],
  );
  const isSound = problems.every(({ severity }) => severity !== 'error');
  const isTooLong = new Blob([JSON.stringify(sheet)]).size > LONGEST_MESSAGE - ENVELOPE;
  const closeIfDone = (done: boolean): void => void (done && onClose());
  const submit = (): Promise<boolean> =>
    send(isGm ? { type: 'accept', hacker: id, sheet, unasked: !isAsked } : { type: 'propose', hacker: id, sheet });

  return (
    <Sheet title={isAsked ? `Changes to ${name}'s sheet` : `${name}'s sheet`} onClose={onClose}>
      <section className="sheet-changes" aria-label="Changes">
        <FactTable facts={changes} />
        {isAsked && changes.length === 0 && <p className="muted">Nothing differs from the present sheet.</p>}
      </section>
      <EditorContext value={editor}>
        <HackerForm setting={setting} inReview={isAsked} />
      </EditorContext>
      {isTooLong && <p className="bad">This sheet is too long to send. Shorten its texts.</p>}
      <div className="row sheet-foot">
        {isOvertaken && (
          <p className="overtaken small" role="status">
            Changes have come in meanwhile. This form has them, and keeps what you typed.
          </p>
        )}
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
          onClick={() => submit().then(closeIfDone)}
        >
          {isAsked ? 'Accept' : isGm ? 'Use this sheet' : 'Send to the GM'}
        </button>
      </div>
    </Sheet>
  );
}
