import { uniqBy } from 'es-toolkit';
import {
  type CampaignHacker,
  type CampaignRules,
  campaignHackersOf,
  type DowntimeTask,
} from '../../kit/campaign-rules.js';
import { healing, lacks, quietly, report } from '../../kit/downtime-tasks.js';
import { DAY, HOUR, spanText } from '../../model/calendar.js';
import { latest, pairedWith, type Visit } from '../../model/ledger.js';
import type { Referee } from '../../model/referee.js';
import type { Fact } from '../../model/view-parts.js';
import { byId, GM_ONLY } from '../../model/vocabulary.js';
import { counted, slug, titled } from '../../model/words.js';
import { CHANGES } from './events.js';
import { careOf, wakesFromComa } from './harm.js';
import { install, LOADOUT } from './loadout.js';
import { CARE, CARERS, type Care, DAZED_HELP } from './saves.js';
import { MOST_CONTACTS } from './sheet.js';
import type { Game, SystemState } from './state.js';
import { calmSystem, loadedAtFirst } from './state.js';
import { withFound } from './storage.js';
import { themeNamed } from './themes.js';
import { WORKSHOP } from './workshop.js';

const LONGEST_SHOCK = 4 * HOUR;
const STATES = { unconscious: 'is unconscious', coma: 'is in a coma', dead: 'is dead', dazed: undefined };

const deck = healing<Game>({
  id: 'dtc',
  name: 'D.T.C.',
  damage: ({ now }) => now.damage.dtc,
  heal({ now }, amount) {
    now.damage.dtc -= amount;
  },
});

const revive: DowntimeTask<CampaignHacker<Game>> = {
  id: 'revive',
  label: 'Bring them round',
  help: 'Ends Link Shock, a coma or worse, on your word.',
  forGm: true,
  fields: ({ now }) => now.ailment && [],
  perform: (hacker, _, referee) => recover(hacker, referee, 'is well again'),
};

const nursing: DowntimeTask<CampaignHacker<Game>> = {
  id: 'care',
  label: 'Change their care',
  help: 'Each save against the coma rolls against it, plus the P.E. bonus.',
  forGm: true,
  fields: ({ now }) =>
    now.ailment?.kind === 'coma'
      ? [{ id: 'care', label: 'Care', options: CARERS.map((id) => ({ id, label: careText(id) })) }]
      : undefined,
  perform(hacker, { care }, referee) {
    Object.assign(hacker.now.ailment ?? {}, { care });
    report(hacker, referee, `${hacker.sheet.name}'s care changes to ${careText(care as Care)}.`);
  },
};

function careText(care: Care): string {
  return `${titled(care)} (${CARE[care]}%)`;
}

export const campaign: CampaignRules<Game> = {
  remainder({ scenario, state }, later) {
    const leftOut = scenario.nodes.filter(({ id }) => lacks(later.scenario.nodes, id));
    const systems = state.systems.filter(
      ({ id }) => lacks(later.state.systems, id) && leftOut.some(({ system }) => system === id),
    );
    // Every job carries all the ghosts along, but only one that has the victim in it can name them.
    const ghosts = state.ghosts.filter(({ victim }) => !lacks(leftOut, victim));
    return ghosts.length > 0 || systems.some(({ total }) => total > 0) ? { ...state, systems, ghosts } : undefined;
  },

  close(ledger) {
    for (const hacker of campaignHackersOf(ledger)) {
      const { sheet, now } = hacker;
      keepFinds(hacker);
      Object.assign(now, {
        damage: { ...now.damage, vdc: 0, tdc: 0 },
        loaded: loadedAtFirst(sheet),
        shots: [],
        improvised: [],
      });
      if (sheet.linkShock) now.ailment ??= { kind: 'dazed', minutes: LONGEST_SHOCK };
      sheet.linkShock = now.ailment?.kind === 'dazed';
    }
  },

  pass(ledger, from, referee) {
    for (const hacker of campaignHackersOf(ledger)) runCourse(hacker, ledger.minutes - from, referee);
    for (const visit of ledger.visits.filter(({ left }) => ledger.minutes >= left + DAY)) standDown(visit, referee);
  },

  prepare(scenario, ledger) {
    const hackers = scenario.hackers.map((sheet) => {
      const { theme } = byId(latest(ledger).scenario.hackers, sheet.id);
      return { ...sheet, theme: themeNamed(scenario.themes, theme) && theme };
    });
    return { ...scenario, hackers };
  },

  carryIn(fresh, ledger, earlier) {
    const { state } = fresh;
    for (const [now, was] of pairedWith(fresh, latest(ledger))) {
      now.damage.dtc = was.damage.dtc;
      now.ailment = was.ailment;
    }
    const last = earlier.at(-1);
    if (!last) return;

    for (const [now, was] of pairedWith(fresh, last)) now.resistedBy = was.resistedBy;
    for (const visit of earlier)
      state.systems = state.systems.map((system) => ({ ...system, ...asLeft(fresh, system.id, visit), id: system.id }));
    // A victim who has no part in this job stays changed for the next.
    state.ghosts = last.state.ghosts;
  },

  unfit({ sheet, now: { ailment, damage } }) {
    return (ailment && STATES[ailment.kind]) ?? (damage.dtc >= sheet.deck.dtc ? 'has a wrecked deck' : undefined);
  },

  hackerStatus(hacker) {
    const { ailment } = hacker.now;
    if (!ailment || ailment.kind === 'dead') return [];
    const value = `${spanText(ailment.minutes)} left`;
    if (ailment.kind === 'coma')
      return [
        {
          label: 'Coma',
          value,
          tone: 'bad',
          help: `They save each hour, and die when the time is up. Their care is ${careText(careOf(hacker))}.`,
        },
      ];
    return [{ label: 'Link Shock', value, tone: 'bad', help: DAZED_HELP }];
  },

  networkStatus({ minutes }, { left, scenario, state }) {
    const alerted = state.systems.filter(({ total }) => total > 0);
    return [
      ...alerted.map(
        ({ total, shutDown }): Fact => ({
          label: `Security Total ${total}${shutDown ? ', shut down' : ''}`,
          value: `${spanText(left + DAY - minutes)} more`,
        }),
      ),
      ...state.ghosts.flatMap(({ victim, change }) =>
        scenario.nodes.filter(({ id }) => id === victim).map(({ name }) => ({ label: `${name} ${CHANGES[change]}` })),
      ),
    ];
  },

  tasks: [revive, nursing, deck, ...WORKSHOP, ...LOADOUT],
};

