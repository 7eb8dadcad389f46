import { difference, groupBy, sumBy } from 'es-toolkit';
import type { CampaignHacker } from '../../kit/campaign-rules.js';
import { quietly, report } from '../../kit/downtime-tasks.js';
import { HOUR, later, spanText } from '../../model/calendar.js';
import type { Referee } from '../../model/referee.js';
import type { Effect } from '../../model/view-parts.js';
import { counted } from '../../model/words.js';
import { HOURS_BETWEEN_COMA_ROLLS, isComa, outlookOf, survivesComa } from './coma.js';
import { inflictedEffects } from './disadvantages.js';
import { drain, intruder } from './fighter.js';
import { FATES } from './harm.js';
import type { Condition, Game } from './state.js';

// What Black ICE and crashes leave behind on a hacker and their deck.

const COMA_PERIOD = HOURS_BETWEEN_COMA_ROLLS * HOUR;
/** Past this many, the rolls of a coma get no lines of their own. */
const MOST_SHOWN = 4;

export function settleHarm({ now: { condition }, sheet, ledger }: CampaignHacker<Game>): void {
  Object.assign(condition, { shock: 0, mending: 0, foiledBy: [], attacks: 0 });
  if (condition.lostIq < sheet.deck.iq) condition.lostIq = 0;
  if (!Object.values(FATES).includes(condition.out ?? '')) condition.out = undefined;
  if (condition.coma?.underCare === false) condition.coma.nextRoll ??= ledger.minutes + COMA_PERIOD;
  for (const wipe of condition.wipes) {
    if (wipe.lasts !== 'permanent')
      wipe.until ??= wipe.lasts === 'temporary' ? later(ledger, 1, 'day') : later(ledger, wipe.lasts, 'month');
  }
}

/** A temporary crippling lasts until the victim is back at full HP. */
function wipesAt({ wipes, injury }: Condition, minutes: number): Condition['wipes'] {
  return wipes.filter(
    ({ lasts, until = Number.POSITIVE_INFINITY }) => until > minutes || (lasts === 'temporary' && injury > 0),
  );
}

/** The rolls of an untreated coma that have fallen due, up to the hour at which it would have ended. */
export function lieInComa(hacker: CampaignHacker<Game>, referee: Referee): void {
  const { sheet, now, ledger } = hacker;
  const { condition } = now;
  const self = intruder(hacker);
  const isDue = (minutes: number): boolean =>
    minutes <= ledger.minutes &&
    isComa(
      self,
      sumBy(wipesAt(condition, minutes), ({ points }) => points),
    );
  const { coma } = condition;
  if (coma?.nextRoll === undefined || !isDue(coma.nextRoll)) return;
  const roller = isDue(coma.nextRoll + MOST_SHOWN * COMA_PERIOD) ? quietly(referee) : referee;
  let rolls = 0;
  // A failure replaces the coma with one under care, or with death.
  for (; condition.coma === coma && isDue(coma.nextRoll); coma.nextRoll += COMA_PERIOD, rolls++)
    if (!survivesComa(hacker, roller, self)) condition.out = FATES.coma;
  const span = spanText(rolls * COMA_PERIOD);
  if (condition.out) report(hacker, referee, `${sheet.name} dies in the coma, after ${span}.`, 'bad');
  else if (condition.coma?.underCare)
    report(hacker, referee, `${sheet.name} gets medical care just in time, after ${span}.`);
  else report(hacker, referee, `${sheet.name} lives through ${span} of coma.`);
}

export function wearOff(hacker: CampaignHacker<Game>, referee: Referee): void {
  const { sheet, now, ledger } = hacker;
  const { condition } = now;
  const over = difference(condition.wipes, wipesAt(condition, ledger.minutes));
  // Curing the Wipe is how the GM takes back a death from it.
  if (over.length === 0 || condition.out === FATES.coma) return;
  condition.wipes = difference(condition.wipes, over);
  if (!isComatose(hacker)) condition.coma = undefined;
  const regained = sumBy(over, ({ points }) => points);
  report(hacker, referee, `Wipe wears off, and ${sheet.name} has ${regained} IQ and DX back.`, 'good');
}

export function unfit(hacker: CampaignHacker<Game>): string | undefined {
  const { out } = hacker.now.condition;
  if (out) return out;
  if (isComatose(hacker)) return 'is in a coma';
  return needsRepair(hacker) ? 'has no working deck' : undefined;
}

function isComatose(hacker: CampaignHacker<Game>): boolean {
  const self = intruder(hacker);
  return isComa(self, drain(self));
}

export function needsRepair({ now: { condition } }: CampaignHacker<Game>): boolean {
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
  const { coma, disadvantages } = condition;
  const unspent: Effect = { label: 'Program', value: counted(disadvantages, 'point'), tone: 'bad', help };
  return [
    ...(coma
      ? [{ label: 'Coma', tone: 'bad', help: `Out until IQ and DX are both above 0, ${outlookOf(coma)}.` } as const]
      : []),
    ...wipes,
    ...(disadvantages > 0 ? [unspent] : []),
    ...inflictedEffects(condition),
  ];
}
