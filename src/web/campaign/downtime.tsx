import { CalendarClock, Play, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { View } from '../../views/view.js';
import { lazyWithRules } from '../rule-sets.js';
import type { Send } from '../table/use-table.js';
import { lazyComponent } from '../ui/lazy.js';

export interface DowntimeProps {
  readonly view: View;
  readonly send: Send;
}

const TimeSheet = lazyComponent(async () => (await import('./time-sheet.js')).TimeSheet, 'sheet');
const NextRunSheet = lazyWithRules(async () => (await import('./next-run-sheet.js')).NextRunSheet, 'sheet');
const HackerPage = lazyWithRules(async () => (await import('./hacker-page.js')).HackerPage, 'sheet');

/** The buttons under a debrief. */
export function Downtime({ view, send }: DowntimeProps): ReactNode {
  const [open, setOpen] = useState<'time' | 'next' | { readonly hacker: string }>();
  const { campaign, seat } = view;
  if (!campaign) return null;
  const shared = { view, campaign, send, onClose: () => setOpen(undefined) };
  const hacker = campaign.hackers.find(({ id }) => typeof open === 'object' && id === open.hacker);
  return (
    <>
      {seat === 'gm' && (
        <>
          <button type="button" className="button primary" onClick={() => setOpen('next')}>
            <Play className="icon" /> Next run
          </button>
          <button type="button" className="button" onClick={() => setOpen('time')}>
            <CalendarClock className="icon" /> Let time pass
          </button>
        </>
      )}
      {campaign.hackers.map(({ id, name }) => (
        <button key={id} type="button" className="button" onClick={() => setOpen({ hacker: id })}>
          <UserRound className="icon" /> {name}'s page
        </button>
      ))}
      {open === 'time' && <TimeSheet {...shared} />}
      {open === 'next' && <NextRunSheet {...shared} />}
      {hacker && <HackerPage {...shared} hacker={hacker} />}
    </>
  );
}
