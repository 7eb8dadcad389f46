import { groupBy } from 'es-toolkit';
import { dateOf, later } from '../../engine/campaign/calendar.js';
import type { CampaignRules, Chore, Veteran } from '../../engine/campaign/campaign-rules.js';
import { type Ledger, latest, pairedWith, type Visit, veteransOf } from '../../engine/campaign/ledger.js';
import { tell } from '../../engine/character.js';
import { type GameDate, monthsBetween } from '../../engine/dates.js';
import type { Referee } from '../../engine/referee.js';
import { byId, GM_ONLY } from '../../engine/vocabulary.js';
import { counted, listed } from '../../engine/words.js';
import { accountFacts, accountsKnownTo, audit, bookAccounts, carryAccounts } from './audits.js';
import { CARE, scarsOf, settleHarm, unfit, wearOff } from './recovery.js';
import { obsolescence, type Program } from './software.js';
import { PURCHASES } from './software-shop.js';
import type { Game } from './state.js';
import type { System } from './system.js';

const repairSystem: Chore<Ledger<Game>> = {
  id: 'repair-system',
  label: 'Repair a system',
  help: 'A crashed system stays down, and holds no audits, until it is repaired.',
  fields: ({ visits }) => [
    {
      id: 'system',
      label: 'System',
      options: visits.flatMap((visit) =>
        crashedIn(visit).map(({ id, name }) => ({ id: `${visit.id}/${id}`, label: name })),
      ),
    },
  ],
  perform({ visits }, { system = '' }, referee) {
    const [network = '', id = ''] = system.split('/');
    const { scenario, state } = byId(visits, network);
    Object.assign(byId(state.defenders, id).condition, { out: undefined, lostIq: 0 });
    referee.tell({ text: `${byId(scenario.nodes, id).name} is running again.` }, GM_ONLY);
  },
};

export const campaign: CampaignRules<Game> = {
  startsOn: ({ date }) => date,

  close(ledger) {
    bookAccounts(ledger, latest(ledger));
    for (const veteran of veteransOf(ledger)) {
      const { scenario, sheet, now } = veteran;
      settleHarm(veteran);
      for (const program of sheet.software) program.released ??= scenario.date;
      for (const used of now.condition.reinstalled.splice(0)) byId(sheet.software, used).spares--;
    }
  },

  pass(ledger, from, referee) {
    for (const veteran of veteransOf(ledger)) {
      wearOff(veteran, referee);
      age(veteran, dateOf({ ...ledger, minutes: from }), referee);
    }
    for (const visit of ledger.visits) audit(ledger, visit, from, referee);
  },

  /** Defenders keep up: their programs stay as old as the scenario made them. */
  prepare(scenario, ledger) {
    const date = dateOf(ledger);
    const shifted = (software: readonly Program[]): Program[] =>
      software.map((program) => {
        const calendar = { began: date, minutes: 0 };
        const months = program.released ? monthsBetween(program.released, scenario.date) : 0;
        return { ...program, released: dateOf({ ...calendar, minutes: later(calendar, -months, 'month') }) };
      });
    const nodes = scenario.nodes.map((system) => ({
      ...system,
      software: shifted(system.software),
      sysop: system.sysop && { ...system.sysop, software: shifted(system.sysop.software) },
    }));
    return { ...scenario, date, nodes };
  },

  carryIn(fresh, ledger, earlier) {
    for (const [now, was] of pairedWith(fresh, latest(ledger))) now.condition = was.condition;
    if (!earlier) return;
    carryAccounts(fresh, ledger, earlier);
    for (const { id } of crashedIn(earlier)) {
      const { out, lostIq } = byId(earlier.state.defenders, id).condition;
      Object.assign(fresh.state.defenders.find((defender) => defender.id === id)?.condition ?? {}, { out, lostIq });
    }
  },

  unfit,

  standing(veteran) {
    const software = veteran.sheet.software.map((program) => {
      const months = monthsOld(program, dateOf(veteran.ledger));
      const value = months > 0 ? `${counted(months, 'month')} old` : 'new';
      return { label: `${program.name} ${program.complexity}`, value, help: ageText(veteran, months) };
    });
    return [...scarsOf(veteran), ...accountsKnownTo(veteran), ...software];
  },

  watch: (ledger, visit) => [
    ...crashedIn(visit).map(({ name }) => ({ label: `${name} is down` })),
    ...accountFacts(ledger, visit),
  ],

  chores: [...CARE, ...PURCHASES],
  upkeep: [repairSystem],
};

function crashedIn({ scenario, state }: Visit<Game>): System[] {
  return scenario.nodes.filter(({ id }) => byId(state.defenders, id).condition.out);
}

function monthsOld({ released }: Program, today: GameDate): number {
  return monthsBetween(released ?? today, today);
}

function ageText({ scenario }: Game, months: number): string {
  const penalty = obsolescence(months, scenario.houseRules.obsolescence);
  if (penalty === 'useless') return 'Useless against new software.';
  return penalty < 0 ? `−${-penalty} against new software.` : 'No penalty.';
}

function age(veteran: Veteran<Game>, before: GameDate, referee: Referee): void {
  const { sheet, ledger } = veteran;
  const textOn = (program: Program, date: GameDate): string => ageText(veteran, monthsOld(program, date));
  const today = dateOf(ledger);
  const worse = sheet.software.filter((program) => textOn(program, today) !== textOn(program, before));
  for (const [text, programs] of Object.entries(groupBy(worse, (program) => textOn(program, today)))) {
    const names = listed(programs.map(({ name }) => name));
    tell(veteran, referee, `${sheet.name}'s ${names} ${programs.length > 1 ? 'have' : 'has'} aged. ${text}`, 'bad');
  }
}
