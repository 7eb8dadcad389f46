import { type Document, isCollection, isMap, isNode, isScalar, type Node, Scalar, visit } from 'yaml';
import { escaped } from '../../model/words.js';

/** The library can break a line in the middle of an escape, unless it quotes as JSON does. */
const LAYOUT = { lineWidth: 120, doubleQuotedAsJSON: true };
const LONGEST_IN_BRACKETS = 100;

/** Written as they are, these would be refused or tidied by the reader, or obeyed by a terminal. */
const FRAGILE = /[\u007F-\u00A0\u2028\u2029\uFEFF\uFFFD\p{Bidi_Control}]/gu;

const LOOSE_SPACE_OR_MARKER = /^[ \t]|[ \t]$|^---|^\.\.\./m;

/** Text that reads back as the same data. */
export function textOf(document: Document): string {
  visit(document, {
    Pair(_, pair) {
      if (typeof pair.key === 'string') pair.key = new Scalar(pair.key);
    },
    Scalar(_, scalar, ancestors) {
      const { value, type } = scalar;
      if (typeof value !== 'string') return;
      // Untagged, this is written as a merge, even in quotes.
      if (value === '<<') scalar.tag = 'tag:yaml.org,2002:str';
      // Only double quotes allow escapes.
      if (value.search(FRAGILE) >= 0 || (!type && isMiswritten(value, ancestors))) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString(LAYOUT).replace(FRAGILE, escaped);
}

/** Left to choose a style for such text, the library can write what reads back otherwise, or not at all. */
function isMiswritten(text: string, ancestors: readonly unknown[]): boolean {
  const isInBrackets = ancestors.some((outer) => isCollection(outer) && outer.flow);
  return LOOSE_SPACE_OR_MARKER.test(text) || (isInBrackets && text.includes('\n'));
}

/** Short collections go on one line. */
export function laidOut(document: Document, data: unknown): Node {
  const node = document.createNode(data, { aliasDuplicateObjects: false });
  visit(node, {
    Collection(_, collection, ancestors) {
      const inner = collection.items.map((item) => (isMap(collection) ? (item as { value: unknown }).value : item));
      const isWhole = isMap(collection) && ancestors.length === 0;
      collection.flow = !isWhole && inner.every(isScalar) && String(collection).length <= LONGEST_IN_BRACKETS;
    },
  });
  return node;
}

export function withComments(node: Node, from: unknown): Node {
  if (!isNode(from)) return node;
  const { comment, commentBefore, spaceBefore } = from;
  return Object.assign(node, { comment, commentBefore, spaceBefore });
}
