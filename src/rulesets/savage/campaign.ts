import {
  type CampaignHacker,
  type CampaignRules,
  campaignHackersOf,
  type DowntimeTask,
} from '../../kit/campaign-rules.js';
import { healing, lacks, report } from '../../kit/downtime-tasks.js';
import { DAY, HOUR, spanText } from '../../model/calendar.js';
import { type Ledger, latest, pairedWith, ticks, type Visit } from '../../model/ledger.js';
import type { Referee } from '../../model/referee.js';
import { addOnce, byId, GM_ONLY } from '../../model/vocabulary.js';
import { bookMadness, clearBackfires, outliveMadness } from './decking/backfires.js';
import { isExhausted, pointsAnHour, recharge } from './decking/decker.js';
import { backfireEffects } from './decking/display.js';
import {
  bookVictims,
  carryMalware,
  cure,
  leavesOutVictim,
  liftMalware,
  malwareFacts,
  passSunsets,
  victimsOf,
} from './decking/sunsets.js';
import { mostWounds } from './edges.js';
import { BLEEDING, KILLED } from './harm.js';
import type { Game } from './state.js';

const doorTimer = ({ id }: Visit, hacker: string, network: string): string => `backdoor/${id}/${hacker}/${network}`;

const DEAD = 'is dead';

/** Whoever stays behind has the reason for it as their exit. */
function isDead({ now: { exit } }: CampaignHacker<Game>): boolean {
  return exit !== undefined && (exit.how === KILLED || exit.how.startsWith(DEAD));
}

const wounds = healing<Game>({
  id: 'wounds',
  name: 'Wounds',
  damage: ({ now }) => now.wounds,
  heal({ now }, amount) {
    now.wounds -= amount;
    // The GM has the last word, even on a death.
    if (now.exit) now.exit.how = 'is recovering';
  },
});

const refreshBennies: DowntimeTask<Ledger<Game>> = {
  id: 'bennies',
  label: 'Refresh Bennies',
  help: 'As at the start of a session: everyone goes back to their usual number.',
  fields: (ledger) =>
    campaignHackersOf(ledger).some(({ sheet, now }) => now.bennies !== sheet.bennies) ? [] : undefined,
  perform(ledger, _, referee) {
    for (const { sheet, now } of campaignHackersOf(ledger)) now.bennies = sheet.bennies;
    referee.tell({ text: "Everyone's Bennies are refreshed.", tone: 'good' }, 'everyone');
  },
};

