import type { CampaignHacker, DowntimeTask } from '../../../kit/campaign-rules.js';
import { tell } from '../../../kit/character.js';
import { DAY } from '../../../model/calendar.js';
import type { Referee } from '../../../model/referee.js';
import type { Game } from '../state.js';

// What Backfires leave behind, between runs.

const WEEK = 7 * DAY;

const madnessTimer = ({ sheet }: CampaignHacker<Game>): string => `madness/${sheet.id}`;

/** Each bout adds its week to those still to be served. */
export function bookMadness(veteran: CampaignHacker<Game>): void {
  const { ledger, now } = veteran;
  const others = now.backfires.filter((backfire) => backfire !== 'madness');
  const bouts = now.backfires.length - others.length;
  if (bouts === 0) return;
  const timer = madnessTimer(veteran);
  const until = ledger.timers[timer];
  ledger.timers[timer] = until === undefined ? ledger.minutes + bouts * WEEK : until + (bouts - 1) * WEEK;
  now.backfires = [...others, 'madness'];
}

export function outliveMadness(veteran: CampaignHacker<Game>, referee: Referee): void {
  const { ledger, sheet, now } = veteran;
  if (!now.backfires.includes('madness') || (ledger.timers[madnessTimer(veteran)] ?? 0) > ledger.minutes) return;
  delete ledger.timers[madnessTimer(veteran)];
  now.backfires = now.backfires.filter((backfire) => backfire !== 'madness');
  tell(veteran, referee, `${sheet.name}'s madness has passed.`, 'good');
}

export const clearBackfires: DowntimeTask<CampaignHacker<Game>> = {
  id: 'clear-backfires',
  label: 'Clear Backfires',
  help: 'After a cure, once a lost die is written on the sheet, or for a new character in this seat.',
  forGm: true,
  fields: ({ now }) => (now.backfires.length > 0 ? [] : undefined),
  perform(veteran, _, referee) {
    delete veteran.ledger.timers[madnessTimer(veteran)];
    veteran.now.backfires = [];
    tell(veteran, referee, `${veteran.sheet.name} is rid of every Backfire.`, 'good');
  },
};
