import { hardwareOf } from './hardware.js';
import type { Icon } from './icons.js';
import type { Task } from './state.js';

// An icon's transfers take its I/O in the order in which they began, and several small ones share one turn's.

const TRANSFERS: readonly Task['kind'][] = ['download', 'upload', 'load-icon', 'load'];

export function isTransfer({ kind }: Task): boolean {
  return TRANSFERS.includes(kind);
}

export interface Duration {
  /** Counting this one. */
  readonly turns: number;
  /** The Mp of I/O left over in the last of them. */
  readonly spare?: number;
}

/** For so many Mp, behind whatever the icon is moving already. */
export function transferTime(icon: Icon, size: number): Required<Duration> {
  const { io } = hardwareOf(icon);
  const total = ioTaken(icon, io) + size;
  const turns = Math.max(1, Math.ceil(total / io));
  return { turns, spare: turns * io - total };
}

/** For a transfer that is over within the action, and so leaves no task to count. */
export function useIo(icon: Icon, size: number): void {
  icon.now.ioUsed = { round: icon.game.state.round, mp: ioTaken(icon, hardwareOf(icon).io) + size };
}

/** In Mp, from the start of this turn. */
function ioTaken({ id, now: { ioUsed }, game, decker }: Icon, io: number): number {
  const { round } = game.state;
  let taken = ioUsed?.round === round ? ioUsed.mp : 0;
  for (const task of decker?.now.tasks ?? [])
    if (task.by === id && isTransfer(task)) taken = Math.max(taken, (task.doneAt - round) * io - (task.spare ?? 0));
  return taken;
}
