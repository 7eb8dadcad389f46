import { type Form, fieldAsked } from '../model/form.js';
import type { Scenario } from '../model/scenario.js';
import type { Command } from '../table/commands.js';
import { enter, type Item, pick, showNote } from './terminal.js';

/** What the players settle on: a command, or one of the things that only the table's owner can do. */
export type Wish =
  | Command
  | { readonly type: 'next-run'; readonly job: Scenario }
  | { readonly type: 'return'; readonly network: string }
  | { readonly type: 'save'; readonly file: string; readonly leaves: boolean };

/** A menu entry gives a wish, or shows something and gives nothing. */
export type Entry = Item<() => Promise<Wish | undefined> | Wish | undefined>;

export const BACK: Entry = { label: 'Back', value: () => undefined };
export const UNDO: Entry = { label: 'Undo', value: () => ({ type: 'undo' }) };

/** A submenu, where Escape goes back. */
export async function menu(message: string, entries: readonly Entry[]): Promise<Wish | undefined> {
  return (await pick(message, entries))?.();
}

export function page(label: string, text: string): Entry {
  return { label, value: () => void showNote(label, text) };
}

/** Asks for each field in turn. Gives nothing on Escape. */
export async function fillIn({ fields }: Form): Promise<Record<string, string> | undefined> {
  const values: Record<string, string> = {};
  for (const field of fields) {
    const asked = fieldAsked(field, (earlier) => values[earlier] ?? '');
    if (!asked) continue;
    const { id, label: question, hint = '', initial, options } = asked;
    const value = await (options
      ? pick(
          question,
          options.map((option) => ({ label: option.label, value: option.id })),
        )
      : enter(question, initial ?? hint, () => undefined));
    if (value === undefined) return undefined;
    values[id] = value || (initial ?? '');
  }
  return values;
}

export function formEntry(form: Form): Entry {
  const submit = async (): Promise<Wish | undefined> => {
    const values = await fillIn(form);
    return values && { type: 'form', form: form.id, values };
  };
  return { label: `${form.label}…`, value: submit };
}
