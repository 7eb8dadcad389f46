import { compact } from 'es-toolkit';
import type { RollReport } from '../../model/log.js';
import type { SeatLine } from '../../views/earlier-runs.js';

/** A line of the story, with the rolls that led to it. */
export interface Entry {
  /** Of its first line, in the seat's whole log. */
  readonly place: number;
  /** Of its last line. */
  readonly end: number;
  /** Its first line, which says when it happened, who knows, and whether it is routine. */
  readonly opening: SeatLine;
  readonly rolls: readonly SeatLine[];
  /** Absent when nothing was said of the rolls. */
  readonly told?: SeatLine;
}

/** Gives each roll to the line that says what came of it. `first` is the place of the first line. */
export function entriesOf(lines: readonly SeatLine[], first = 0): Entry[] {
  const entries: Entry[] = [];
  // Where the rolls are that have no outcome yet. Routine lines may come between the two.
  let waiting: number | undefined;
  for (const [index, line] of lines.entries()) {
    const place = first + index;
    const entry = waiting === undefined ? undefined : entries[waiting];
    const at = entry && belongsTo(entry, line) ? waiting : undefined;
    const base = (at !== undefined && entry) || { place, opening: line, rolls: [] };
    const added = line.roll ? { rolls: [...base.rolls, line] } : { told: line };
    entries[at ?? entries.length] = { ...base, ...added, end: place };
    if (!line.routine) waiting = line.roll && (at ?? entries.length - 1);
  }
  return entries;
}

function belongsTo({ opening, rolls }: Entry, line: SeatLine): boolean {
  if (line.routine || line.speaker || line.whisper) return false;
  if (line.round !== opening.round || line.between !== opening.between || !isKnownAlike(line, opening)) return false;
  const actors = compact([...rolls.map(({ roller }) => roller), line.roller ?? line.yours?.actor]);
  return new Set(actors).size <= 1 && rolls.every(({ roll }) => roll?.label !== line.roll?.label);
}

/** Of a player's roll and its rerolls, the one that went the way of the outcome. */
export function decidingRoll({ rolls, told }: Entry): RollReport | undefined {
  const own = rolls.flatMap(({ roll, roller }) => (roll && roller ? roll : []));
  return own.find(({ tone }) => tone === told?.tone) ?? own.at(-1);
}

export function isKnownAlike(one: SeatLine, other: SeatLine): boolean {
  return one.secret === other.secret && one.private === other.private && one.toldTo === other.toldTo;
}

/** As far back as the latest result is looked for. */
const NEARBY = 4;

/** Where the latest result starts: at the first news among the lines that have just arrived, or else at the last roll. */
export function latestIn<Each extends Entry>(entries: readonly Each[], arrivedFrom = Infinity): Each | undefined {
  const news = entries.filter(({ opening }) => !opening.routine);
  const arrived = news.find(({ end }) => end >= arrivedFrom);
  const last = news.at(-1);
  const nearby = news.slice(-NEARBY).filter(({ opening }) => opening.round === last?.opening.round);
  return arrived ?? nearby.findLast(({ opening }) => opening.roller) ?? last;
}
