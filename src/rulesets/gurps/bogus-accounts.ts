import type { CampaignHacker } from '../../kit/campaign-rules.js';
import { explore } from '../../kit/knowledge.js';
import { DAY } from '../../model/calendar.js';
import { type Ledger, ticks, type Visit } from '../../model/ledger.js';
import type { Referee } from '../../model/referee.js';
import type { Effect, Fact } from '../../model/view-parts.js';
import { addOnce, byId, GM, GM_ONLY } from '../../model/vocabulary.js';
import { counted, percent } from '../../model/words.js';
import { inViewOf } from './access.js';
import { AUDIT, auditRisk } from './audit.js';
import type { Game } from './state.js';
import { ACCESS_WORDS, type Access, rank, type System } from './system.js';

// Bogus accounts between runs. A hacker learns that one was found only on coming back.

interface Account {
  readonly hacker: string;
  readonly system: System;
  readonly access: Access;
  /** The keys of the moments at which it was made, and found. */
  readonly made: string;
  readonly found: string;
}

/** Past this many, audits are rolled unseen and told in one line. */
const MOST_SHOWN = 4;

export function accountsIn({ id, scenario, state }: Visit<Game>): Account[] {
  return state.hackers.flatMap((hacker) =>
    hacker.accounts
      .filter(({ access }) => rank(access) >= rank('limited'))
      .map(({ system, access }) => {
        const key = `${id}/${hacker.id}/${system}`;
        return {
          hacker: hacker.id,
          system: byId(scenario.nodes, system),
          access,
          made: `made/${key}`,
          found: `found/${key}`,
        };
      }),
  );
}

/** An account that was kept goes on with its own round of audits. Any other starts afresh. */
export function bookAccounts({ timers, minutes }: Ledger<Game>, visit: Visit<Game>): void {
  for (const { made, found } of accountsIn(visit)) {
    if (timers[made] === undefined || found in timers) timers[made] = minutes;
    delete timers[found];
  }
}

export function audit(ledger: Ledger<Game>, visit: Visit<Game>, from: number, referee: Referee): void {
  const { timers, minutes } = ledger;
  for (const { hacker, system, access, made, found } of accountsIn(visit)) {
    const due = ticks(ledger, from, system.audit * DAY, timers[made] ?? visit.left);
    const isDown = byId(visit.state.defenders, system.id).condition.out !== undefined;
    if (due === 0 || isDown || found in timers) continue;
    const isShown = due <= MOST_SHOWN;
    const help = "3d at or under the system's Complexity, or 2 more for a full account, finds it.";
    const request = {
      actor: isShown ? system.id : GM,
      label: `${system.name} · Audit`,
      help,
      witnesses: GM_ONLY,
      unlogged: !isShown,
    };
    const terms = { complexity: system.complexity, account: access };
    let passed = auditRisk(system.complexity, access) > 0 ? 0 : due;
    while (passed < due && AUDIT.roll(terms, referee, request) === 'safe') passed++;
    if (passed < due) timers[found] = minutes;
    const account = `${byId(visit.scenario.hackers, hacker).name}'s account on ${system.name}`;
    const text =
      passed < due
        ? `${account} is found and closed, ${passed > 0 ? `after it passed ${counted(passed, 'audit')}` : 'at the next audit'}.`
        : `${account} passes ${counted(due, 'audit')}.`;
    referee.tell({ text, tone: passed < due ? 'bad' : undefined }, GM_ONLY);
  }
}

/** An account shows all that it covers, which in another job on the same network may be new. */
export function carryAccounts(fresh: Game, { timers }: Ledger<Game>, earlier: Visit<Game>): void {
  const { nodes } = fresh.scenario;
  for (const { hacker, system, access, found } of accountsIn(earlier)) {
    const now = byId(fresh.state.hackers, hacker);
    const home = nodes.find(({ id }) => id === system.id);
    if (!home) continue;
    if (found in timers) {
      now.closedOn.push(home.id);
      continue;
    }
    now.accounts.push({ system: home.id, access, rebuffs: 0 });
    explore(now.known, nodes, home);
    for (const { id } of inViewOf(home, access)) addOnce(now.known.assets, id);
    if (home.sysop) addOnce(now.known.sysops, home.id);
  }
}

export function accountsKnownTo({ ledger, sheet }: CampaignHacker<Game>): Effect[] {
  return ledger.visits
    .flatMap(accountsIn)
    .filter(({ hacker }) => hacker === sheet.id)
    .map(({ system: { name, secret, complexity }, access }) => ({
      label: `Left on ${name}`,
      value: ACCESS_WORDS[access],
      tone: 'good',
      help: `Unless an audit has found it${secret ? '' : `, at ${percent(auditRisk(complexity, access))} each time`}.`,
    }));
}

export function accountFacts({ timers }: Ledger<Game>, visit: Visit<Game>): Fact[] {
  return accountsIn(visit).map(({ hacker, system, access, found }) => ({
    label: `${byId(visit.scenario.hackers, hacker).name} on ${system.name}`,
    value: found in timers ? 'found and closed' : ACCESS_WORDS[access],
  }));
}
