import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { attempt } from 'es-toolkit';
import { InputError } from '../../dice/input-error.js';
import { LIMITS } from '../../model/limits.js';
import type { Draft } from '../../model/scenario.js';
import { TOO_DEEP } from '../nesting.js';

export function isXml(text: string): boolean {
  return /^\s*<[?!a-z]/i.test(text);
}

/**
 * A file's XML as plain data, under the name of its root. An element is its text, or else its children by name, in a
 * list where a name is repeated. Attributes are dropped.
 */
export function readXml(text: string, fileName: string): Draft {
  // Each element costs the parser a hundred times its length in memory.
  if (text.split('<', LIMITS.xmlTags + 2).length > LIMITS.xmlTags + 1)
    throw new InputError(
      `${fileName}: this holds more than ${LIMITS.xmlTags.toLocaleString('en')} tags, which is the limit`,
    );
  const [failure, data] = attempt(() => childrenOf(parseXml(text.trimStart()).children.filter(isElement), 1));
  if (data) return data;
  if (!(failure instanceof XmlError)) throw new InputError(`${fileName}: ${TOO_DEEP}`);
  throw new InputError(`${fileName}: this XML is damaged or cut short at line ${failure.line}; export it again`);
}

function isElement(node: unknown): node is XmlElement {
  return node instanceof XmlElement;
}

function childrenOf(elements: readonly XmlElement[], depth: number): Draft {
  // The parser recurses too, and far past the limit it fails likewise, with an error that each browser names its own way.
  if (depth > LIMITS.nesting) throw new RangeError(TOO_DEEP);
  const byName = new Map<string, unknown[]>();
  for (const element of elements) {
    const inner = element.children.filter(isElement);
    const values = byName.get(element.name) ?? [];
    values.push(inner.length > 0 ? childrenOf(inner, depth + 1) : element.text.trim());
    byName.set(element.name, values);
  }
  return Object.fromEntries([...byName].map(([name, values]) => [name, values.length > 1 ? values : values[0]]));
}
