import { compact, differenceBy, groupBy, partition, uniq } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import { InputError } from '../../../dice/input-error.js';
import type { CrewNumbers } from '../../../kit/importing.js';
import type { RuleSet } from '../../../kit/rule-set.js';
import { type Stat, type StatBlockWords, type StatList, stat } from '../../../kit/stat-block.js';
import { LIMITS } from '../../../model/limits.js';
import type { Draft } from '../../../model/scenario.js';
import { canNormalize, listed } from '../../../model/words.js';
import { type Entry, entriesOf } from './entries.js';
import { Filling, quote } from './filling.js';
import { NAME } from './names.js';

/** One value of a character's. */
export interface Reading {
  readonly label: string;
  readonly value: string;
  /** What gave it. Without them, it is a stock value. */
  readonly words?: string;
  /** Where it goes, if a player can type another in its place. */
  readonly key?: string;
}

/** What a player has typed in place of readings, by their keys. A blank changes nothing. */
export type Corrections = Readonly<Record<string, string>>;

/** What a player looks over before they confirm. */
export interface Account {
  /** Every value, read or stock. */
  readonly readings: readonly Reading[];
  /** Words that could mean more than one thing, or nothing that the game allows, each with its reason. */
  readonly doubts: readonly string[];
  readonly unknown: readonly string[];
}

export interface StatBlock extends Account {
  readonly sheet: Draft;
  /** What was read, and has no place on a hacker's sheet. */
  readonly forCrew: readonly Reading[];
  readonly crew: CrewNumbers;
  /** Sentences about what a hacker's sheet does not take from the text. */
  readonly remarks: readonly string[];
  /** Why a correction cannot be taken. */
  readonly refusals: readonly string[];
}

export function readStatBlock(
  rules: RuleSet,
  text: string,
  fileName: string,
  corrections: Corrections = {},
): StatBlock {
  const { statBlock: words, stockHacker, sheetSchema } = rules.preparation;
  if (!words) throw new InputError(`${fileName}: this is plain text, and ${rules.name} reads no stat blocks`);
  requireReadable(text, fileName);
  const entries = entriesOf(text, words);
  // A name alone could be the first line of any text.
  if (entries.every((entry) => entry.kind === 'unknown' || (entry.kind === 'stat' && entry.name === NAME))) {
    const examples = listed(
      words.stats.slice(0, 2).map(({ labels }) => labels[0]),
      'or',
    );
    throw new InputError(`${fileName}: this has no stat of ${rules.name} with its value, such as ${examples}`);
  }

  const filling = new Filling(sheetSchema, { name: stockHacker.name, ...words.stock });
  const stats = [stat([NAME], 'name'), ...words.stats];
  const [forSheet, forCrew] = partition(
    stats.flatMap((each) => readStat(each, entries, filling)),
    ({ key }) => key !== undefined,
  );
  const read = [...forSheet, ...words.lists.flatMap((list) => readList(list, entries, filling))];
  const refusals = stats.flatMap(({ labels, key }) => {
    const refusal = key && corrections[key]?.trim() && filling.put(key, corrections[key]);
    return refusal ? [`${labels[0]} ${refusal}.`] : [];
  });
  const stock = stockReadings(stats, words, sheetSchema.parse(filling.sheet));
  const doubts = entries.flatMap((entry) => (entry.kind === 'doubt' ? [`${quote(entry.words)}: ${entry.doubt}`] : []));
  return {
    sheet: filling.sheet,
    readings: [...read, ...differenceBy(stock, read, ({ label }) => label)],
    forCrew,
    crew: words.crew([...forSheet, ...forCrew].map(({ label, value }) => ({ name: label, level: value }))),
    remarks: compact([
      forCrew.length > 0 && `Only a crew member uses ${listed(forCrew.map(stated))}.`,
      words.neverRead,
    ]),
    doubts: uniq([...doubts, ...filling.doubts]),
    unknown: uniq(entries.flatMap((entry) => (entry.kind === 'unknown' ? [entry.words] : []))),
    refusals,
  };
}

function readStat({ labels: [label], key }: Stat, entries: readonly Entry[], filling: Filling): Reading[] {
  const mentions = entries.flatMap((entry) => (entry.kind === 'stat' && entry.name === label ? [entry] : []));
  const taken = filling.take(mentions, (value) => key && filling.put(key, value));
  return taken ? [{ label, key, value: taken.value, words: taken.words }] : [];
}

/** The first entry that is read takes the place of the stock ones. */
function readList(list: StatList, entries: readonly Entry[], filling: Filling): Reading[] {
  const own = entries.flatMap((entry) => (entry.kind === 'listed' && entry.list === list ? [entry] : []));
  const values: unknown[] = [];
  return Object.values(groupBy(own, ({ name }) => name)).flatMap((mentions) => {
    const taken = filling.take(mentions, (value) => filling.put(list.key, [...values, value]));
    if (!taken) return [];
    values.push(taken.value);
    return [{ label: list.headings[0], value: taken.name, words: taken.words }];
  });
}

function stockReadings(stats: readonly Stat[], { lists, stock }: StatBlockWords, sheet: unknown): Reading[] {
  const values = stats.flatMap(({ labels: [label], key }) => {
    const value = key && get(sheet, key);
    return value === undefined ? [] : [{ label, key, value: String(value) }];
  });
  const stocked = lists.filter(({ key }) => key in stock);
  return [
    ...values,
    ...stocked.map(({ headings, key }) => ({ label: headings[0], value: listed(namesIn(get(sheet, key))) })),
  ];
}

export function stated({ label, value }: Reading): string {
  return `${label} ${value}`;
}

function namesIn(list: readonly { readonly name: string }[]): string[] {
  return list.map(({ name }) => name);
}

function requireReadable(text: string, fileName: string): void {
  const limit = LIMITS.statBlock.toLocaleString('en');
  if (text.length > LIMITS.statBlock)
    throw new InputError(
      `${fileName}: this is over the limit of ${limit} characters for a stat block; keep only the character`,
    );
  if (!canNormalize(text)) throw new InputError(`${fileName}: this has a letter with a hundred accents; remove them`);
}
