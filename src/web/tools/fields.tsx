import { type ReactNode, useState } from 'react';
import type { FormField } from '../../model/form.js';
import { Field } from '../ui/form.js';

/** A form's fields. One that follows another offers only what fits the choice made there. */
export function Fields({ fields }: { fields: readonly FormField[] }): ReactNode {
  const [picks, setPicks] = useState<Record<string, string>>({});
  const pickOf = (field = ''): string => picks[field] ?? fields.find(({ id }) => id === field)?.options?.[0]?.id ?? '';
  return fields.map((field) => (
    <Field
      key={field.id}
      {...field}
      options={field.options?.filter(({ fits }) => fits?.includes(pickOf(field.follows)) ?? true)}
      onPick={(pick) => setPicks({ ...picks, [field.id]: pick })}
    />
  ));
}
