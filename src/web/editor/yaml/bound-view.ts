import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import { Annotation, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { debounce } from 'es-toolkit';
import { EditableFile } from '../../../prep/editable-file.js';
import { changesBetween } from '../../../prep/editing/text-changes.js';
import { type OpenFile, PAUSE_MS } from '../open-file.js';
import { outline } from './marks.js';
import { wrapping } from './wrapping.js';

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.meta], color: 'var(--muted)' },
  { tag: tags.labelName, color: 'var(--good)' },
]);

/** Marks a change that the file already has. */
const fromFile = Annotation.define<true>();

/** A CodeMirror view of an open file. Typing goes into the file at each pause, and the file's changes come back. */
export class BoundView {
  readonly view: EditorView;
  readonly #open: OpenFile;
  readonly #unsubscribe: () => void;
  readonly #commitAtPause: ReturnType<typeof debounce<() => void>>;
  /** The file whose text this shows, but for what has been typed since. */
  #file: EditableFile;
  #isTyping = false;
  #isUndoing = false;

  constructor(open: OpenFile, parent: Element, attributes: Record<string, string>) {
    this.#open = open;
    this.#file = open.state().history.file;
    this.#commitAtPause = debounce(() => this.#commitNow(), PAUSE_MS);
    this.view = new EditorView({
      parent,
      doc: shownText(this.#file),
      extensions: [
        yaml(),
        syntaxHighlighting(COLORS),
        lineNumbers(),
        lintGutter(),
        outline,
        wrapping,
        EditorView.contentAttributes.of(attributes),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(fromFile))) this.#hold();
        }),
        this.#controls(),
      ],
    });
    this.#unsubscribe = open.subscribe(() => this.#follow());
  }

  /** Whether lines and columns of this file are those on the screen. */
  shows(file: EditableFile): boolean {
    return file === this.#file && !this.#isTyping;
  }

  destroy(): void {
    this.#commitNow();
    this.#unsubscribe();
    this.view.destroy();
  }

  /** Tab is left unbound, so that it leaves the text. CodeMirror keeps no history, since the file has one. */
  #controls(): Extension {
    const [undo, redo] = [() => this.#travel(this.#open.undo), () => this.#travel(this.#open.redo)];
    return [
      keymap.of([
        { key: 'Mod-z', run: undo, shift: redo },
        { key: 'Mod-y', run: redo },
        { key: 'F8', run: nextDiagnostic, shift: previousDiagnostic },
        ...defaultKeymap,
      ]),
      EditorView.domEventHandlers({
        blur: () => this.#commitNow(),
        beforeinput: ({ inputType }) => (inputType === 'historyUndo' ? undo() : inputType === 'historyRedo' && redo()),
        // The page takes a dropped file, which CodeMirror would paste.
        drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files'),
      }),
    ];
  }

  #hold(): void {
    this.#commitAtPause();
    if (this.#isTyping) return;
    this.#isTyping = true;
    this.#open.setTyping({ waits: false, commit: () => this.#commit() });
  }

  #commitNow(): void {
    if (this.#isTyping) this.#open.commitTyping();
  }

  #commit(): void {
    const typed = new EditableFile(this.view.state.doc.toString());
    this.#commitAtPause.cancel();
    this.#isTyping = false;
    this.#file = typed;
    this.#open.change(() => typed);
  }

  #travel(step: () => void): true {
    this.#isUndoing = true;
    step();
    this.#isUndoing = false;
    return true;
  }

  #follow(): void {
    const { file } = this.#open.state().history;
    if (this.#isTyping || file === this.#file) return;
    this.#file = file;
    const changes = changesBetween(this.view.state.doc.toString(), shownText(file));
    const [first] = changes;
    // Only an undo that was asked for in the text takes the cursor to what it changed.
    const cursor = this.#isUndoing &&
      first && { selection: { anchor: first.from + first.insert.length }, scrollIntoView: true };
    this.view.dispatch({ changes, annotations: fromFile.of(true), ...cursor });
  }
}

/** As CodeMirror holds it, and as problems are placed in it. */
function shownText({ text }: EditableFile): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
