import { uniq } from 'es-toolkit';
import type { Named } from '../../model/vocabulary.js';
import { holderOf } from '../../table/gm/roles.js';
import type { GmApi } from '../../table/gm-api.js';
import type { LibraryCard, Lobby, ScenarioCard } from '../../table/protocol.js';

/** A scenario, shipped or the GM's own, whose seats library hackers can take. */
export interface Castable {
  /** A shipped one's name, or a file's id. */
  readonly scenario: string;
  readonly ruleset: string;
  readonly seats: readonly Named[];
}

export function castable(card: ScenarioCard | LibraryCard): Castable {
  const { ruleset, hackers = [] } = card;
  return { scenario: 'id' in card ? card.id : card.name, ruleset: ruleset.id, seats: hackers };
}

export function isReadyHacker({ kind, deleted, errors }: LibraryCard): boolean {
  return kind === 'hacker' && !deleted && !errors;
}

export function hackersFor(library: readonly LibraryCard[], ruleset: string): LibraryCard[] {
  return library.filter((card) => card.kind === 'hacker' && card.ruleset.id === ruleset && !card.deleted);
}

/** In the order of their seats. */
export function pickedFor(
  library: readonly LibraryCard[],
  { scenario, seats }: Pick<Castable, 'scenario' | 'seats'>,
): LibraryCard[] {
  return seats.flatMap(({ id }) => holderOf(library, { scenario, seat: id }) ?? []);
}

/** The name of whoever plays each seat. */
export function namesIn(library: readonly LibraryCard[], { scenario, seats }: Castable): string[] {
  return seats.map(({ id, name }) => holderOf(library, { scenario, seat: id })?.title ?? name);
}

/** The titles of the scenarios that a hacker is picked for. */
export function usesOf({ scenarios, library }: Lobby, hacker: LibraryCard): string[] {
  const titles = [...library.filter(({ deleted }) => !deleted), ...scenarios]
    .filter((card) => pickedFor([hacker], castable(card)).length > 0)
    .map(({ title }) => title);
  return uniq(titles);
}

/** Adds a copy of a scenario to the library, with the same picks. Gives its id. */
export async function addCopy(gm: GmApi, library: readonly LibraryCard[], of: Castable, text: string): Promise<string> {
  const scenario = await gm.addFile(text);
  for (const { id: seat } of of.seats) {
    const hacker = holderOf(library, { scenario: of.scenario, seat });
    if (hacker) await gm.pick({ scenario, seat }, hacker.id);
  }
  return scenario;
}
