import { groupBy, partition, sumBy } from 'es-toolkit';
import type { CampaignHacker, DowntimeTask } from '../../kit/campaign-rules.js';
import { healing, report } from '../../kit/downtime-tasks.js';
import { later, spanText } from '../../model/calendar.js';
import type { Referee } from '../../model/referee.js';
import type { Effect } from '../../model/view-parts.js';
import { drain, intruder } from './fighter.js';
import { FATES } from './harm.js';
import type { Game } from './state.js';

// What Black ICE and crashes leave behind on a hacker and their deck.

export function settleHarm({ now: { condition }, sheet, ledger }: CampaignHacker<Game>): void {
  Object.assign(condition, { shock: 0, mending: 0, foiledBy: [], attacks: 0 });
  if (condition.lostIq < sheet.deck.iq) condition.lostIq = 0;
  if (!Object.values(FATES).includes(condition.out ?? '')) condition.out = undefined;
  for (const wipe of condition.wipes) {
    if (wipe.lasts !== 'permanent')
      wipe.until ??= wipe.lasts === 'temporary' ? later(ledger, 1, 'day') : later(ledger, wipe.lasts, 'month');
  }
}

/** A temporary crippling lasts until the victim is back at full HP. */
export function wearOff(hacker: CampaignHacker<Game>, referee: Referee): void {
  const { sheet, now, ledger } = hacker;
  const { condition } = now;
  const [over, lasting] = partition(
    condition.wipes,
    ({ lasts, until = Number.POSITIVE_INFINITY }) =>
      until <= ledger.minutes && (lasts !== 'temporary' || condition.injury === 0),
  );
  if (over.length === 0) return;
  condition.wipes = lasting;
  const regained = sumBy(over, ({ points }) => points);
  report(hacker, referee, `Wipe wears off, and ${sheet.name} has ${regained} IQ and DX back.`, 'good');
}

export function unfit(hacker: CampaignHacker<Game>): string | undefined {
  const { sheet, now } = hacker;
  if (now.condition.out) return now.condition.out;
  if (drain(intruder(hacker)) >= Math.min(sheet.iq, sheet.dx)) return 'is in a coma';
  return needsRepair(hacker) ? 'has no working deck' : undefined;
}

function needsRepair({ now: { condition } }: CampaignHacker<Game>): boolean {
  return condition.lostIq > 0 || Boolean(condition.burntDeck);
}

export function scarsOf({ now: { condition }, ledger }: CampaignHacker<Game>): Effect[] {
  const byOutlook = groupBy(condition.wipes, ({ lasts, until = 0 }): string => {
    if (typeof lasts === 'number') return `It lasts ${spanText(until - ledger.minutes)} more.`;
    return lasts === 'permanent' ? 'It is permanent.' : 'It wears off after a day, once at full HP.';
  });
  const wipes = Object.entries(byOutlook).map(
    ([help, some]): Effect => ({
      label: 'Wipe',
      value: `−${sumBy(some, ({ points }) => points)} IQ and DX`,
      tone: 'bad',
      help,
    }),
  );
  const help = 'Mental disadvantages, which wait for the GM to choose them.';
  return condition.disadvantages > 0
    ? [...wipes, { label: 'Program', value: `${condition.disadvantages} points`, tone: 'bad', help }]
    : wipes;
}

const healHp = healing<Game>({
  id: 'hp',
  name: 'HP',
  damage: ({ now }) => now.condition.injury,
  heal({ now: { condition } }, amount) {
    condition.injury -= amount;
    // The GM has the last word, even on a death.
    condition.out = undefined;
  },
});

const hitPoints: DowntimeTask<CampaignHacker<Game>> = {
  ...healHp,
  perform(hacker, values, referee) {
    healHp.perform(hacker, values, referee);
    wearOff(hacker, referee);
  },
};

const cureWipe: DowntimeTask<CampaignHacker<Game>> = {
  id: 'cure-wipe',
  label: 'Cure Wipe',
  help: 'Ends it early, even a permanent one: after treatment, or for a new character in this seat.',
  forGm: true,
  fields: ({ now }) => (now.condition.wipes.length > 0 ? [] : undefined),
  perform(hacker, _, referee) {
    report(hacker, referee, `${hacker.sheet.name} has ${drain(intruder(hacker))} IQ and DX back.`, 'good');
    hacker.now.condition.wipes = [];
  },
};

const repairDeck: DowntimeTask<CampaignHacker<Game>> = {
  id: 'repair-deck',
  label: 'Repair the deck',
  help: 'A crashed or burnt-out deck is useless until it is repaired or replaced.',
  forGm: true,
  fields: (hacker) => (needsRepair(hacker) ? [] : undefined),
  perform(hacker, _, referee) {
    Object.assign(hacker.now.condition, { lostIq: 0, burntDeck: false });
    report(hacker, referee, `${hacker.sheet.name}'s deck works again.`, 'good');
  },
};

const assignPoints: DowntimeTask<CampaignHacker<Game>> = {
  id: 'assign',
  label: "Spend Program's points",
  help: "Choose the mental disadvantages, and write them on the character's own sheet.",
  forGm: true,
  fields: ({ now }) =>
    now.condition.disadvantages > 0
      ? [{ id: 'chosen', label: `${now.condition.disadvantages} points of`, hint: 'Paranoia' }]
      : undefined,
  perform(hacker, { chosen = 'mental disadvantages' }, referee) {
    const { sheet, now } = hacker;
    report(hacker, referee, `${sheet.name} now has ${now.condition.disadvantages} points of ${chosen}.`, 'bad');
    now.condition.disadvantages = 0;
  },
};

export const CARE = [hitPoints, cureWipe, repairDeck, assignPoints];
