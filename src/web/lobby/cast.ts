import type { Named } from '../../model/vocabulary.js';
import { holderOf } from '../../table/gm/roles.js';
import type { GmApi } from '../../table/gm-api.js';
import type { LibraryCard, Lobby, ScenarioCard } from '../../table/protocol.js';

/** A scenario, shipped or the GM's own, whose seats library hackers can take. */
export interface Castable {
  /** A shipped one's name, or a file's id. */
  readonly scenario: string;
  readonly title: string;
  readonly ruleset: string;
  readonly seats: readonly Named[];
}

export function castable(card: ScenarioCard | LibraryCard): Castable {
  const { title, ruleset, hackers = [] } = card;
  return { scenario: 'id' in card ? card.id : card.name, title, ruleset: ruleset.id, seats: hackers };
}

/** In the order of their seats. */
export function pickedFor(library: readonly LibraryCard[], { scenario, seats }: Castable): LibraryCard[] {
  return seats.flatMap(({ id }) => holderOf(library, { scenario, seat: id }) ?? []);
}

/** The name of whoever plays each seat. */
export function namesIn(library: readonly LibraryCard[], { scenario, seats }: Castable): string[] {
  return seats.map(({ id, name }) => holderOf(library, { scenario, seat: id })?.title ?? name);
}

/** The titles of the scenarios that a hacker is picked for. */
export function usesOf({ scenarios, library }: Lobby, hacker: LibraryCard): string[] {
  return [...library.filter(({ deleted }) => !deleted), ...scenarios]
    .map(castable)
    .filter((job) => pickedFor([hacker], job).length > 0)
    .map(({ title }) => title);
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
