import type { Extension, Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

/** Indentation is YAML's structure, so the rest of a long line hangs under its start. */
export const wrapping: Extension = [EditorView.lineWrapping, EditorView.decorations.of(indentsInView)];

function indentsInView({ state: { doc }, viewport }: EditorView): DecorationSet {
  const indents: Range<Decoration>[] = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const style = `--indent: ${text.search(/[^ -]|$/)}ch`;
    indents.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(indents);
}
