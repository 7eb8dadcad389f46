import { sumBy } from 'es-toolkit';
import type { Fact } from '../../model/view-parts.js';
import { type Program, sizeOf } from './programs.js';
import { MOST_PROGRAMS, type Sheet } from './sheet.js';

// What a deck has room for. The rest of a cyberjacker's programs stay at home, on the shelf.

export type Holdings = Pick<Sheet, 'programs' | 'shelf'>;

export function fitsOn({ storage }: Sheet['deck'], programs: readonly Program[]): boolean {
  return programs.length <= MOST_PROGRAMS && sumBy(programs, sizeOf) <= storage;
}

export function storageFact({ deck, programs }: Sheet): Fact {
  return { label: 'Storage', value: `${sumBy(programs, sizeOf)} of ${deck.storage}` };
}

function without({ programs, shelf }: Sheet, { id }: Program): Holdings {
  return { programs: programs.filter((old) => old.id !== id), shelf: shelf.filter((old) => old.id !== id) };
}

/** In place of any of its name. It comes first, so that it is the one of its kind that the deck runs. */
export function withProgram(sheet: Sheet, program: Program): Holdings {
  const { programs, shelf } = without(sheet, program);
  const carried = [program, ...programs];
  return fitsOn(sheet.deck, carried) ? { programs: carried, shelf } : withShelved(sheet, program);
}

export function withShelved(sheet: Sheet, program: Program): Holdings {
  const { programs, shelf } = without(sheet, program);
  return { programs, shelf: [...shelf, program] };
}

/** What they already had stays, and is what the deck runs. */
export function withFound(sheet: Sheet, program: Program): Holdings {
  const { deck, programs, shelf } = sheet;
  if ([...programs, ...shelf].some(({ id }) => id === program.id)) return { programs, shelf };
  const carried = [...programs, program];
  return fitsOn(deck, carried) ? { programs: carried, shelf } : withShelved(sheet, program);
}

export function isShelved({ shelf }: Holdings, program: Program): boolean {
  return shelf.includes(program);
}
