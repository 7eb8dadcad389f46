import { isPlayCommand } from '../run/playing.js';
import type { Run } from '../run/run.js';
import type { Command } from './commands.js';
import type { Order, SeatState } from './protocol.js';

interface Marks extends Pick<SeatState, 'version' | 'asked'> {
  /** The version that the seat's own latest order gave it. */
  readonly ordered: number;
  /** The same for its latest whisper, which answers nothing and so is counted apart. */
  readonly whispered: number;
}

/** The GM's commands that mean something else once anyone has moved, such as "the latest step". */
const OF_THE_MOMENT: readonly Command['type'][] = ['undo', 'redo', 'replace', 'skip', 'set', 'accept', 'decline'];

/** A repeat always is. Another seat's move makes an order stale only by taking away what it was about. */
export function isStale({ version, command }: Order, seat: Marks, { realDice }: Run): boolean {
  if (version === seat.version) return false;
  if (version > seat.version) return true;
  if (command.type === 'whisper') return version < seat.whispered;
  if (version < seat.ordered) return true;
  if (isPlayCommand(command)) return version < seat.asked;
  if (command.type === 'use-dice') return realDice.includes(command.hacker) === command.real;
  return OF_THE_MOMENT.includes(command.type);
}
