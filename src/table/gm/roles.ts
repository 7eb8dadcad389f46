import { isEqual } from 'es-toolkit';
import type { Named } from '../../model/vocabulary.js';
import type { FileRecord } from '../host.js';
import type { Role } from '../protocol.js';

// A pick is kept with the hacker, so a shipped scenario needs no record, and the pick lasts as long as they do.
// Each function gives back, as the same object, every file that it leaves as it is.

type Holder = Pick<FileRecord, 'id' | 'roles'>;

/** A seat has one hacker, and a hacker one seat in a scenario. Without a hacker, the seat is the scenario's own again. */
export function withRole<File extends Holder>(files: readonly File[], role: Role, hacker?: string): File[] {
  return files.map((file) => {
    const { roles = [] } = file;
    const changed =
      file.id === hacker
        ? [...roles.filter(({ scenario }) => scenario !== role.scenario), role]
        : roles.filter((other) => !isEqual(other, role));
    return isEqual(changed, roles) ? file : { ...file, roles: changed };
  });
}

/** A pick follows its seat when the scenario's own hacker is renamed, which changes their id. */
export function withSeatsRenamed<File extends Holder>(
  files: readonly File[],
  scenario: string,
  before: readonly Named[] = [],
  after: readonly Named[] = [],
): readonly File[] {
  if (before.length !== after.length) return files;
  const isAmong = (seats: readonly Named[], id: string): boolean => seats.some((seat) => seat.id === id);
  return before.reduce((all, { id: old }, place) => {
    const { id: seat } = after[place] as Named;
    const holder = holderOf(all, { scenario, seat: old });
    return holder && !isAmong(after, old) && !isAmong(before, seat)
      ? withRole(all, { scenario, seat }, holder.id)
      : all;
  }, files);
}

export function holderOf<File extends Holder>(files: readonly File[], role: Role): File | undefined {
  return files.find(({ roles }) => roles?.some((other) => isEqual(other, role)));
}
