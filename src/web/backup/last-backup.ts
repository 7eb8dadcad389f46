import { attempt } from 'es-toolkit';
import type { LibraryCard, Lobby } from '../../table/protocol.js';

// What this browser knows to be in a backup. It is only for reminders, so losing it costs nothing.

/** A copy of the site under another path has other tables. */
const KEY = `paydata.backup:${new URL('.', location.href).pathname}`;

/** For each table and library file, by its id, something that moves whenever it changes. */
type Stamps = Readonly<Record<string, number | string>>;

interface LastBackup {
  /** In milliseconds since 1970. */
  readonly madeAt?: number;
  readonly stamps?: Stamps;
}

export interface BackupStatus {
  readonly madeAt?: number;
  /** How many are new or changed since. */
  readonly tables: number;
  readonly files: number;
}

export function backupStatus(lobby: Lobby): BackupStatus {
  const { madeAt, stamps } = lastBackup();
  const now = stampsOf(lobby);
  const hasChanged = ({ id }: { id: string }): boolean => now[id] !== stamps?.[id];
  return { madeAt, tables: lobby.tables.filter(hasChanged).length, files: keptFiles(lobby).filter(hasChanged).length };
}

export function noteBackup(lobby: Lobby, madeAt: number): void {
  remember({ madeAt, stamps: stampsOf(lobby) });
}

/** What a restore adds is in a file already. */
export function noteRestore(before: Lobby, after: Lobby): void {
  const last = lastBackup();
  const old = stampsOf(before);
  const added = Object.entries(stampsOf(after)).filter(([id]) => !(id in old));
  remember({ ...last, stamps: { ...last.stamps, ...Object.fromEntries(added) } });
}

export function hasWork(lobby: Lobby): boolean {
  return lobby.tables.length + keptFiles(lobby).length > 0;
}

function keptFiles({ library }: Lobby): LibraryCard[] {
  return library.filter(({ deleted }) => !deleted);
}

function stampsOf({ tables, library }: Lobby): Stamps {
  return Object.fromEntries([
    ...tables.map(({ id, playedAt }) => [id, playedAt]),
    ...library.map(({ id, revision, roles }) => [id, roles ? JSON.stringify([revision, roles]) : revision]),
  ]);
}

function lastBackup(): LastBackup {
  return attempt(() => JSON.parse(localStorage.getItem(KEY) ?? '{}'))[1] ?? {};
}

function remember(last: LastBackup): void {
  // A full disk is when a backup matters most, and must not make one look failed.
  attempt(() => localStorage.setItem(KEY, JSON.stringify(last)));
}
