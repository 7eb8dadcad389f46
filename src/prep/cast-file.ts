import { attempt, differenceBy, escapeRegExp, isPlainObject, omit, pick } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { portable } from '../edits/sheets.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { LONGEST_NAME } from '../model/fields.js';
import { error, type Path, type Problem } from '../model/problems.js';
import type { Draft, Scenario } from '../model/scenario.js';
import type { Named } from '../model/vocabulary.js';
import { listed, slug } from '../model/words.js';
import type { FindCatalog } from './catalog-file.js';
import { checkHeader } from './checked-file.js';
import { type Edit, EditableFile } from './editable-file.js';
import { writtenAt, writtenList, writtenText, writtenThings } from './editing/written.js';
import { kindOf } from './file-kind.js';
import { loadHacker } from './hacker-file.js';
import { checkScenario } from './scenario-file.js';

/** A library hacker who takes a seat in a scenario, with their file as it is now. */
export interface PickedHacker {
  /** The id of the scenario's own hacker. */
  readonly seat: string;
  readonly name: string;
  readonly text: string;
  readonly state: 'ready' | 'broken' | 'deleted';
}

export interface CastFile {
  readonly text: string;
  /** Absent if nobody took a seat, or the scenario has errors of its own. */
  readonly scenario?: Scenario;
  /** Only those that the picks bring, such as a skill that the job needs and they lack. */
  readonly warnings: readonly string[];
}

/** One whose sheet can be read, and the place of their seat among the scenario's hackers. */
interface Newcomer {
  readonly name: string;
  readonly sheet: Draft;
  readonly seat: Named;
  readonly place: number;
}

/** The keys whose text tells the story. */
const PROSE = ['hook', 'notes', 'text', 'description', 'tell', 'broadcast'];

/** The scenario's own hackers, even while it has errors. One that lists none has the stock hacker. */
export function seatsIn({ preparation }: RuleSet, data: unknown): Named[] {
  const written = writtenList(writtenAt(data, ['hackers']));
  const hackers = written.length > 0 ? written : [preparation.stockHacker];
  return writtenThings({ hackers }, {}).map(({ id, name }) => ({ id, name }));
}

/**
 * A scenario's file with the picked hackers written into it, so that it needs no library. Each keeps the id of their
 * seat, by which tasks and beats name them. A fault of the picks is thrown, and one of the scenario's own is left in it.
 */
export function castFile(
  ruleSets: RuleSets,
  text: string,
  picks: readonly PickedHacker[],
  find?: FindCatalog,
): CastFile {
  const file = new EditableFile(text);
  const { data } = file;
  const { value: rules } = checkHeader(ruleSets, data);
  if (!rules) return { text, warnings: [] };
  const newcomers = seatsIn(rules, data).flatMap((seat, place) => {
    const picked = picks.find((each) => each.seat === seat.id);
    return picked ? [{ ...sheetOf(rules, picked, seat), seat, place }] : [];
  });
  if (newcomers.length === 0) return { text, warnings: [] };

  const cast = file.edited([...newcomers.map((each) => seating(rules, data, each)), ...renaming(data, newcomers)]);
  const { value: scenario, problems } = checkScenario(ruleSets, cast.data, find);
  const found = [...sharedNames(cast.data, newcomers), ...problems];
  const own = found.length > 0 ? checkScenario(ruleSets, data, find).problems : [];
  if (own.some(isError)) return { text: cast.text, warnings: [] };
  const fault = found.find(isError);
  if (fault) {
    const names = listed(newcomers.map(({ name }) => name));
    throw new InputError(
      `This scenario cannot take ${names}: ${fault.message}. Change the sheet, or pick another hacker.`,
    );
  }
  const warnings = differenceBy(found, own, ({ message }) => message).map(({ message }) => message);
  return { text: cast.text, scenario, warnings };
}

function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

