import './tools.css';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Form } from '../../model/form.js';
import type { View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { FormSheet } from './form-button.js';

const OUTCOMES = [
  { id: 'success', label: 'If it works' },
  { id: 'failure', label: 'If it fails' },
] as const;

type Outcome = (typeof OUTCOMES)[number];

/** While the GM rules on an idea: what will come of it, and a way to add to that. */
export function Stakes({ view: { tools }, send }: { view: View; send: Send }): ReactNode {
  const [opened, setOpened] = useState<Outcome>();
  const stakes = tools?.effects?.stakes;
  const form = tools?.forms.find(({ id }) => id === 'effect');
  if (!stakes || !form) return null;
  return (
    <div className="stakes small">
      {OUTCOMES.map((outcome) => (
        <div key={outcome.id}>
          <button type="button" className="button quiet accent" onClick={() => setOpened(outcome)}>
            <Plus className="icon" /> {outcome.label}…
          </button>
          <ul>
            {stakes[outcome.id].map((effect, place) => (
              <li key={place}>{effect}</li>
            ))}
          </ul>
        </div>
      ))}
      {opened && <FormSheet form={formFor(form, opened)} send={send} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

function formFor(form: Form, { id, label }: Outcome): Form {
  const fields = form.fields.map((field) => (field.id === 'when' ? { ...field, initial: id } : field));
  return { ...form, label, verb: 'Add it', fields };
}
