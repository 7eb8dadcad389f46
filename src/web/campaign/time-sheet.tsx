import type { ReactNode } from 'react';
import { PASS_TIME } from '../../campaign/tasks.js';
import { Sheet } from '../ui/sheet.js';
import { type CampaignSheetProps, ChoreForm } from './chore-form.js';

const SPANS = [
  ['An hour', '1', 'hour'],
  ['A night', '8', 'hour'],
  ['A day', '1', 'day'],
  ['A week', '1', 'week'],
  ['A month', '1', 'month'],
] as const;

/** It closes on each chore, so that the report in the log can be read. */
export function TimeSheet({ campaign: { date, upkeep }, send, onClose }: CampaignSheetProps): ReactNode {
  const submit = async (chore: string, values: Record<string, string>): Promise<boolean> => {
    const isDone = await send({ type: 'chore', chore, values });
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
        {upkeep.map((chore) => (
          <ChoreForm
            key={chore.id}
            chore={chore}
            verb={chore.id === PASS_TIME ? 'Let it pass' : undefined}
            onSubmit={(values) => submit(chore.id, values)}
          />
        ))}
      </div>
    </Sheet>
  );
}
