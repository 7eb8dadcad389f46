import type { Objective } from '../../../model/objective.js';
import { byId, type Move } from '../../../model/vocabulary.js';
import type { Runner } from '../runner.js';
import type { Game, Plan } from '../state.js';
import { pointsLeft } from './decker.js';
import { afflictions } from './effects.js';
import { baseCost, DAMAGING, PROGRAMS } from './programs.js';
import { conditionOf, standingFoes } from './scene.js';
import type { Target } from './targets.js';

const PICK_A_WEAPON: readonly Move[] = DAMAGING.map((weapon) => ({ action: 'prepare', target: weapon }));
const MORE_DAMAGE = 2;

/** A Combat Decker's best moves against the targets that the job is to take out. */
export function fight(runner: Runner, goals: readonly Objective[]): Move[] {
  const { sheet, now } = runner;
  const foes = foesAmong(runner, goals);
  if (now.plan) return aim(runner, now.plan, foes);
  if (foes.length === 0) return [];
  if (now.shaken) return [{ action: now.bennies > 1 ? 'shake-off' : 'wait' }];
  const again = now.lastBolt ? easiestFirst(runner, foes).map(({ id }) => ({ action: 'cast-again', target: id })) : [];
  const moves = [...again, ...PICK_A_WEAPON];
  if (DAMAGING.some((weapon) => sheet.programs.includes(weapon))) moves.push({ action: 'soul-drain' });
  moves.push({ action: 'improvise', target: 'bolt' });
  return moves;
}

function foesAmong({ scenario }: Game, goals: readonly Objective[]): Target[] {
  const foes: Target[] = [];
  for (const goal of goals) {
    if (goal.do !== 'defeat') continue;
    const target = byId(scenario.targets, goal.target);
    // Damage that nobody tracks would never bring a target down.
    if (target.kind !== 'person' && !target.unplugged && target.toughness !== undefined) foes.push(target);
  }
  return foes;
}

/** The Shaken first, and then the lowest Firewall. */
function easiestFirst(runner: Runner, foes: Target[]): Target[] {
  const shaken = (foe: Target): number => Number(conditionOf(runner, foe).shaken);
  return foes.length > 1 ? foes.sort((a, b) => shaken(b) - shaken(a) || a.firewall - b.firewall) : foes;
}

function aim(runner: Runner, plan: Plan, foes: Target[]): Move[] {
  const cancel = { action: 'cancel', target: plan.program };
  // Only a player picks any other program, so it is seen through.
  if (!DAMAGING.includes(plan.program))
    return [...[...standingFoes(runner), runner.sheet].map(({ id }) => ({ action: 'cast', target: id })), cancel];
  if (foes.length === 0) return [cancel];
  const hasSpare = plan.onTheFly || pointsLeft(runner) >= baseCost(PROGRAMS[plan.program]) + MORE_DAMAGE + foes.length;
  if (hasSpare && !plan.modifiers.includes('damage')) return [{ action: 'modify', target: 'damage' }];
  return [...easiestFirst(runner, foes).map(({ id }) => ({ action: 'cast', target: id })), cancel];
}

/** The rolls against a hostile program that cost no action. */
export function freeRolls(runner: Runner): Move[] {
  return afflictions(runner, runner.sheet.id)
    .filter(({ program }) => program !== 'entangle')
    .map(({ casting }) => ({ action: 'break-free', target: String(casting) }));
}
