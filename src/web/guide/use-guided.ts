import { useState } from 'react';
import type { View } from '../../views/view.js';
import { useTicket } from '../links.js';

const KEY = 'paydata-guided';

type Sitting = Pick<View, 'seat' | 'title'>;

/** The guide stays for one job at one table, through any reload. */
function markOf(table: string | undefined, { seat, title }: Sitting): string {
  return [table, seat, title].join();
}

export function askForGuide(table: string | undefined, sitting: Sitting): void {
  localStorage.setItem(KEY, markOf(table, sitting));
}

export function useGuided(view: View): [guided: boolean, setGuided: (wanted: boolean) => void] {
  const table = useTicket().table;
  const [mark, setMark] = useState(localStorage.getItem(KEY));
  const setGuided = (wanted: boolean): void => {
    if (wanted) askForGuide(table, view);
    else localStorage.removeItem(KEY);
    setMark(localStorage.getItem(KEY));
  };
  return [mark === markOf(table, view), setGuided];
}
