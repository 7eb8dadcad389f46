import type { Modifier } from '../../dice/roll.js';
import { namedModifiers } from '../../kit/standing-modifiers.js';
import { computerBonus, prowessBonus } from './combat-rolls.js';
import { damageOf, diceIn, type Kind, meleeDice, type Program, payload } from './programs.js';
import { LINK_SHOCK } from './saves.js';
import { vdcOf, vppOf } from './sheet.js';
import type { Jacker } from './state.js';

// What a cyberjacker's sheet and deck come to at this moment.

/** The loaded program of this kind, unless it has been turned into a weapon. */
export function running({ sheet, now }: Jacker, kind: Kind): Program | undefined {
  return sheet.programs.find(
    ({ id, kind: own }) => own === kind && now.loaded.includes(id) && !now.improvised.includes(id),
  );
}

export function decryption(jacker: Jacker): Modifier[] {
  const program = running(jacker, 'decryption');
  return program ? [{ label: program.name, value: program.percent ?? 0 }] : [];
}

export type Capacity = keyof Jacker['now']['damage'];

export function capacity(jacker: Jacker, which: Capacity): number {
  if (which === 'tdc') return running(jacker, 'stealth')?.percent ?? 0;
  return which === 'vdc' ? vdcOf(jacker.sheet) : jacker.sheet.deck.dtc;
}

export function remaining(jacker: Jacker, which: Capacity): number {
  return Math.max(0, capacity(jacker, which) - jacker.now.damage[which]);
}

export function dazed({ sheet }: Jacker, what: keyof typeof LINK_SHOCK): Modifier[] {
  return sheet.linkShock ? [{ label: 'Link Shock', value: LINK_SHOCK[what] }] : [];
}

export function combatBonuses(jacker: Jacker, move: 'strike' | 'parry' | 'dodge'): Modifier[] {
  const { sheet } = jacker;
  return [
    { label: 'V.P.P.', value: prowessBonus(vppOf(sheet)) },
    { label: 'Cyberjacking', value: computerBonus(sheet.skills.cyberjacking ?? 0) },
    ...dazed(jacker, 'combat'),
    ...namedModifiers(move, sheet),
  ];
}

const EXTRA_ACTIONS = { none: 0, basic: 1, elite: 2 };

export function actionsOf({ scenario, sheet }: Jacker): number {
  return scenario.houseRules.combat === 'net' ? sheet.netActions : 2 + EXTRA_ACTIONS[sheet.cyberspaceCombat];
}

export function payloadOf({ sheet }: Jacker, { programming, damage = '1d6' }: Program): number {
  return payload(programming ?? sheet.skills.programming ?? 0, diceIn(damageOf(damage)));
}

export function shotsLeft(jacker: Jacker, weapon: Program): number {
  return Math.max(0, payloadOf(jacker, weapon) - jacker.now.shots.filter((id) => id === weapon.id).length);
}

/** Half the owner's melee dice, rounded up. */
export function improvisedDamage({ sheet }: Jacker): string {
  return `${Math.max(1, Math.ceil(meleeDice(sheet.skills.programming ?? 0) / 2))}d6`;
}
