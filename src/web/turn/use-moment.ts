import { useState } from 'react';
import type { View } from '../../views/view.js';
import type { Seen } from '../table/use-table.js';

/** Changes whenever the run has moved on, which clears what is typed. So it holds while the question is the same. */
export function useMoment({ version, asked, view, log }: Seen): string {
  const [last, setLast] = useState({ version, moment: momentOf(view, log.length) });
  if (version === last.version) return last.moment;
  const isSameQuestion = asked <= last.version && last.version < version;
  const moment = isSameQuestion ? last.moment : momentOf(view, log.length);
  setLast({ version, moment });
  return moment;
}

/** The value as it was when this moment began, for what would move the buttons if it changed under a finger. */
export function useHeldFor<Value>(moment: string, value: Value): Value {
  const [held, setHeld] = useState({ moment, value });
  if (held.moment === moment) return held.value;
  setHeld({ moment, value });
  return value;
}

/** Ticking a box leaves it as it is. */
function momentOf({ clock, awaiting, prompt, actions, debrief }: View, lines: number): string {
  // A hacker's page stays open through downtime.
  if (debrief) return 'over';
  const open = actions.some(({ tick }) => tick)
    ? actions.some(({ opens, asks }) => opens && !asks)
    : actions.filter(({ closed }) => !closed).length;
  return [lines, clock.now, awaiting?.name, prompt?.label, open].join();
}
