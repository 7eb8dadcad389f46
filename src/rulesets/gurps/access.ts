import { tell } from '../../kit/character.js';
import { explore } from '../../kit/knowledge.js';
import { accomplish } from '../../kit/objectives.js';
import type { Referee } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { conditionAt } from './fighter.js';
import { entriesOf, inScenarioOrder, type Post } from './network.js';
import type { Hacker, HackerState } from './state.js';
import type { Access, Asset, System } from './system.js';
import { assetsOf, rank } from './system.js';

type Account = HackerState['accounts'][number];

export function accountOn({ accounts }: HackerState, { id }: System): Account | undefined {
  return accounts.find(({ system }) => system === id);
}

export function accessTo({ now }: Hacker, system: System): Access {
  return accountOn(now, system)?.access ?? 'none';
}

export function hasAccess(hacker: Hacker, system: System, needed: Access): boolean {
  return rank(accessTo(hacker, system)) >= rank(needed);
}

/** Opens the hacker's record on a system, the first time that they try it. */
export function contact({ now }: Hacker, system: System): Account {
  const account = accountOn(now, system) ?? { system: system.id, access: 'none', rebuffs: 0 };
  if (!now.accounts.includes(account)) now.accounts.push(account);
  return account;
}

/** The entries, and whatever lies beyond a running system on which the hacker has an account. */
export function withinReach(hacker: Hacker): System[] {
  const reached: Post[] = [];
  for (const entry of entriesOf(hacker.scenario)) if (isKnownAndRunning(hacker, entry)) reached.push(entry);
  for (const { system, links } of reached) {
    if (!hasAccess(hacker, system, 'limited')) continue;
    for (const next of links) if (!reached.includes(next) && isKnownAndRunning(hacker, next)) reached.push(next);
  }
  return inScenarioOrder(reached);
}

function isKnownAndRunning(hacker: Hacker, ai: Post): boolean {
  return hacker.now.known.nodes.includes(ai.id) && !conditionAt(hacker, ai).out;
}

export function connectedSystems(hacker: Hacker): System[] {
  const { now } = hacker;
  return now.online && !now.exit ? withinReach(hacker).filter((system) => accountOn(now, system)) : [];
}

/** An account also sees what needs one level more. */
export function inViewOf(system: System, access: Access): Asset[] {
  return assetsOf(system).filter(({ access: needed }) => rank(needed) <= rank(access) + 1);
}

/** A worse result never lowers access. */
export function grant(hacker: Hacker, referee: Referee, system: System, access: Access): void {
  if (hasAccess(hacker, system, access)) return;
  const { scenario, sheet, now } = hacker;
  const isFirstAccount = access !== 'public' && !hasAccess(hacker, system, 'limited');
  contact(hacker, system).access = access;
  tell(hacker, referee, EVENTS.gainedAccess(sheet, system, access, isFirstAccount));

  const found = inViewOf(system, access).filter(({ id }) => !now.known.assets.includes(id));
  for (const { id } of found) now.known.assets.push(id);
  if (found.length > 0) tell(hacker, referee, EVENTS.foundAssets(found));
  if (!isFirstAccount) return;

  const beyond = explore(now.known, scenario.nodes, system);
  if (beyond.length > 0) tell(hacker, referee, EVENTS.foundLinks(beyond));
  if (system.sysop) addOnce(now.known.sysops, system.id);
  accomplish(hacker, 'penetrate', system.id, referee);
}
