import { uniq } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Setting } from '../../edits/settings.js';
import type { Send } from '../table/use-table.js';
import { Field, Form } from '../ui/form.js';
import { wordLabel } from '../ui/word-label.js';

export const CHANGE_A_SETTING = 'Change a meter or rating';

export function SettingForm({ settings, send }: { settings: readonly Setting[]; send: Send }): ReactNode {
  const subjects = uniq(settings.map((setting) => setting.subject));
  const [subject, setSubject] = useState(subjects[0]);
  const [path, setPath] = useState<string>();
  const own = settings.filter((setting) => setting.subject === subject);
  const picked = own.find((setting) => setting.id === path) ?? own[0];
  return (
    <Form
      name={CHANGE_A_SETTING}
      verb="Change it"
      onSubmit={({ value = '' }) => send({ type: 'set', path: picked?.id ?? '', value })}
    >
      <Field id="subject" label="Of" options={subjects.map((id) => ({ id, label: id }))} onPick={setSubject} />
      <Field
        key={subject}
        id="path"
        label="Which"
        options={own.map((setting) => ({ id: setting.id, label: setting.label }))}
        onPick={setPath}
      />
      <Field
        key={picked?.id}
        id="value"
        label="New value"
        initial={picked?.value}
        options={picked?.choices?.map((id) => ({ id, label: wordLabel(id) }))}
      />
    </Form>
  );
}
