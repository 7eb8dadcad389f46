import { isPlainObject, once } from 'es-toolkit';
import { z } from 'zod';
import { items, name, record } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import type { Path } from '../model/problems.js';
import type { Catalog, Draft } from '../model/scenario.js';
import { nearest, quoted } from '../model/words.js';
import type { CatalogSection } from './catalog-section.js';
import { type Shape, shapeAt, shapeOf } from './shapes.js';

// A catalog is written into the records that use it as a scenario is read, so play meets only ordinary records.

const TOO_MUCH = `is repeated past the limit of ${LIMITS.aliased.characters / 1e6} million characters; use it less, or shorten it`;

const catalogFields = {
  /** The shared files to draw on. Reading a scenario's file copies their entries into its own catalog. */
  catalogs: items(name.meta({ refersTo: 'catalog' }), LIMITS.catalogs).optional(),
};

type WithCatalog<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>> & { readonly catalog?: Catalog };

/** A scenario's schema. A section whose entries hold another's, as ICE holds programs, comes after that one. */
export function scenarioRecord<Fields extends z.ZodRawShape>(
  fields: Fields,
  sections: readonly CatalogSection[],
): z.ZodType<WithCatalog<Fields>> {
  return recordWithCatalog({ ...fields, ...catalogFields }, sections) as z.ZodType<WithCatalog<Fields>>;
}

export function recordWithCatalog<Fields extends z.ZodRawShape>(
  fields: Fields,
  sections: readonly CatalogSection[],
): z.ZodType<WithCatalog<Fields>> {
  const catalog = record(Object.fromEntries(sections.map(({ key, schema }) => [key, schema])));
  const whole = record({ ...fields, catalog: catalog.optional() });
  const shape = once(() => shapeOf(whole, {}, []));
  return z.preprocess((data, context) => {
    if (!isPlainObject(data) || !isPlainObject(data.catalog)) return data;
    const filler = new Filler(sections, shape(), context);
    const filled = filler.read(data.catalog) && filler.fill(data);
    // Stock content is there only after a first reading, and an override has to reach it too.
    const read = context.issues.length === 0 && whole.safeParse(filled).data;
    return read ? filler.fill(read) : filled;
  }, whole) as z.ZodType<WithCatalog<Fields>>;
}

/** Walks a file beside its shape, and fills each record whose selector names an entry. */
class Filler {
  readonly catalog: Record<string, Catalog[string]> = {};
  #charactersLeft: number = LIMITS.aliased.characters;

  constructor(
    private readonly sections: readonly CatalogSection[],
    private readonly shape: Shape,
    private readonly context: z.RefinementCtx,
  ) {}

  /** False if an entry is at fault. Nothing else is read then, or every use of it would be blamed too. */
  read(written: Draft): boolean {
    return this.sections.every(({ key, schema }) => {
      const path = ['catalog', key];
      const { data, error } = schema.safeParse(this.#within(written[key], shapeAt(this.shape, path), path));
      for (const issue of error?.issues ?? []) this.#passOn(issue, [...path, ...issue.path]);
      if (data) this.catalog[key] = data;
      return this.context.issues.length === 0;
    });
  }

  fill(file: Draft): Draft {
    const filled = this.#within({ ...file, catalog: undefined }, this.shape, []) as Draft;
    return { ...filled, catalog: { ...(file.catalog as Draft), ...this.catalog } };
  }

  #within(value: unknown, shape: Shape | undefined, path: Path): unknown {
    if (!shape || shape.part || this.#charactersLeft < 0) return value;
    if (shape.items) {
      const entries = typeof value === 'string' ? [value] : value;
      if (!Array.isArray(entries)) return value;
      return entries.map((entry, place) => this.#within(entry, shape.items, [...path, place]));
    }
    const filled = this.#record(value, shape, path);
    if (!isPlainObject(filled)) return filled;
    const inner = Object.entries(shape.properties ?? {})
      .map(([key, part]) => [key, this.#within(filled[key], part, [...path, key])])
      .filter(([, part]) => part !== undefined);
    return { ...filled, ...Object.fromEntries(inner) };
  }

  #record(value: unknown, { properties = {}, takesWord, default: usual }: Shape, path: Path): unknown {
    const section = this.sections.find(({ key, selector }) => properties[selector]?.section === key);
    if (!section) return value;
    const isBareWord = typeof value === 'string' && takesWord && Object.keys(properties)[0] === section.selector;
    const written = isBareWord ? { [section.selector]: value } : value === undefined ? usual : value;
    if (!isPlainObject(written)) return value;
    const filled = section.filled(this, written);
    if (filled === written) this.#suggestEntry(section, written[section.selector], path);
    else this.#count(JSON.stringify(filled).length - JSON.stringify(written).length);
    return filled;
  }

  /** The record's own schema would suggest only stock words. */
  #suggestEntry(section: CatalogSection, word: unknown, path: Path): void {
    const guess = typeof word === 'string' && !section.isStock(word) && nearest(word, section.namesIn(this));
    if (guess) this.#refuse([...path, section.selector], `cannot be ${quoted(word)}; did you mean "${guess}"?`);
  }

  #count(characters: number): void {
    this.#charactersLeft -= characters;
    if (this.#charactersLeft < 0) this.#refuse(['catalog'], TOO_MUCH);
  }

  /** Unknown keys are restated one by one, since zod would read on past them. */
  #passOn({ message, ...issue }: z.core.$ZodIssue, path: Path): void {
    if (issue.code !== 'unrecognized_keys') this.#refuse(path, message);
    else
      for (const [place, line] of message.split('\n').entries()) this.#refuse([...path, issue.keys[place] ?? ''], line);
  }

  #refuse(path: Path, message: string): void {
    this.context.addIssue({ code: 'custom', path: [...path], message, continue: false });
  }
}
