import { type Document, isCollection, isMap, isNode, isScalar, isSeq, type Node, visit } from 'yaml';
import type { Draft } from '../engine/preparation.js';
import type { Path } from '../engine/problems.js';
import { documentOf, YamlFile } from './yaml-file.js';

/** Without a value, it removes the key or the entry. */
export interface Edit {
  readonly path: Path;
  readonly value?: unknown;
}

const LAYOUT = { lineWidth: 120 };
const LONGEST_IN_BRACKETS = 100;

/** A file's text, changed a value at a time. Its comments, its order and what it leaves unsaid all stay. */
export class EditableFile {
  readonly text: string;
  /** As it is written, so every number is still text. Undefined where the text is not sound YAML. */
  readonly data: unknown;

  constructor(text: string) {
    this.text = text;
    this.data = new YamlFile(text).read().data;
  }

  static of(draft: Draft): EditableFile {
    const document = documentOf('');
    document.contents = nodeFor(document, draft);
    return new EditableFile(document.toString(LAYOUT));
  }

  edited(edits: readonly Edit[]): EditableFile {
    const document = documentOf(this.text);
    const mayHaveAliases = this.text.includes('*');
    for (const edit of edits) {
      if (mayHaveAliases) unshare(document, edit.path);
      apply(document, edit);
    }
    return new EditableFile(document.toString(LAYOUT));
  }
}

function apply(document: Document, { path, value }: Edit): void {
  const old = document.getIn(path, true);
  if (value === undefined) {
    if (!document.hasIn(path)) return;
    document.deleteIn(path);
    const holder = document.getIn(path.slice(0, -1));
    if (isSeq(holder) && holder.items.length === 0) document.deleteIn(path.slice(0, -1));
    return;
  }
  // An empty key, such as a bare `links:`, holds nothing to put a value in.
  for (let depth = 1; depth < path.length; depth++) {
    const holder = path.slice(0, depth);
    if (!isCollection(document.getIn(holder, true)))
      document.setIn(holder, document.createNode(typeof path[depth] === 'number' ? [] : {}));
  }
  const node = nodeFor(document, value);
  if (isNode(old))
    Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore, spaceBefore: old.spaceBefore });
  document.setIn(path, node);
}

/** Writes out the aliases that an edit would reach through, or whose anchor it would change or remove. */
function unshare(document: Document, path: Path): void {
  const onPath = (): unknown[] => path.map((_, depth) => document.getIn(path.slice(0, depth + 1), true));
  const end = onPath().at(-1);
  const inside = new Set<unknown>();
  if (isNode(end)) visit(end, (_, node) => void inside.add(node));
  visit(document, {
    Alias(_, alias) {
      const source = alias.resolve(document);
      const isTouched = inside.has(source) || onPath().some((node) => node === alias || node === source);
      return source && isTouched ? nodeFor(document, source.toJS(document)) : undefined;
    },
  });
}

/** Empty lists are left out, and short collections go on one line. */
function nodeFor(document: Document, value: unknown): Node {
  const plain = JSON.parse(
    JSON.stringify(value, (key, inner) => {
      if (key !== '' && Array.isArray(inner) && inner.length === 0) return undefined;
      // Scalars are all text to the reader, which is how a name such as "007" stays a name.
      return typeof inner === 'number' || typeof inner === 'boolean' ? String(inner) : inner;
    }),
  );
  const node = document.createNode(plain, { aliasDuplicateObjects: false });
  visit(node, {
    Collection(_, collection, ancestors) {
      const inner = collection.items.map((item) => (isMap(collection) ? (item as { value: unknown }).value : item));
      const isWhole = isMap(collection) && ancestors.length === 0;
      collection.flow = !isWhole && inner.every(isScalar) && String(collection).length <= LONGEST_IN_BRACKETS;
    },
  });
  return node;
}
