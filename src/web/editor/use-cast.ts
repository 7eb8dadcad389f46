import { attempt, noop } from 'es-toolkit';
import { createContext, useCallback, useContext, useEffect, useMemo, useState } from 'react';
import type { Scenario } from '../../model/scenario.js';
import { type CastFile, castFile, type PickedHacker } from '../../prep/cast-file.js';
import { type CatalogText, finderAmong } from '../../prep/catalog-file.js';
import type { EditableFile } from '../../prep/editable-file.js';
import { writtenAt, writtenThings } from '../../prep/editing/written.js';
import type { GmApi } from '../../table/gm-api.js';
import type { LibraryCard } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { useRuleSets } from '../rule-sets.js';
import type { FileState } from './open-file.js';

/** The open scenario with its picked hackers. The forms show it as it is written, and all else uses this. */
export interface Cast extends CastFile {
  readonly id: string;
  readonly library: readonly LibraryCard[];
  /** Absent while it cannot be played. */
  readonly scenario?: Scenario;
  /** Why a picked hacker cannot play. Meanwhile the text is as it is written. */
  readonly trouble?: string;
  reload(): Promise<void>;
}

/** What the library holds beside the open file. */
export interface Picked {
  readonly library: readonly LibraryCard[];
  readonly picks: readonly PickedHacker[];
}

export const CastContext = createContext<Cast | undefined>(undefined);

export function useCast(): Cast {
  return useContext(CastContext) as Cast;
}

export async function fetchPicked(gm: GmApi, id: string): Promise<Picked> {
  const [{ library }, picks] = await Promise.all([gm.lobby(), gm.picks(id)]);
  return { library, picks };
}

interface CastInput {
  readonly id: string;
  readonly state: FileState;
  /** As the page opened. */
  readonly picked: Picked;
  readonly catalogs: readonly CatalogText[];
  /** The scenario as it is written, unless that has errors. */
  readonly written?: Scenario;
}

export function useCastFile({ id, state, picked, catalogs, written }: CastInput): Cast {
  const [gm, ruleSets] = [useGm(), useRuleSets()];
  const { file } = state.history;
  const [{ library, picks }, setPicked] = useState(picked);
  // While the host does not answer, the last picks stand, and the page already says that it cannot save.
  const reload = useCallback(() => fetchPicked(gm, id).then(setPicked, noop), [gm, id]);

  // The sheet may have been edited in another window.
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, [reload]);

  // Saving a new name for one of the scenario's own hackers moves the pick to it.
  const seats = state.stored.text === file.text ? seatsOf(file) : undefined;
  const [savedSeats, setSavedSeats] = useState(seats);
  useEffect(() => {
    if (seats === undefined || seats === savedSeats) return;
    setSavedSeats(seats);
    void reload();
  }, [seats, savedSeats, reload]);

  const cast = useMemo(() => {
    if (picks.length === 0) return { text: file.text, scenario: written, warnings: [] };
    const find = finderAmong(ruleSets, catalogs);
    const [failure, made] = attempt<CastFile, Error>(() => castFile(ruleSets, file.text, picks, find));
    if (!made) return { text: file.text, trouble: failure?.message, warnings: [] };
    return { ...made, scenario: made.scenario ?? written };
  }, [ruleSets, catalogs, file, picks, written]);
  return useMemo(() => ({ ...cast, id, library, reload }), [cast, id, library, reload]);
}

function seatsOf({ data }: EditableFile): string {
  return writtenThings({ hackers: writtenAt(data, ['hackers']) }, {})
    .map(({ id }) => id)
    .join();
}
