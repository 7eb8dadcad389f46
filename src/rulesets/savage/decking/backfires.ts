import type { CampaignHacker, DowntimeTask } from '../../../kit/campaign-rules.js';
import { report } from '../../../kit/downtime-tasks.js';
import { DAY } from '../../../model/calendar.js';
import type { Referee } from '../../../model/referee.js';
import type { Game } from '../state.js';

// What Backfires leave behind, between runs.

const WEEK = 7 * DAY;

const madnessTimer = ({ sheet }: CampaignHacker<Game>): string => `madness/${sheet.id}`;

/** Each bout adds its week to those still to be served. */
export function bookMadness(hacker: CampaignHacker<Game>): void {
  const { ledger, now } = hacker;
  const others = now.backfires.filter((backfire) => backfire !== 'madness');
  const bouts = now.backfires.length - others.length;
  if (bouts === 0) return;
  const timer = madnessTimer(hacker);
  const until = ledger.timers[timer];
  ledger.timers[timer] = until === undefined ? ledger.minutes + bouts * WEEK : until + (bouts - 1) * WEEK;
  now.backfires = [...others, 'madness'];
}

export function outliveMadness(hacker: CampaignHacker<Game>, referee: Referee): void {
  const { ledger, sheet, now } = hacker;
  if (!now.backfires.includes('madness') || (ledger.timers[madnessTimer(hacker)] ?? 0) > ledger.minutes) return;
  delete ledger.timers[madnessTimer(hacker)];
  now.backfires = now.backfires.filter((backfire) => backfire !== 'madness');
  report(hacker, referee, `${sheet.name}'s madness has passed.`, 'good');
}

export const clearBackfires: DowntimeTask<CampaignHacker<Game>> = {
  id: 'clear-backfires',
  label: 'Clear Backfires',
  help: 'After a cure, once a lost die is written on the sheet, or for a new character in this seat.',
  forGm: true,
  fields: ({ now }) => (now.backfires.length > 0 ? [] : undefined),
  perform(hacker, _, referee) {
    delete hacker.ledger.timers[madnessTimer(hacker)];
    hacker.now.backfires = [];
    report(hacker, referee, `${hacker.sheet.name} is rid of every Backfire.`, 'good');
  },
};
