import { type Entry, isKnownAlike } from './entries.js';

/** The last of several tries, or of a line said again and again, which stands for them all. */
export interface Folded extends Entry {
  readonly times: number;
  /** Everything that it stands for, in order. */
  readonly earlier: readonly Entry[];
}

/** Folds each repeat into the one after it. What a reader must not miss is never folded. */
export function foldRepeats(entries: readonly Entry[]): Folded[] {
  const shown: Folded[] = [];
  // Where the latest try is. All that is shown after it came of it.
  let tried = -1;
  for (const entry of entries) {
    const isTry = entry.opening.roller !== undefined && !entry.opening.routine;
    const from = isTry ? tried : shown.length - 1;
    const before = shown[from];
    const folds = before && (isTry ? isRetry(shown.slice(from), entry) : isEcho(before, entry));
    const folded = folds ? shown.splice(from) : [];
    if (isTry) tried = shown.length;
    shown.push({
      ...entry,
      times: folds ? before.times + 1 : 1,
      earlier: folded.flatMap(({ earlier, times: _, ...each }) => [...earlier, each]),
    });
  }
  return shown;
}

function isRetry([before, ...since]: readonly Entry[], entry: Entry): boolean {
  if (!before || before.opening.roll?.label !== entry.opening.roll?.label) return false;
  if (before.opening.roller !== entry.opening.roller || !isKnownAlike(before.opening, entry.opening)) return false;
  // A line without a tone may be anyone's, such as the GM's, and a success is news unless it only gained ground.
  const { told, opening } = before;
  const wasSetback = opening.roll?.tone !== 'good' && (!told || told.tone === 'bad' || told.scene !== undefined);
  return !standsOut(before) && (wasSetback || isWordedAlike(before, entry)) && since.every(isAside);
}

function isEcho(before: Entry, entry: Entry): boolean {
  const isPlain = [before, entry].every((each) => each.rolls.length === 0 && !standsOut(each));
  return isPlain && before.told?.text === entry.told?.text && isKnownAlike(before.opening, entry.opening);
}

/** Bookkeeping, or a defender's roll of which nothing was said. */
function isAside(entry: Entry): boolean {
  return !standsOut(entry) && (Boolean(entry.opening.routine) || !entry.told);
}

function standsOut({ told }: Entry): boolean {
  return Boolean(told?.highlight || told?.quote);
}

/** But for their numbers. */
function isWordedAlike(...entries: [Entry, Entry]): boolean {
  const [one, other] = entries.map(({ told }) => told?.text.replace(/\d+/g, ''));
  return one === other;
}
