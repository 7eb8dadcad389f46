import type { Diagnostic } from '@codemirror/lint';
import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { clamp, range } from 'es-toolkit';
import type { Finding, Lines, Place } from '../../../prep/yaml/yaml-file.js';

// What is drawn on the text: its problems, and the lines of what is selected.

/** Up to whatever ends a key or a value. */
const KEY_OR_VALUE = /^.+?(?=:(?: |$)|,| *[\]}]| +#| *$)/;

export function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, to } = doc.line(clamp(line, 1, doc.lines));
  return Math.min(from + column - 1, to);
}

export function diagnosticOf(doc: Text, { severity, message, ...place }: Finding): Diagnostic {
  const from = offsetOf(doc, place);
  const [marked = ''] = KEY_OR_VALUE.exec(doc.sliceString(from, doc.lineAt(from).to)) ?? [];
  return { from, to: from + marked.length, severity, message };
}

const OUTLINED = Decoration.line({ class: 'outlined' });

export const setOutline = StateEffect.define<Lines | undefined>();

export const outline = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { effects, changes, newDoc }) {
    const effect = effects.find((each) => each.is(setOutline));
    if (!effect) return lines.map(changes);
    const { first = 1, last = 0 } = effect.value ?? {};
    const numbers = range(first, Math.min(last, newDoc.lines) + 1);
    return Decoration.set(numbers.map((number) => OUTLINED.range(newDoc.line(number).from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});
