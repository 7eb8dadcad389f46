import { type Document, isMap, isNode, isSeq, type Node } from 'yaml';
import type { Path } from '../model/problems.js';
import type { Draft } from '../model/scenario.js';
import { documentOf } from './yaml/document.js';
import { unshare } from './yaml/sharing.js';
import { laidOut, textOf, withComments } from './yaml/writing.js';
import { YamlFile } from './yaml/yaml-file.js';

/** With neither `value` nor `from`, it removes the key or the entry. */
export interface Edit {
  readonly path: Path;
  readonly value?: unknown;
  /** Copies what stood there before any of the edits, with its comments. */
  readonly from?: Path;
}

/** A file's text, changed a value at a time. Its comments, its order and what it leaves unsaid all stay. */
export class EditableFile {
  readonly text: string;
  /** As it is written, so every number is still text. Undefined where the text is not sound YAML. */
  readonly data: unknown;
  /** The first edit uses it up, which saves parsing the text again. */
  #parsed?: YamlFile;

  constructor(text: string) {
    this.text = text;
    this.data = this.parsed.data;
  }

  /** Good until the next edit of this file. */
  get parsed(): YamlFile {
    this.#parsed ??= new YamlFile(this.text);
    return this.#parsed;
  }

  static of(draft: Draft): EditableFile {
    const document = documentOf('');
    document.contents = nodeFor(document, draft);
    return new EditableFile(textOf(document));
  }

  /** Only for sound YAML. */
  edited(edits: readonly Edit[]): EditableFile {
    const document = this.parsed.document as Document;
    this.#parsed = undefined;
    let mayShare = /\*|<</.test(this.text);
    const copies = edits.map(({ from }) => {
      if (from && mayShare) mayShare = unshare(document, from);
      const original = from && document.getIn(from, true);
      return isNode(original) ? (original.clone() as Node) : undefined;
    });
    for (const [index, edit] of edits.entries()) {
      if (mayShare) mayShare = unshare(document, edit.path);
      apply(document, edit, copies[index]);
    }
    return new EditableFile(textOf(document));
  }
}

function apply(document: Document, { path, value }: Edit, copy?: Node): void {
  const old = document.getIn(path, true);
  if (value === undefined && !copy) {
    if (!document.hasIn(path)) return;
    document.deleteIn(path);
    const holder = document.getIn(path.slice(0, -1));
    if (isSeq(holder) && holder.items.length === 0) document.deleteIn(path.slice(0, -1));
    return;
  }
  // An empty key, such as a bare `links:`, or a value of the wrong shape, holds nothing to put a value in.
  for (let depth = 1; depth < path.length; depth++) {
    const holder = path.slice(0, depth);
    const isList = typeof path[depth] === 'number';
    const node = document.getIn(holder, true);
    if (isList ? !isSeq(node) : !isMap(node)) document.setIn(holder, document.createNode(isList ? [] : {}));
  }
  document.setIn(path, copy ?? withComments(nodeFor(document, value), old));
}

/** Empty lists are left out. */
function nodeFor(document: Document, value: unknown): Node {
  const plain = JSON.parse(
    JSON.stringify(value, (key, inner) => {
      if (key !== '' && Array.isArray(inner) && inner.length === 0) return undefined;
      // Scalars are all text to the reader, which is how a name such as "007" stays a name.
      return typeof inner === 'number' || typeof inner === 'boolean' ? String(inner) : inner;
    }),
  );
  return laidOut(document, plain);
}
