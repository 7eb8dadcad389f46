import type { Rule } from '../../kit/action.js';
import { exitRun, tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { hasAccess } from './access.js';
import { Contest } from './contest.js';
import { type Fighter, sysopOf } from './fighter.js';
import { traceResult } from './results.js';
import type { Fight, HackerState, Runner } from './state.js';
import type { System } from './system.js';

export function fightWith({ fights }: HackerState, { id }: System): Fight | undefined {
  return fights.find(({ system }) => system === id);
}

/** A system never turns on someone whom it takes for its own AI. */
export function wouldStartFight(runner: Runner, system: System): boolean {
  return !fightWith(runner.now, system) && !hasAccess(runner, system, 'total');
}

export function startFight(runner: Runner, referee: Referee, system: System): void {
  const { sheet, now } = runner;
  if (!wouldStartFight(runner, system)) return;
  now.fights.push({ system: system.id, lockedOn: false, cover: 0, unseenBy: [] });
  addOnce(now.noticedBy, system.id);
  tell(runner, referee, `${system.name} has a fix on ${sheet.name}. Combat begins.`, 'bad');
  const sysop = sysopOf(runner, system);
  if (!sysop) return;
  addOnce(now.known.sysops, system.id);
  if (!sysop.condition.out) tell(runner, referee, `${sysop.name}, the sysop, joins in.`, 'bad');
}

export function endFight(now: HackerState, { id }: System): void {
  now.fights = now.fights.filter(({ system }) => system !== id);
}

export function goOffline({ now }: Runner): void {
  now.online = false;
  now.fights = [];
}

export function dropOut(runner: Runner, referee: Referee, byChoice: boolean, how: string): void {
  goOffline(runner);
  exitRun(runner, referee, byChoice, how);
}

export function isLocated({ cutAt }: HackerState): boolean {
  return cutAt !== undefined;
}

export const TRACE_RULE: Rule = {
  id: 'trace',
  label: 'Trace',
  help: 'A contest of Intrusion against Counter-Intrusion. If the defender wins by 1 or more, it locates the hacker and calls the authorities.',
};

/** `yetToAct` is whether the hacker's turn in this round is still to come, and so counts among those left. */
export function trace(runner: Runner, referee: Referee, foe: Fighter, yetToAct = false): void {
  const { scenario, state, sheet, now } = runner;
  const terms = { rule: TRACE_RULE, foe, software: ['intrusion', 'counter-intrusion'], started: 'by-trace' } as const;
  if (traceResult(new Contest(runner, terms).make(referee)) === 'untraced') {
    tell(runner, referee, `${foe.name}'s trace leads nowhere.`, 'good');
    return;
  }
  now.cutAt = state.round + scenario.authorities + (yetToAct ? 0 : 1);
  const left = counted(scenario.authorities, 'turn');
  tell(runner, referee, `${foe.name} locates ${sheet.name}. The authorities cut the line in ${left}.`, 'bad');
}
