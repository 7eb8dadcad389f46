import { characterOf, exitRun, tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { hasAccess } from './access.js';
import { EVENTS } from './events.js';
import type { Fighter } from './fighter.js';
import { sysopOf } from './fighter.js';
import type { Post } from './network.js';
import { inScenarioOrder, postOf } from './network.js';
import type { Fight, Game, Hacker, HackerState } from './state.js';
import type { System } from './system.js';

export function fightWith({ fights }: HackerState, { id }: System): Fight | undefined {
  return fights.find(({ system }) => system === id);
}

/** The hacker's fight with this defender's system, while they are in the run. */
export function fightAgainst(now: HackerState, { system }: Fighter): Fight | undefined {
  return system && !now.exit ? fightWith(now, system) : undefined;
}

/** The hackers on whom this defender's system has a fix, and whom it can see this turn. */
export function quarryOf(game: Game, defender: Fighter): Hacker[] {
  const quarry: Hacker[] = [];
  for (const now of game.state.hackers) {
    const fight = fightAgainst(now, defender);
    if (fight && !fight.unseenBy.includes(defender.id)) quarry.push(characterOf(game, now.id));
  }
  return quarry;
}

/** The systems that have a fix on someone. The rest are idle. */
export function systemsInCombat({ scenario, state }: Game): System[] {
  const posts: Post[] = [];
  for (const { exit, fights } of state.hackers) {
    if (exit) continue;
    for (const fight of fights) {
      const ai = postOf(scenario, fight.system);
      if (ai && !posts.includes(ai)) posts.push(ai);
    }
  }
  return inScenarioOrder(posts);
}

export function alertOn({ state }: Game, { id }: System): number {
  return state.alerts?.filter((system) => system === id).length ?? 0;
}

/** A system never turns on someone whom it takes for its own AI. */
export function wouldStartFight(hacker: Hacker, system: System): boolean {
  return !fightWith(hacker.now, system) && !hasAccess(hacker, system, 'total');
}

export function startFight(hacker: Hacker, referee: Referee, system: System): void {
  const { sheet, now } = hacker;
  if (!wouldStartFight(hacker, system)) return;
  now.fights.push({ system: system.id, lockedOn: false, cover: 0, unseenBy: [] });
  addOnce(now.noticedBy, system.id);
  tell(hacker, referee, EVENTS.fightBegan(sheet, system));
  const sysop = sysopOf(hacker, system);
  if (!sysop) return;
  addOnce(now.known.sysops, system.id);
  if (!sysop.condition.out) tell(hacker, referee, EVENTS.sysopJoined(sysop));
}

export function endFight(now: HackerState, { id }: System): void {
  now.fights = now.fights.filter(({ system }) => system !== id);
}

export function goOffline({ now }: Hacker): void {
  now.online = false;
  now.fights = [];
}

export function dropOut(hacker: Hacker, referee: Referee, byChoice: boolean, how: string): void {
  goOffline(hacker);
  exitRun(hacker, referee, byChoice, how);
}
