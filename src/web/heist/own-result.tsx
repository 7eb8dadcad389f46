import { isEqual } from 'es-toolkit';
import { type ReactNode, use, useState } from 'react';
import type { Line } from '../../model/log.js';
import { actorAt, type Seat } from '../../model/vocabulary.js';
import { Dice } from '../log/dice.js';
import { decidingRoll, type Entry, entriesOf } from '../log/entries.js';
import { Verdict } from '../log/roll-card.js';
import { arrivedIn, SeatLogContext } from '../log/seat-log.js';
import { storyOf } from '../log/story-of.js';
import { Told } from '../log/told.js';
import { Sheet } from '../ui/sheet.js';

interface OwnResultProps {
  readonly lines: readonly Line[];
  readonly seat: Seat;
}

/** What came of a player's own step, with its dice. */
export function OwnResult({ lines, seat }: OwnResultProps): ReactNode {
  return (
    <div className="stack tight own-move">
      {useEntries(lines).map((entry) => (
        <div key={entry.place} className="entry" data-routine={entry.opening.routine}>
          <Told entry={entry} actor={actorAt(seat)} />
        </div>
      ))}
    </div>
  );
}

/** As much of it as fits above the actions, with the rest a tap away. */
export function OwnResultButton({ lines, seat }: OwnResultProps): ReactNode {
  const [open, setOpen] = useState(false);
  const news = useEntries(lines).filter(({ opening }) => !opening.routine);
  const rolled = news.findLastIndex(({ opening }) => opening.roller);
  const roll = news[rolled] && decidingRoll(news[rolled]);
  // Only a few words fit, so they start at the outcome, such as the GM's answer to an idea.
  const outcome = news.slice(roll ? rolled : -1).flatMap(({ told }) => (told && !told.speaker ? told : []));
  return (
    <>
      <button type="button" className="own-result" onClick={() => setOpen(true)}>
        <span className="own-roll">
          <span className="status-name">Last:</span> {roll && <Dice roll={roll} />} {roll && <Verdict roll={roll} />}
        </span>{' '}
        <span className="round-words">
          {outcome.flatMap((line) => [storyOf(line, actorAt(seat)), line.quote ?? []].flat()).join(' ')}
        </span>
      </button>
      {open && (
        <Sheet title="Your last move" onClose={() => setOpen(false)}>
          <OwnResult lines={lines} seat={seat} />
        </Sheet>
      )}
    </>
  );
}

/** A view holds copies of the lines, and only the log's own dice land. */
function useEntries(lines: readonly Line[]): Entry[] {
  const arrived = arrivedIn(use(SeatLogContext));
  return entriesOf(lines.map((line) => arrived.find(({ roll }) => roll && isEqual(roll, line.roll)) ?? line));
}
