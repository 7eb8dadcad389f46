import { isPlayCommand } from '../run/playing.js';
import type { Command } from './commands.js';
import type { SeatState } from './protocol.js';

interface Marks extends Pick<SeatState, 'version' | 'asked'> {
  /** The version that the seat's own latest order gave it. */
  readonly ordered: number;
}

/** The GM's commands that mean something else once anyone has moved, such as "the latest step". */
const OF_THE_MOMENT: readonly Command['type'][] = ['undo', 'redo', 'replace', 'skip', 'set', 'accept', 'decline'];

/** The oldest version of its sender's view at which a command still counts. It is never one that would let a repeat in. */
export function oldestAnswered(command: Command, { version, asked, ordered }: Marks): number {
  if (isPlayCommand(command)) return Math.max(asked, ordered);
  return OF_THE_MOMENT.includes(command.type) ? version : ordered;
}