export const campaign: CampaignRules<Game> = {
  remainder(earlier, later, ledger) {
    const { state } = earlier;
    const isLeftOut = (network: string): boolean => lacks(later.scenario.nodes, network);
    const hackers = state.hackers.map((now) => ({
      ...now,
      backdoors: now.backdoors.filter(({ network }) => isLeftOut(network)),
    }));
    const alarms = state.alarms.filter(isLeftOut);
    const effects = state.effects.filter(({ on }) => lacks(later.scenario.targets, on));
    const holdsAny =
      alarms.length > 0 ||
      hackers.some(({ backdoors }) => backdoors.length > 0) ||
      leavesOutVictim(ledger, earlier, later);
    return holdsAny ? { ...state, hackers, alarms, effects } : undefined;
  },

  close(ledger) {
    const visit = latest(ledger);
    visit.state.effects = visit.state.effects.filter(({ program }) => program === 'malware');
    visit.state.jokers = [];
    bookVictims(ledger, visit);
    for (const hacker of campaignHackersOf(ledger)) {
      const { now } = hacker;
      Object.assign(now, { shaken: false, stunned: false });
      bookMadness(hacker);
      for (const { network, old } of now.backdoors)
        if (!old) ledger.timers[doorTimer(visit, now.id, network)] = ledger.minutes + DAY;
      if (now.exit?.how === KILLED) for (const victim of victimsOf(hacker)) cure(ledger, victim);
    }
  },

  pass(ledger, from, referee) {
    const hours = ticks(ledger, from, HOUR, latest(ledger).left);
    for (const hacker of campaignHackersOf(ledger).filter((one) => !isDead(one))) {
      if (hours > 0) rest(hacker, hours, referee);
      outliveMadness(hacker, referee);
    }
    for (const visit of ledger.visits) expire(ledger, visit, referee);
    passSunsets(ledger, from, referee);
  },

  carryIn(fresh, ledger, earlier) {
    for (const [now, { bennies, wounds, fatigue, spent, backfires }] of pairedWith(fresh, latest(ledger)))
      Object.assign(now, { bennies, wounds, fatigue, spent, backfires });
    for (const visit of earlier) {
      carryBackdoorsAndAlarms(fresh, visit);
      carryMalware(fresh, visit);
    }
  },

  unfit(hacker) {
    const { sheet, now } = hacker;
    if (isDead(hacker)) return DEAD;
    if (now.exit?.how.startsWith(BLEEDING)) return BLEEDING;
    if (now.wounds > mostWounds(sheet)) return 'is Incapacitated';
    return isExhausted(now.fatigue) ? 'is exhausted' : undefined;
  },

  hackerStatus(hacker) {
    const { ledger, sheet } = hacker;
    const doors = ledger.visits.flatMap((visit) =>
      (visit.state.hackers.find(({ id }) => id === sheet.id)?.backdoors ?? []).map(({ network }) => ({
        label: `Backdoor into ${byId(visit.scenario.nodes, network).name}`,
        tone: 'good' as const,
        help: `It stays open for ${spanText((ledger.timers[doorTimer(visit, sheet.id, network)] ?? 0) - ledger.minutes)}.`,
      })),
    );
    const victims = victimsOf(hacker).map(({ target }) => ({
      label: `Malware on ${target.name}`,
      help: 'It strikes at each sunset.',
    }));
    return [...backfireEffects(hacker), ...doors, ...victims];
  },

  networkStatus({ minutes }, visit) {
    const value = `${spanText(visit.left + DAY - minutes)} more`;
    const alarms = visit.state.alarms.map((id) => ({
      label: `Alarm on ${byId(visit.scenario.nodes, id).name}`,
      value,
    }));
    return [...alarms, ...malwareFacts(visit)];
  },

  tasks: [wounds, clearBackfires, liftMalware],
  upkeep: [refreshBennies],
};

function carryBackdoorsAndAlarms(fresh: Game, earlier: Visit<Game>): void {
  const exists = (network: string): boolean => !lacks(fresh.scenario.nodes, network);
  for (const [now, was] of pairedWith(fresh, earlier)) {
    for (const door of was.backdoors.filter(({ network }) => exists(network))) {
      now.backdoors.push({ ...door, old: true });
      addOnce(now.known.nodes, door.network);
    }
  }
  for (const network of earlier.state.alarms.filter(exists)) addOnce(fresh.state.alarms, network);
}

function rest(hacker: CampaignHacker<Game>, hours: number, referee: Referee): void {
  const { sheet, now } = hacker;
  recharge(hacker, referee, hours * pointsAnHour(sheet), 'Rest');
  now.backfires = now.backfires.filter((backfire) => backfire !== 'die-for-now');
  if (now.fatigue === 0) return;
  now.fatigue = Math.max(0, now.fatigue - hours);
  report(hacker, referee, `${sheet.name} has ${now.fatigue || 'no'} Fatigue left.`, 'good');
}

function expire({ timers, minutes }: Ledger<Game>, visit: Visit<Game>, referee: Referee): void {
  const { scenario, state } = visit;
  const nameOf = (network: string): string => byId(scenario.nodes, network).name;
  for (const hacker of state.hackers) {
    for (const door of hacker.backdoors) {
      const timer = doorTimer(visit, hacker.id, door.network);
      if ((timers[timer] ?? 0) > minutes) continue;
      delete timers[timer];
      hacker.backdoors = hacker.backdoors.filter((other) => other !== door);
      referee.tell(
        { text: `${byId(scenario.hackers, hacker.id).name}'s backdoor into ${nameOf(door.network)} has closed.` },
        [hacker.id],
      );
    }
  }
  if (minutes < visit.left + DAY) return;
  for (const network of state.alarms.splice(0))
    referee.tell({ text: `The alarm on ${nameOf(network)} is over.` }, GM_ONLY);
}
