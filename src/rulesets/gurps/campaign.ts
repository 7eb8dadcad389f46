import { type CampaignRules, campaignHackersOf, type DowntimeTask } from '../../kit/campaign-rules.js';
import { characterOf } from '../../kit/character.js';
import { lacks } from '../../kit/downtime-tasks.js';
import { waysTo } from '../../kit/objectives.js';
import { heistStateOf, recordDeed } from '../../model/heist-state.js';
import { type Ledger, latest, pairedWith, type Visit, visitsTo } from '../../model/ledger.js';
import type { Objective } from '../../model/objective.js';
import { byId, GM_ONLY } from '../../model/vocabulary.js';
import { hasAccess } from './access.js';
import { age, bookReleases, broughtUpToDate, forgetReleases, softwareOf } from './aging.js';
import { carryLessons, lessonsIn, teachAi } from './ai-skills.js';
import { accountFacts, accountsIn, accountsKnownTo, audit, bookAccounts, carryAccounts } from './bogus-accounts.js';
import { CARE } from './care.js';
import { aiOf } from './fighter.js';
import { lieInComa, scarsOf, settleHarm, unfit, wearOff } from './recovery.js';
import { blackMarket, closeBlackMarket, PURCHASES } from './software-shop.js';
import type { Game } from './state.js';
import type { System } from './system.js';

const repairSystem: DowntimeTask<Ledger<Game>> = {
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
  perform(ledger, { system = '' }, referee) {
    const [network = '', id = ''] = system.split('/');
    const { scenario, state } = visitsTo(ledger, network).find((visit) => !lacks(crashedIn(visit), id)) as Visit<Game>;
    Object.assign(byId(state.defenders, id).condition, { out: undefined, lostIq: 0 });
    referee.tell({ text: `${byId(scenario.nodes, id).name} is running again.` }, GM_ONLY);
  },
};

export const campaign: CampaignRules<Game> = {
  startsOn: ({ date }) => date,

  remainder(earlier, { scenario: { nodes } }) {
    const { state } = earlier;
    const hackers = state.hackers.map((now) => ({
      ...now,
      accounts: now.accounts.filter(({ system }) => lacks(nodes, system)),
    }));
    const defenders = state.defenders.map((defender) =>
      lacks(nodes, defender.id)
        ? defender
        : { ...defender, condition: { ...defender.condition, out: undefined, learned: undefined } },
    );
    const rest = { ...earlier, state: { ...state, hackers, defenders } };
    return accountsIn(rest).length + crashedIn(rest).length + lessonsIn(rest).length > 0 ? rest.state : undefined;
  },

  close(ledger) {
    bookAccounts(ledger, latest(ledger));
    closeBlackMarket(ledger);
    forgetReleases(ledger);
    for (const hacker of campaignHackersOf(ledger)) {
      const { scenario, sheet, now } = hacker;
      settleHarm(hacker);
      now.luckUsed = undefined;
      bookReleases(hacker, sheet.software, scenario.date);
      const used = now.condition.reinstalled.splice(0);
      for (const program of sheet.software)
        program.spares = Math.max(0, program.spares - used.filter((id) => id === program.id).length);
    }
  },

  pass(ledger, from, referee) {
    for (const hacker of campaignHackersOf(ledger)) {
      lieInComa(hacker, referee);
      wearOff(hacker, referee);
      age(hacker, from, referee);
    }
    for (const visit of ledger.visits) audit(ledger, visit, from, referee);
  },

  prepare: broughtUpToDate,
  today: broughtUpToDate,
  sheetSetting: ({ date, houseRules: { obsolescence } }) => ({ date, houseRules: { obsolescence } }),

  carryIn(fresh, ledger, earlier) {
    for (const [now, was] of pairedWith(fresh, latest(ledger))) now.condition = was.condition;
    if (earlier.length === 0) return;
    for (const visit of earlier) {
      carryAccounts(fresh, ledger, visit);
      carryCrashes(fresh, visit);
      carryLessons(fresh, visit);
    }
    const fit = campaignHackersOf(ledger).flatMap((hacker) => (unfit(hacker) ? [] : [hacker.sheet.id]));
    creditWhatStands(fresh, fit);
  },

  unfit,

  hackerStatus: (hacker) => [...scarsOf(hacker), ...accountsKnownTo(hacker), ...softwareOf(hacker)],

  networkStatus: (ledger, visit) => [
    ...crashedIn(visit).map(({ name }) => ({ label: `${name} is down` })),
    ...accountFacts(ledger, visit),
    ...lessonsIn(visit),
  ],

  tasks: [...CARE, ...PURCHASES],
  upkeep: [blackMarket, repairSystem, teachAi],
};

function crashedIn({ scenario, state }: Visit<Game>): System[] {
  return scenario.nodes.filter(({ id }) => byId(state.defenders, id).condition.out);
}

function carryCrashes({ state }: Game, earlier: Visit<Game>): void {
  for (const { id } of crashedIn(earlier)) {
    const { out, lostIq } = byId(earlier.state.defenders, id).condition;
    Object.assign(state.defenders.find((defender) => defender.id === id)?.condition ?? {}, { out, lostIq });
  }
}

/** A system that is still down, or an account that is still open, cannot be won a second time. */
function creditWhatStands(game: Game, fit: readonly string[]): void {
  const { scenario, state } = game;
  const stands = ({ do: kind, target }: Objective): boolean => {
    const system = scenario.nodes.find(({ id }) => id === target);
    if (!system) return false;
    if (kind === 'crash') return aiOf(game, system).condition.out !== undefined;
    return kind === 'penetrate' && fit.some((id) => hasAccess(characterOf(game, id), system, 'limited'));
  };
  for (const [index, objective] of scenario.objectives.entries()) {
    for (const way of waysTo(objective).filter(stands)) {
      // A heist finishes these itself, once what they need holds.
      if (objective.any || objective.needs)
        recordDeed(heistStateOf(state), { round: state.round, do: way.do, target: way.target });
      else state.done.push(index);
    }
  }
}
