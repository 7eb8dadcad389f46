import { kindField } from '../../kit/amendments.js';
import {
  type CampaignHacker,
  type CampaignRules,
  campaignHackersOf,
  type DowntimeTask,
} from '../../kit/campaign-rules.js';
import { healing, lacks, report } from '../../kit/downtime-tasks.js';
import { checkedForm } from '../../kit/form-values.js';
import { DAY, spanText } from '../../model/calendar.js';
import { heistIn } from '../../model/heist.js';
import { latest, pairedWith } from '../../model/ledger.js';
import { addOnce, byId, GM_ONLY } from '../../model/vocabulary.js';
import { titled } from '../../model/words.js';
import { BOXES } from './damage.js';
import { canReach } from './host.js';
import { LOADOUT } from './loadout.js';
import { PROGRAMS, programSchema } from './programs.js';
import { freshIcon } from './start.js';
import type { Game } from './state.js';

const TRACKS = (['stun', 'physical'] as const).map(
  (track): DowntimeTask<CampaignHacker<Game>> =>
    healing<Game>({
      id: track,
      name: `${titled(track)} damage`,
      damage: ({ now }) => now[track],
      heal({ now }, amount) {
        now[track] -= amount;
      },
    }),
);

/** Only for the GM, since a catalog also holds what IC fights with. It comes stored, so that memory cannot overflow. */
const fromCatalog: DowntimeTask<CampaignHacker<Game>> = {
  id: 'catalog-program',
  label: 'Give a program from the catalog',
  help: 'Players cannot see your catalog. It is stored until they load it, and replaces any program of the same name.',
  forGm: true,
  fields: ({ scenario }) => [
    { ...kindField([], PROGRAMS.namesIn(scenario)), label: 'Program' },
    { id: 'rating', label: 'Rating', hint: "the catalog's" },
  ],
  perform(hacker, values, referee) {
    const { scenario, sheet, now } = hacker;
    const program = checkedForm(programSchema, PROGRAMS.filled(scenario, { ...values, loaded: false }));
    sheet.programs = [...sheet.programs.filter(({ id }) => id !== program.id), program];
    now.icon = freshIcon(sheet.programs);
    report(hacker, referee, `${sheet.name} gets ${program.name} ${program.rating}, and can now load it.`, 'good');
  },
};

export const campaign: CampaignRules<Game> = {
  remainder({ state }, later) {
    const hosts = state.hosts.filter(({ id }) => lacks(later.scenario.nodes, id));
    const hackers = state.hackers.map((now) => ({
      ...now,
      validated: now.validated.filter((id) => !lacks(hosts, id)),
    }));
    const holdsAny = hosts.some(({ tally }) => tally > 0) || hackers.some(({ validated }) => validated.length > 0);
    return holdsAny ? { ...state, hosts, hackers } : undefined;
  },

  close(ledger) {
    // A run that ran out of time can leave tasks behind, on programs that may now be deleted.
    for (const { sheet, now } of campaignHackersOf(ledger))
      Object.assign(now, { icon: freshIcon(sheet.programs), tasks: [], contacts: [] });
  },

  pass(ledger, _, referee) {
    for (const { scenario, state } of ledger.visits.filter(({ left }) => ledger.minutes >= left + DAY)) {
      for (const host of state.hosts.filter(({ tally }) => tally > 0)) {
        Object.assign(host, { tally: 0, shutDown: false });
        referee.tell({ text: `The Security Tally of ${byId(scenario.nodes, host.id).name} is back to 0.` }, GM_ONLY);
      }
    }
  },

  prepare(scenario) {
    // Where the crew is to open a way in, a cable would do its job for it.
    if (heistIn(scenario).tasks.some(({ success }) => success.some(({ entry }) => entry))) return scenario;
    // Whoever the job's hosts would shut out for being wireless brings a cable.
    const hackers = scenario.hackers.map((sheet) =>
      scenario.nodes.some((host) => canReach(sheet, host)) ? sheet : { ...sheet, link: 'wired' as const },
    );
    return { ...scenario, hackers };
  },

  carryIn(fresh, ledger, earlier) {
    const { hosts } = fresh.state;
    for (const [now, { stun, physical }] of pairedWith(fresh, latest(ledger)))
      Object.assign(now, { stun, physical, oldWounds: stun + physical });
    for (const [now, was] of earlier.flatMap((visit) => pairedWith(fresh, visit))) {
      // Credentials for a host that has no part in this job are kept for the next.
      for (const id of was.validated) addOnce(now.validated, id);
      for (const { id } of hosts)
        if (was.validated.includes(id) && was.known.nodes.includes(id)) addOnce(now.known.nodes, id);
    }
    // The steps are not marked as taken, so their IC is back as soon as the tally next rises.
    for (const { id, tally, shutDown } of earlier.flatMap(({ state }) => state.hosts))
      Object.assign(hosts.find((host) => host.id === id) ?? {}, { tally, shutDown });
  },

  unfit({ now }) {
    if (now.physical >= BOXES.deadly) return 'has a Deadly wound';
    return now.stun >= BOXES.deadly ? 'is unconscious' : undefined;
  },

  hackerStatus: ({ ledger, sheet }) =>
    ledger.visits.flatMap(({ scenario, state }) => {
      const { validated = [], known } = state.hackers.find(({ id }) => id === sheet.id) ?? {};
      return scenario.nodes
        .filter(({ id }) => validated.includes(id) && known?.nodes.includes(id))
        .map(({ name }) => ({
          label: `Credentials for ${name}`,
          tone: 'good',
          help: 'They log on there without a roll.',
        }));
    }),

  networkStatus: ({ minutes }, { left, scenario, state }) =>
    state.hosts
      .filter(({ tally }) => tally > 0)
      .map(({ id, tally, shutDown }) => ({
        label: `${byId(scenario.nodes, id).name}, tally ${tally}${shutDown ? ', shut down' : ''}`,
        value: `${spanText(left + DAY - minutes)} more`,
      })),

  tasks: [...TRACKS, ...LOADOUT, fromCatalog],
};
