import {
  type CampaignHacker,
  type CampaignRules,
  campaignHackersOf,
  type DowntimeTask,
} from '../../kit/campaign-rules.js';
import { healing, report } from '../../kit/downtime-tasks.js';
import { DAY, HOUR } from '../../model/calendar.js';
import { type Ledger, latest, pairedWith, ticks, type Visit } from '../../model/ledger.js';
import type { Referee } from '../../model/referee.js';
import { byId } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import type { Game } from './state.js';

const NIGHTS_REST = 8 * HOUR;

const pursuit = ({ id }: Visit, hacker: string): string => `pursuit/${id}/${hacker}`;
const resting = (hacker: string): string => `resting/${hacker}`;

function pursuersOf({ visits, timers }: Ledger<Game>, hacker: string): Visit<Game>[] {
  return visits.filter((visit) => pursuit(visit, hacker) in timers);
}

const TRACKS = (['strain', 'wounds'] as const).map((track) =>
  healing<Game>({
    id: track,
    name: track,
    damage: ({ now }) => now[track],
    heal({ now }, amount) {
      now[track] -= amount;
    },
  }),
);

const endPursuit: DowntimeTask<CampaignHacker<Game>> = {
  id: 'end-pursuit',
  label: 'End a pursuit',
  help: 'Time alone never does.',
  forGm: true,
  fields: ({ ledger, sheet }) => [
    {
      id: 'network',
      label: 'From',
      options: pursuersOf(ledger, sheet.id).map(({ id, scenario }) => ({ id, label: scenario.title })),
    },
  ],
  perform(hacker, { network = '' }, referee) {
    const { ledger, sheet } = hacker;
    const visit = byId(ledger.visits, network);
    delete ledger.timers[pursuit(visit, sheet.id)];
    report(hacker, referee, `${sheet.name} has shaken off the pursuit from ${visit.scenario.title}.`, 'good');
  },
};

export const campaign: CampaignRules<Game> = {
  close(ledger) {
    const visit = latest(ledger);
    for (const { id, pursued, connected } of visit.state.hackers) {
      if (pursued) ledger.timers[pursuit(visit, id)] ??= ledger.minutes;
      // Whoever stayed behind goes on resting.
      if (connected) ledger.timers[resting(id)] = ledger.minutes;
      else ledger.timers[resting(id)] ??= ledger.minutes;
    }
  },

  pass(ledger, from, referee) {
    for (const hacker of campaignHackersOf(ledger)) rest(hacker, from, referee);
  },

  carryIn(fresh, ledger, earlier) {
    for (const [now, { strain, wounds }] of pairedWith(fresh, latest(ledger))) {
      Object.assign(now, { strain, wounds });
      if (pursuersOf(ledger, now.id).some((visit) => earlier.includes(visit))) now.trace = 1;
    }
  },

  unfit: ({ sheet, now }) => (now.strain > sheet.strain || now.wounds > sheet.wounds ? 'is incapacitated' : undefined),

  hackerStatus: ({ ledger, sheet }) =>
    pursuersOf(ledger, sheet.id).map(({ scenario }) => ({
      label: `Pursued since ${scenario.title}`,
      tone: 'bad',
      help: 'A Black Alert does not forget. If they go back, its trace starts one step along.',
    })),

  networkStatus: (ledger, visit) =>
    campaignHackersOf(ledger)
      .filter(({ sheet }) => pursuersOf(ledger, sheet.id).includes(visit))
      .map(({ sheet }) => ({ label: `Pursues ${sheet.name}` })),

  tasks: [...TRACKS, endPursuit],
};

function rest(hacker: CampaignHacker<Game>, from: number, referee: Referee): void {
  const { ledger, sheet, now } = hacker;
  const left = ledger.timers[resting(sheet.id)] ?? latest(ledger).left;
  if (now.strain > 0 && ledger.minutes >= left + NIGHTS_REST) {
    now.strain = 0;
    report(hacker, referee, `${sheet.name} has slept off all strain.`, 'good');
  }
  const healed = Math.min(now.wounds, ticks(ledger, from, DAY, left));
  now.wounds -= healed;
  if (healed > 0) report(hacker, referee, `${sheet.name} heals ${counted(healed, 'wound')}.`, 'good');
}
