import type { ReactNode } from 'react';
import type { Form } from '../../model/form.js';
import type { Tools, View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { playersOf } from '../table/whispers.js';
import { CHANGE_A_SETTING, SettingForm } from './setting-form.js';
import { Fold, FoldedForm } from './short-form.js';

/** No actor has this id. */
const EVERYONE = '@everyone';

function narrateForm(view: View): Form {
  const alone = playersOf(view).map(({ id, label }) => ({ id, label: `${label} alone, as a whisper` }));
  return {
    id: 'narrate',
    label: 'Narrate',
    verb: 'Say it',
    fields: [
      { id: 'text', label: 'What is said' },
      { id: 'to', label: 'To whom', options: [{ id: EVERYONE, label: 'Everyone' }, ...alone] },
    ],
  };
}

export function ToolForms({ view, tools, send }: { view: View; tools: Tools; send: Send }): ReactNode {
  const { rolls, meters, settings, forms } = tools;
  return (
    <div className="tools">
      <FoldedForm
        form={narrateForm(view)}
        onSubmit={({ text = '', to = EVERYONE }) =>
          send(to === EVERYONE ? { type: 'narrate', text } : { type: 'whisper', player: to, text })
        }
      />
      {rolls.length > 0 && (
        <FoldedForm form={replaceForm(rolls)} onSubmit={({ roll }) => send({ type: 'replace', roll: Number(roll) })} />
      )}
      {!view.campaign && (
        <Fold title={CHANGE_A_SETTING}>
          <SettingForm settings={[...meters, ...settings]} send={send} />
        </Fold>
      )}
      {forms
        .filter(({ anytime }) => !anytime)
        .map((form) => (
          <FoldedForm
            key={form.id}
            form={withLikelyAction(form, view)}
            onSubmit={(values) => send({ type: 'form', form: form.id, values })}
          />
        ))}
    </div>
  );
}

function replaceForm(rolls: readonly string[]): Form {
  const options = rolls.map((label, place) => ({ id: String(place), label }));
  return {
    id: 'replace',
    label: 'Replace a result',
    verb: 'Enter its dice',
    fields: [{ id: 'roll', label: 'Roll', options }],
  };
}

/** A field that asks for an action starts on the one that the autopilot would take next. */
function withLikelyAction(form: Form, { hint }: View): Form {
  const initial = hint?.command.type === 'act' ? hint.command.action : undefined;
  return { ...form, fields: form.fields.map((field) => (field.id === 'action' ? { ...field, initial } : field)) };
}
