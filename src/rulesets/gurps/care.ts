import type { CampaignHacker, DowntimeTask } from '../../kit/campaign-rules.js';
import { healing, numberIn, report } from '../../kit/downtime-tasks.js';
import { name } from '../../model/fields.js';
import { checked } from '../../model/problems.js';
import { counted } from '../../model/words.js';
import { inflict } from './disadvantages.js';
import { drain, intruder } from './fighter.js';
import { FATES } from './harm.js';
import { needsRepair, wearOff } from './recovery.js';
import type { Game } from './state.js';

// What the GM can do between runs about a hacker's harm.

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
    const { condition } = hacker.now;
    Object.assign(condition, { wipes: [], coma: undefined });
    if (condition.out === FATES.coma) condition.out = undefined;
  },
};

const treatComa: DowntimeTask<CampaignHacker<Game>> = {
  id: 'treat-coma',
  label: 'Give medical care',
  help: 'The coma goes on, but its rolls against death stop.',
  forGm: true,
  fields: ({ now }) => (now.condition.coma?.underCare === false ? [] : undefined),
  perform(hacker, _, referee) {
    hacker.now.condition.coma = { underCare: true };
    report(hacker, referee, `${hacker.sheet.name} is under medical care.`, 'good');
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
  help: 'Names one mental disadvantage, which stays with the hacker until you cure it.',
  forGm: true,
  fields: ({ now: { condition } }) =>
    condition.disadvantages > 0
      ? [
          { id: 'chosen', label: 'Disadvantage', hint: 'Paranoia' },
          { id: 'points', label: 'Points', hint: `All ${condition.disadvantages}` },
          { id: 'penalty', label: 'Penalty to every skill in a run', hint: 'None' },
        ]
      : undefined,
  perform(hacker, values, referee) {
    const unspent = hacker.now.condition.disadvantages;
    const chosen = checked(name, values.chosen ?? 'Paranoia', 'The disadvantage');
    const points = numberIn(values.points ?? String(unspent), 'The points', 1, unspent);
    const penalty = Math.abs(numberIn(values.penalty ?? '0', 'The penalty', -10, 10)) || undefined;
    inflict(intruder(hacker), { name: chosen, points, penalty });
    report(hacker, referee, `${hacker.sheet.name} now has ${counted(points, 'point')} of ${chosen}.`, 'bad');
  },
};

const cureDisadvantage: DowntimeTask<CampaignHacker<Game>> = {
  id: 'cure-disadvantage',
  label: 'Cure a disadvantage',
  help: 'Ends one that Program inflicted: after therapy, or once it is bought off.',
  forGm: true,
  fields: ({ now: { condition } }) => [
    {
      id: 'disadvantage',
      label: 'Disadvantage',
      options: (condition.inflicted ?? []).map((each, place) => ({ id: String(place), label: each.name })),
    },
  ],
  perform(hacker, { disadvantage }, referee) {
    const [cured] = hacker.now.condition.inflicted?.splice(Number(disadvantage), 1) ?? [];
    report(hacker, referee, `${hacker.sheet.name} is rid of ${cured?.name}.`, 'good');
  },
};

export const CARE = [hitPoints, treatComa, cureWipe, repairDeck, assignPoints, cureDisadvantage];
