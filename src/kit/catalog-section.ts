import { isPlainObject, mapValues, omit, uniqBy } from 'es-toolkit';
import type { z } from 'zod';
import { list, name, record } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import type { Catalog, CatalogEntry, Draft } from '../model/scenario.js';
import { slug } from '../model/words.js';

type Fields = Readonly<Record<string, z.ZodType>>;

export interface Cataloged {
  readonly catalog?: Catalog;
}

const ENTRY_NAME = name.meta({
  title: 'Name',
  description: 'A new name adds to the stock ones. The name of a stock one changes it, wherever it is used.',
});

/**
 * One kind of thing that a GM can add to or override, such as ICE. A record picks its stock numbers by one key, its
 * `selector`, and an entry's name can stand there too. The entry then gives every key that the record leaves out.
 */
export class CatalogSection<Own extends Fields = Fields> {
  /** For the record's schema. The selector is marked, which is how the catalog and the editor find it. */
  readonly fields: Own;
  /** Of the catalog's list. */
  readonly schema: z.ZodType<CatalogEntry[]>;
  readonly #stock: z.ZodType;

  constructor(
    readonly key: string,
    readonly selector: string,
    fields: Own,
  ) {
    this.#stock = fields[selector] as z.ZodType;
    this.fields = { ...fields, [selector]: this.#stock.meta({ section: key }) };
    // `nonoptional` keeps a default from being filled in, so that an entry holds only what it says.
    const sayable = mapValues(omit(fields as Fields, ['name', 'id']), (field) => field.nonoptional().optional());
    const entry = record({ name: ENTRY_NAME, ...sayable }).superRefine((written: CatalogEntry, context) => {
      const message = this.#faultInSelector(written);
      if (message) context.addIssue({ code: 'custom', path: [selector], message });
    });
    this.schema = list(entry, LIMITS.catalogEntries).refine(
      (entries) => uniqBy(entries, (each) => slug(each.name)).length === entries.length,
      'has two entries of one name; rename one',
    );
  }

  /** The names that this scenario adds to the stock ones. */
  namesIn({ catalog }: Cataloged): string[] {
    return (catalog?.[this.key] ?? []).map((entry) => entry.name).filter((word) => !this.isStock(word));
  }

  /** A record with what the catalog gives it, and a stock word as its selector. It is still to be checked. */
  filled(scenario: Cataloged, written: Draft): Draft {
    const added = this.#entryCalled(scenario, written[this.selector]);
    const own = added && !this.isStock(added.name) ? this.#builtOn(added, written) : written;
    const override = this.#entryCalled(scenario, own[this.selector] ?? this.#stock.safeParse(undefined).data);
    return override ? withDefaults(own, omit(override, ['name'])) : own;
  }

  isStock(word: unknown): boolean {
    return this.#stock.safeParse(word).success;
  }

  #builtOn(entry: CatalogEntry, written: Draft): Draft {
    return withDefaults(omit(written, [this.selector]), 'name' in this.fields ? entry : omit(entry, ['name']));
  }

  #entryCalled({ catalog }: Cataloged, word: unknown): CatalogEntry | undefined {
    if (!catalog || (typeof word !== 'string' && typeof word !== 'number')) return undefined;
    const id = slug(String(word));
    return catalog[this.key]?.find((entry) => slug(entry.name) === id);
  }

  #faultInSelector(entry: CatalogEntry): string | undefined {
    const said = entry[this.selector];
    const { success: overrides, data: word } = this.#stock.safeParse(entry.name);
    if (!overrides) return said === undefined ? this.#stock.safeParse(undefined).error?.issues[0]?.message : undefined;
    if (said === undefined || said === word) return undefined;
    return `cannot be changed for the stock "${entry.name}"; remove it, or give this entry a name of its own`;
  }
}

/** Groups of keys are filled key by key. A list is taken whole from one or the other. */
function withDefaults(written: Draft, defaults: Draft): Draft {
  const given = Object.entries(defaults).flatMap(([key, value]) => {
    const own = written[key];
    if (own === undefined) return [[key, value]];
    return isPlainObject(own) && isPlainObject(value) ? [[key, withDefaults(own, value)]] : [];
  });
  return { ...written, ...Object.fromEntries(given) };
}