function sheetOf(rules: RuleSet, { name, text, state }: PickedHacker, seat: Named): Pick<Newcomer, 'name' | 'sheet'> {
  const refusal = (what: string, mend: string): InputError =>
    new InputError(`${name}, who is picked in place of ${seat.name}, ${what}. ${mend}, or pick another hacker.`);
  if (state === 'deleted') throw refusal('has been deleted', 'Bring them back in the library');
  const { data } = new EditableFile(text);
  const [, hacker] = attempt(() => loadHacker([rules], text));
  if (!hacker || kindOf(data) !== 'hacker') throw refusal(`is not ready to play ${rules.name}`, 'Mend their sheet');
  // As it is written, so that the scenario's catalog fills it out as it would its own hacker's.
  return { name: hacker.sheet.name, sheet: portable(rules, omit(data as Draft, ['format', 'ruleset'])) };
}

function seating(rules: RuleSet, data: unknown, { name, sheet, seat, place }: Newcomer): Edit {
  const path = ['hackers', place];
  const local = pick({ ...(writtenAt(data, path) as Draft) }, rules.preparation.localKeys);
  return { path, value: { name, id: slug(name) === seat.id ? undefined : seat.id, ...sheet, ...local } };
}

/** Their ids differ, so the scenario's own check lets them through. */
function sharedNames(data: unknown, newcomers: readonly Newcomer[]): Problem[] {
  const players = writtenThings(data, {}).filter(({ kind }) => kind === 'hacker' || kind === 'crew member');
  return newcomers
    .filter(({ name }) => players.filter((player) => slug(player.name) === slug(name)).length > 1)
    .map(({ name, place }) => error(['hackers', place], `two players would be called "${name}"`));
}

/** The story calls each newcomer by their own name. Only a whole name is changed, and never within a longer one. */
function renaming(data: unknown, newcomers: readonly Newcomer[]): Edit[] {
  const renamed = newcomers.filter(({ name, seat }) => isName(seat.name) && seat.name !== name);
  if (renamed.length === 0) return [];
  const newNames = new Map(renamed.map(({ name, seat }) => [seat.name, name]));
  const texts = textsIn(omit(data as Draft, ['hackers']));
  const names = texts.flatMap(({ path, text }) => (path.at(-1) === 'name' && isName(text) ? [text] : []));
  const pattern = wholeWords([...newNames.keys(), ...names]);
  const retold = (text: string): string => text.replace(pattern, (name) => newNames.get(name) ?? name);
  const edits = texts
    .filter(({ path, text }) => PROSE.includes(String(path.at(-1))) && retold(text) !== text)
    .map(({ path, text }) => ({ path, value: retold(text) }));

  // Part of a name may be an ordinary word, so the GM is told rather than the text changed.
  const notes = retold(writtenText(data, 'notes') ?? '');
  const reminders = renamed
    .filter(({ seat }) => seat.name.includes(' ') && wholeWords(seat.name.split(/ +/)).test(notes))
    .map(({ name, seat }) => `${name} takes the place of ${seat.name}.`);
  if (reminders.length === 0) return edits;
  return [...edits, { path: ['notes'], value: `${notes.trimEnd()}\n\n${reminders.join(' ')}` }];
}

/** The scenario has yet to be checked, and a pattern cannot hold a word of any length. */
function isName(text: string): boolean {
  return text !== '' && text.length <= LONGEST_NAME;
}

function textsIn(value: unknown, path: Path = []): { path: Path; text: string }[] {
  if (typeof value === 'string') return [{ path, text: value }];
  if (Array.isArray(value)) return value.flatMap((item, index) => textsIn(item, [...path, index]));
  return isPlainObject(value) ? Object.entries(value).flatMap(([key, inner]) => textsIn(inner, [...path, key])) : [];
}

/** The longest that fits is the one found. */
function wholeWords(words: readonly string[]): RegExp {
  const choices = words.toSorted((one, other) => other.length - one.length).map(escapeRegExp);
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}