/** The programs that they downloaded or were given, and the people whom they met. */
function keepFinds(hacker: CampaignHacker<Game>): void {
  const { scenario, sheet, now } = hacker;
  const files = scenario.nodes.flatMap((node) => node.files).filter(({ id }) => now.known.read.includes(id));
  const met = scenario.nodes.flatMap((node) => node.contacts).filter(({ id }) => now.known.contacts.includes(id));
  for (const { program } of [...files, ...met]) if (program) install(hacker, withFound(sheet, program));
  sheet.contacts = uniqBy([...sheet.contacts, ...met.map(({ name }) => name)], slug).slice(0, MOST_CONTACTS);
}

/** A system goes by its first node, which another job may leave out, so any node that they share will do. */
function asLeft({ scenario }: Game, system: string, earlier: Visit<Game>): SystemState | undefined {
  const nodes = scenario.nodes.filter((node) => node.system === system);
  const shared = earlier.scenario.nodes.find(({ id }) => !lacks(nodes, id));
  const [same, sharing] = [system, shared?.system].map((name) => earlier.state.systems.find(({ id }) => id === name));
  return structuredClone(same ?? sharing);
}

function runCourse(hacker: CampaignHacker<Game>, span: number, referee: Referee): void {
  const { sheet, now } = hacker;
  const { ailment } = now;
  if (!ailment || ailment.kind === 'dead') return;
  const before = ailment.minutes;
  ailment.minutes = Math.max(0, before - span);
  if (ailment.kind !== 'coma') {
    if (ailment.minutes === 0)
      recover(hacker, referee, ailment.kind === 'dazed' ? 'is over the Link Shock' : 'comes to');
    return;
  }
  const saves = Math.ceil(before / HOUR) - Math.ceil(ailment.minutes / HOUR);
  for (let save = 0; save < saves; save++) {
    if (wakesFromComa(hacker, quietly(referee))) {
      recover(hacker, referee, `${save > 0 ? `fails ${counted(save, 'save')}, and then ` : ''}wakes from the coma`);
      return;
    }
  }
  if (ailment.minutes === 0) ailment.kind = 'dead';
  const end = ailment.minutes === 0 ? 'dies in the coma' : 'stays in the coma';
  if (saves > 0) report(hacker, referee, `${sheet.name} fails ${counted(saves, 'save')}, and ${end}.`, 'bad');
}

function recover(hacker: CampaignHacker<Game>, referee: Referee, how: string): void {
  hacker.now.ailment = undefined;
  hacker.sheet.linkShock = false;
  report(hacker, referee, `${hacker.sheet.name} ${how}.`, 'good');
}

function standDown({ scenario, state }: Visit<Game>, referee: Referee): void {
  if (state.systems.some(({ total }) => total > 0))
    referee.tell({ text: `The Security Total in ${scenario.title} is back to 0.` }, GM_ONLY);
  state.systems = state.systems.map(({ id }) => calmSystem(id));
  for (const now of state.hackers) now.resistedBy = [];
}
