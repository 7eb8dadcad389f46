import type { Modifier } from '../../dice/roll.js';
import { namedModifiers } from '../../kit/standing-modifiers.js';
import type { RollRequest } from '../../model/referee.js';
import type { Named } from '../../model/vocabulary.js';
import { computerBonus, prowessBonus } from './combat-rolls.js';
import { nodeAt } from './places.js';
import { damageOf, diceIn, type Kind, meleeDice, type Program, payload } from './programs.js';
import { LINK_SHOCK } from './saves.js';
import { vdcOf, vppOf } from './sheet.js';
import type { Capacity, Cyberjacker } from './state.js';

// What a cyberjacker's sheet and deck come to at this moment.

/** The loaded program of this kind, unless it has been turned into a weapon. */
export function running({ sheet, now }: Cyberjacker, kind: Kind): Program | undefined {
  for (const program of sheet.programs)
    if (program.kind === kind && now.loaded.includes(program.id) && !now.improvised.includes(program.id))
      return program;
  return undefined;
}

export function capacity(hacker: Cyberjacker, which: Capacity): number {
  if (which === 'tdc') return running(hacker, 'stealth')?.percent ?? 0;
  return which === 'vdc' ? vdcOf(hacker.sheet) : hacker.sheet.deck.dtc;
}

export function remaining(hacker: Cyberjacker, which: Capacity): number {
  return Math.max(0, capacity(hacker, which) - hacker.now.damage[which]);
}

export function addShock(modifiers: Modifier[], { sheet }: Cyberjacker, to: keyof typeof LINK_SHOCK): void {
  if (sheet.linkShock) modifiers.push({ label: 'Link Shock', value: LINK_SHOCK[to] });
}

export function combatBonuses(hacker: Cyberjacker, move: 'strike' | 'parry' | 'dodge'): Modifier[] {
  const { sheet } = hacker;
  const bonuses = [
    nodeAt(hacker)?.physical
      ? { label: 'P.P.', value: prowessBonus(sheet.pp) }
      : { label: 'V.P.P.', value: prowessBonus(vppOf(sheet)) },
    { label: 'Cyberjacking', value: computerBonus(sheet.skills.cyberjacking ?? 0) },
  ];
  addShock(bonuses, hacker, 'combat');
  bonuses.push(...namedModifiers(move, sheet));
  return bonuses;
}

const EXTRA_ACTIONS = { none: 0, basic: 1, elite: 2 };

export function actionsPerRound({ scenario, sheet }: Cyberjacker): number {
  return scenario.houseRules.combat === 'net' ? sheet.netActions : 2 + EXTRA_ACTIONS[sheet.cyberspaceCombat];
}

export function payloadOf({ sheet }: Cyberjacker, { programming, damage = '1d6' }: Program): number {
  return payload(programming ?? sheet.skills.programming ?? 0, diceIn(damageOf(damage)));
}

export function shotsLeft(hacker: Cyberjacker, weapon: Program): number {
  return Math.max(0, payloadOf(hacker, weapon) - hacker.now.shots.filter((id) => id === weapon.id).length);
}

/** For a roll that only its maker sees. */
export function requestOf({ id, name }: Named, label: string, help: string): RollRequest {
  return { actor: id, label: `${name} · ${label}`, help, witnesses: [id] };
}

/** Half the owner's melee dice, rounded up. */
export function improvisedDamage({ sheet }: Cyberjacker): string {
  return `${Math.max(1, Math.ceil(meleeDice(sheet.skills.programming ?? 0) / 2))}d6`;
}
