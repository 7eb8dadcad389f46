import { briefedNode } from '../../kit/objectives.js';
import { nodeOf, thingOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Move } from '../../model/vocabulary.js';
import { accessTo, accountOn, hasAccess, withinReach } from './access.js';
import { aiOf, intruder } from './fighter.js';
import { complexityOf, sparesLeft } from './programs.js';
import { whyUnarmed } from './skills.js';
import { RECONNECT } from './standing-orders.js';
import type { Hacker } from './state.js';
import { type Access, type Asset, rank, type System } from './system.js';
import { guessSkill, hasDefenses, isHopeless } from './tactics.js';

/** The required ones. A crash takes everything else on that system with it, so it waits for the rest. */
export function goalsAmong(wanted: readonly Objective[]): Objective[] {
  const required = wanted.filter(({ optional }) => !optional);
  const others = required.filter((goal) => goal.do !== 'crash');
  return others.length > 0 ? others : required;
}

/** The system on which a Penetration would most likely bring this goal nearer. */
export function systemToTry(hacker: Hacker, reach: readonly System[], goal: Objective): System | undefined {
  const { scenario, now } = hacker;
  const isSeen = now.known.assets.includes(goal.target);
  const home = isSeen ? nodeOf(scenario.nodes, goal.target) : briefedNode(scenario.nodes, goal);
  if (home && reach.includes(home)) {
    const asset = isSeen ? (thingOf(scenario.nodes, goal.target) as Asset) : undefined;
    const isEnough = goal.do === 'crash' ? accountOn(now, home) : asset && hasAccess(hacker, home, asset.access);
    return !isEnough && isWorthTrying(hacker, home, 'total') ? home : undefined;
  }
  let best: System | undefined;
  for (const system of reach) {
    if (!isWorthTrying(hacker, system, home ? 'limited' : 'full')) continue;
    if (!best || compareProspects(hacker, system, best) < 0) best = system;
  }
  return best;
}

/** With no objectives, a hacker reads every file in view and gets into every system in reach. */
export function* exploring(hacker: Hacker): Generator<Move> {
  for (const target of hacker.now.known.assets) yield { action: 'download', target };
  for (const system of withinReach(hacker))
    if (isWorthTrying(hacker, system, 'limited')) yield { action: 'penetrate', target: system.id };
}

function isWorthTrying(hacker: Hacker, system: System, wanted: Access): boolean {
  return !hasAccess(hacker, system, wanted) && !isHopeless(hacker, system);
}

/** A system with no account yet comes first, then the one with more access, and then the weaker. */
function compareProspects(hacker: Hacker, a: System, b: System): number {
  return (
    Number(hasAccess(hacker, a, 'limited')) - Number(hasAccess(hacker, b, 'limited')) ||
    rank(accessTo(hacker, b)) - rank(accessTo(hacker, a)) ||
    guessSkill(hacker, aiOf(hacker, a), 'defensive') - guessSkill(hacker, aiOf(hacker, b), 'defensive')
  );
}

export function canIntrude(hacker: Hacker): boolean {
  const self = intruder(hacker);
  return self.software.some(
    (program) =>
      program.kind === 'intrusion' && (complexityOf(self, program) > 0 || sparesLeft(self.condition, program) > 0),
  );
}

/** A hacker who cannot crash a system helps a teammate who can: with an account there, and by weakening its Defensive software. */
export function* crashing(hacker: Hacker, system: System): Generator<Move> {
  const { scenario, now } = hacker;
  if (!now.online) yield RECONNECT;
  if (!whyUnarmed(hacker, 'anti-system')) {
    yield { action: 'anti-system', target: system.id };
    return;
  }
  for (const { id, software } of scenario.hackers) {
    if (id === now.id || !software.some(({ kind }) => kind === 'anti-system')) continue;
    yield { action: 'create-account', target: `${system.id}/${id}` };
    if (hasDefenses(hacker, system)) yield { action: 'anti-software', target: system.id };
  }
}
