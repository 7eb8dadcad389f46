import { isPlainObject } from 'es-toolkit';
import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type YAMLMap,
} from 'yaml';
import { LIMITS } from '../../model/limits.js';
import { TOO_DEEP } from '../nesting.js';
import { LimitFault, startOf, YamlFault } from './document.js';

// The library's `toJS` searches the document for each alias, and limits neither the depth nor the size that they add up to.

export interface YamlData {
  readonly data: unknown;
  /** The anchored node that each alias repeats. */
  readonly sources: ReadonlyMap<Alias, Node>;
  /** The data of each map and each anchored node. */
  readonly values: ReadonlyMap<Node, unknown>;
  /** Keys that an earlier one in their map already has. */
  readonly repeatedKeys: readonly unknown[];
}

/** As if every alias were written out. */
interface Size {
  readonly levels: number;
  readonly values: number;
  readonly characters: number;
}

interface Sized extends Size {
  readonly data: unknown;
}

/** A document's data, in one pass. An alias shares its anchor's objects. Throws a `YamlFault`. */
export function readData(document: Document): YamlData {
  const reader = new DataReader();
  const { data } = reader.read(document.contents, 0);
  return { data, sources: reader.sources, values: reader.values, repeatedKeys: reader.repeatedKeys };
}

/** `<<`, which brings in the keys of other maps. */
export function isMerge({ key }: Pair): boolean {
  return isScalar(key) && typeof key.value === 'symbol';
}

class DataReader {
  readonly sources = new Map<Alias, Node>();
  readonly values = new Map<Node, unknown>();
  readonly repeatedKeys: unknown[] = [];
  readonly #anchors = new Map<string, Node>();
  /** Only the anchored nodes that have been read to their end. */
  readonly #anchored = new Map<Node, Sized>();
  readonly #repeated = { values: 0, characters: 0 };

  /** `depth` counts the collections that hold the node. */
  read(node: unknown, depth: number): Sized {
    if (!isNode(node)) return scalar(node);
    const sized = isAlias(node) ? this.#repeat(node) : this.#readWritten(node, depth);
    if (depth + sized.levels > LIMITS.nesting) throw faultAt(node, TOO_DEEP, LimitFault);
    return sized;
  }

  #readWritten(node: Exclude<Node, Alias>, depth: number): Sized {
    if (node.anchor) this.#anchors.set(node.anchor, node);
    const sized = this.#contentsOf(node, depth + 1);
    if (node.anchor) this.#anchored.set(node, sized);
    if (node.anchor || isMap(node)) this.values.set(node, sized.data);
    return sized;
  }

  #contentsOf(node: Exclude<Node, Alias>, depth: number): Sized {
    if (isMap(node)) return this.#readMap(node, depth);
    if (!isSeq(node)) return scalar(node.value);
    const items = node.items.map((item) => this.read(item, depth));
    return collection(
      items.map(({ data }) => data),
      items,
    );
  }

  #readMap(map: YAMLMap, depth: number): Sized {
    const entries = new Map<string, unknown>();
    const written = new Set<string>();
    const parts: Sized[] = [];
    for (const pair of map.items) {
      const [key, value] = [this.read(pair.key, depth), this.read(pair.value, depth)];
      parts.push(key, value);
      if (isMerge(pair)) {
        const merged = mergedBy(pair, value.data);
        this.#count(pair.key, 'values', merged.length);
        for (const [name, data] of merged) if (!entries.has(name)) entries.set(name, data);
        continue;
      }
      const name = keyName(key.data);
      if (written.has(name)) this.repeatedKeys.push(pair.key);
      written.add(name);
      entries.set(name, value.data);
    }
    return collection(Object.fromEntries(entries), parts);
  }

  #repeat(alias: Alias): Sized {
    const source = this.#anchors.get(alias.source);
    if (!source) throw faultAt(alias, `*${alias.source} refers to no anchor; if it is text, put it in quotes`);
    const sized = this.#anchored.get(source);
    if (!sized) throw faultAt(alias, `*${alias.source} refers to something that holds it; write the value out`);
    this.#count(alias, 'values', sized.values);
    this.#count(alias, 'characters', sized.characters);
    this.sources.set(alias, source);
    return sized;
  }

  #count(node: unknown, measure: keyof typeof LIMITS.aliased, repeated: number): void {
    this.#repeated[measure] += repeated;
    if (this.#repeated[measure] <= LIMITS.aliased[measure]) return;
    const limit = `${LIMITS.aliased[measure].toLocaleString('en')} ${measure}`;
    throw faultAt(node, `the aliases in this file repeat past the limit of ${limit}; use fewer`, LimitFault);
  }
}

function scalar(value: unknown): Sized {
  return { data: value ?? null, levels: 0, values: 1, characters: typeof value === 'string' ? value.length : 0 };
}

function collection(data: unknown, parts: readonly Size[]): Sized {
  const whole = { data, levels: 1, values: 1, characters: 0 };
  for (const { levels, values, characters } of parts) {
    whole.levels = Math.max(whole.levels, levels + 1);
    whole.values += values;
    whole.characters += characters;
  }
  return whole;
}

/** A collection can be a key in YAML, as in `{{name}}`, though never one that Paydata knows. */
function keyName(key: unknown): string {
  if (Array.isArray(key)) return '[…]';
  return isPlainObject(key) ? '{…}' : String(key ?? '');
}

function mergedBy({ key }: Pair, value: unknown): [string, unknown][] {
  return [value].flat().flatMap((map) => {
    if (isPlainObject(map)) return Object.entries(map);
    throw faultAt(key, '"<<" brings in keys and values; follow it with an alias to some, such as *guard');
  });
}

function faultAt(node: unknown, message: string, Fault = YamlFault): YamlFault {
  return new Fault(startOf(node) ?? 0, message);
}
