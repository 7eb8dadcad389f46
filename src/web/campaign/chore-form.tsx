import { attempt } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Quote } from '../../kit/campaign-rules.js';
import { percent } from '../../model/words.js';
import { oddsOf } from '../../referees/odds.js';
import type { CampaignView, DowntimeTaskView, View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { Disclosure } from '../ui/disclosure.js';
import { FactTable } from '../ui/facts.js';
import { Field, Form } from '../ui/form.js';

export interface CampaignSheetProps {
  readonly view: View;
  readonly campaign: CampaignView;
  readonly send: Send;
  onClose(): void;
}

type Typed = Record<string, string>;

interface ChoreFormProps {
  readonly chore: DowntimeTaskView;
  /** Where its label would make no sense on a button. */
  readonly verb?: string;
  readonly quote?: (values: Typed) => Quote;
  onSubmit(values: Typed): Promise<boolean>;
}

/** Folded until it is wanted, and again once it is done. */
export function ChoreForm({ chore: { label, help, fields }, verb, quote, onSubmit }: ChoreFormProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [values, setValues] = useState<Typed>({});
  const toggle = (wanted: boolean): void => {
    setOpen(wanted);
    setValues({});
  };
  return (
    <Disclosure summary={label} open={open} onToggle={({ currentTarget }) => toggle(currentTarget.open)}>
      {open && (
        <Form
          name={label}
          verb={verb ?? label}
          onChange={setValues}
          onSubmit={async (typed) => (await onSubmit(typed)) && toggle(false)}
        >
          <p className="muted small">{help}</p>
          {fields.map((field) => (
            <Field key={field.id} {...field} />
          ))}
          {quote && <Terms quote={() => quote(values)} />}
        </Form>
      )}
    </Disclosure>
  );
}

function Terms({ quote }: { quote(): Quote }): ReactNode {
  const [refusal, terms] = attempt<Quote, Error>(quote);
  const chance = terms?.attempt ? [{ label: 'Chance', value: percent(oddsOf(terms.attempt).probability) }] : [];
  return (
    <div role="status">
      {refusal ? <p className="bad small">{refusal.message}</p> : <FactTable facts={[...chance, ...terms.facts]} />}
    </div>
  );
}
