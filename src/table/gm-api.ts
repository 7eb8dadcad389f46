import type { Position } from '../forecast/tally.js';
import type { PickedHacker } from '../prep/cast-file.js';
import type { CatalogText } from '../prep/catalog-file.js';
import type { DecisionRecord } from '../views/decisions.js';
import type { LibraryFile, Lobby, NewTableReply, NextRun, Role, Saved, SeatState } from './protocol.js';

/** All that the GM does away from a seat. A refusal is an error whose message is fit to show. */
export interface GmApi {
  lobby(): Promise<Lobby>;
  /** As it is written, whoever is picked for it. */
  shipped(name: string): Promise<Position & { readonly name: string; readonly text: string }>;

  /** At a new table, or as the next run of the one named. */
  startRun(wanted: NextRun, table?: string): Promise<NewTableReply>;
  position(table: string): Promise<Position>;
  /** Of the run that has just ended. */
  decisions(table: string): Promise<DecisionRecord>;
  crewView(table: string): Promise<SeatState>;
  revoke(table: string, seat: string): Promise<void>;
  deleteTable(table: string): Promise<void>;

  /** Has the table post its story to the Discord webhook at this address. No call gives the address back. */
  startFeed(table: string, address: string): Promise<void>;
  stopFeed(table: string): Promise<void>;
  feedStatus(table: string): Promise<FeedStatus>;

  exportTable(table: string): Promise<string>;
  /** Every table and the whole library, as the text of one file. */
  backUp(): Promise<string>;
  /** Takes an exported table or a backup, and overwrites nothing. */
  restore(file: Blob, fileName: string): Promise<Restored>;

  /** Gives the file's id. */
  addFile(text: string, fileName?: string): Promise<string>;
  readFile(id: string): Promise<LibraryFile>;
  saveFile(id: string, file: LibraryFile): Promise<Saved>;
  deleteFile(id: string): Promise<void>;
  undeleteFile(id: string): Promise<void>;
  catalogs(): Promise<CatalogText[]>;

  /** Gives a seat to the library hacker with this id, or else back to the scenario's own. */
  pick(role: Role, hacker?: string): Promise<void>;
  picks(scenario: string): Promise<PickedHacker[]>;
}

export interface FeedStatus {
  readonly state: 'off' | 'on' | 'refused';
  /** What went wrong with the latest message. */
  readonly trouble?: string;
  /** When the latest message got through since the host started, in milliseconds since 1970. */
  readonly postedAt?: number;
}

export interface Restored {
  /** The ids of the new tables. */
  readonly tables: readonly string[];
  /** How many files were added to the library. */
  readonly files: number;
  /** How many tables and files were here already, and were left as they are. */
  readonly known: number;
  /** A sentence for each of a backup's tables that this release cannot open. */
  readonly warnings: readonly string[];
}
