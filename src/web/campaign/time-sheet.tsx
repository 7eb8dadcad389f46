import type { ReactNode } from 'react';
import { PASS_TIME, SPANS } from '../../campaign/tasks.js';
import { FoldedForm } from '../tools/short-form.js';
import { Sheet } from '../ui/sheet.js';
import type { CampaignSheetProps } from './sheet-props.js';

/** It closes after each task, so that the report in the log can be read. */
export function TimeSheet({ campaign: { date, upkeep }, send, onClose }: CampaignSheetProps): ReactNode {
  const submit = async (form: string, values: Record<string, string>): Promise<boolean> => {
    const isDone = await send({ type: 'form', form, values });
    if (isDone) onClose();
    return isDone;
  };
  return (
    <Sheet title="Let time pass" onClose={onClose}>
      <p className="muted">It is {date}. The log reports what happens, and Undo takes it back.</p>
      <div className="row">
        {SPANS.map(([label, amount, unit]) => (
          <button key={label} type="button" className="button" onClick={() => submit(PASS_TIME, { amount, unit })}>
            {label}
          </button>
        ))}
      </div>
      <div>
        {upkeep.map((form) => (
          <FoldedForm key={form.id} form={form} onSubmit={(values) => submit(form.id, values)} />
        ))}
      </div>
    </Sheet>
  );
}
