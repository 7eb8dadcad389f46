import { tell } from '../../kit/character.js';
import { explore } from '../../kit/knowledge.js';
import { accomplish } from '../../kit/objectives.js';
import { areLinked } from '../../model/network.js';
import type { Referee } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { listed } from '../../model/words.js';
import { aiOf } from './fighter.js';
import type { HackerState, Runner } from './state.js';
import { type Access, type Asset, assetsOf, rank, type System } from './system.js';

export const ACCESS_WORDS: Record<Access, string> = {
  none: 'no access',
  public: 'public access',
  limited: 'a limited account',
  full: 'a full account',
  total: 'total control',
};

type Account = HackerState['accounts'][number];

export function accountOn({ accounts }: HackerState, { id }: System): Account | undefined {
  return accounts.find(({ system }) => system === id);
}

export function accessTo({ now }: Runner, system: System): Access {
  return accountOn(now, system)?.access ?? 'none';
}

export function hasAccess(runner: Runner, system: System, needed: Access): boolean {
  return rank(accessTo(runner, system)) >= rank(needed);
}

/** Opens the hacker's record on a system, the first time that they try it. */
export function contact({ now }: Runner, system: System): Account {
  const account = accountOn(now, system) ?? { system: system.id, access: 'none', rebuffs: 0 };
  if (!now.accounts.includes(account)) now.accounts.push(account);
  return account;
}

/** The entries, and whatever lies beyond a running system on which the hacker has an account. */
export function withinReach(runner: Runner): System[] {
  const known = runner.scenario.nodes.filter(
    (system) => runner.now.known.nodes.includes(system.id) && !aiOf(runner, system).condition.out,
  );
  const reached = new Set(known.filter(({ entry }) => entry));
  for (const system of reached) {
    if (hasAccess(runner, system, 'limited'))
      for (const next of known.filter((other) => areLinked(other, system))) reached.add(next);
  }
  return known.filter((system) => reached.has(system));
}

export function connectedSystems(runner: Runner): System[] {
  const { now } = runner;
  return now.online && !now.exit ? withinReach(runner).filter((system) => accountOn(now, system)) : [];
}

/** An account sees what needs one level more, as one sees a locked door. */
export function inViewOf(system: System, access: Access): Asset[] {
  return assetsOf(system).filter(({ access: needed }) => rank(needed) <= rank(access) + 1);
}

/** A worse result never lowers access. */
export function grant(runner: Runner, referee: Referee, system: System, access: Access): void {
  if (hasAccess(runner, system, access)) return;
  const { scenario, sheet, now } = runner;
  const hadAccount = hasAccess(runner, system, 'limited');
  contact(runner, system).access = access;
  const inside = access !== 'public' && !hadAccount;
  const news = `${sheet.name} has ${ACCESS_WORDS[access]} on ${system.name}.`;
  tell(runner, referee, news, access === 'public' ? undefined : 'good', inside ? system.description : undefined);

  const found = inViewOf(system, access).filter(({ id }) => !now.known.assets.includes(id));
  now.known.assets.push(...found.map(({ id }) => id));
  if (found.length > 0) tell(runner, referee, `That brings ${listed(found.map(({ name }) => name))} into view.`);
  if (!inside) return;

  const beyond = explore(now.known, scenario.nodes, system);
  if (beyond.length > 0) tell(runner, referee, `It links to ${listed(beyond.map(({ name }) => name))}.`);
  if (system.sysop) addOnce(now.known.sysops, system.id);
  accomplish(runner, 'penetrate', system.id, referee);
}
