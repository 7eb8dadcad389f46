import type { HackerState } from './state.js';

export interface Breaker {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  /** On a success, and with a raise. */
  readonly strength: readonly [number, number];
  effect(strength: number): string;
}

export const BREAKOUT: Breaker = {
  id: 'breakout',
  label: 'Breakout',
  help: 'Adds 1 to a Secure Logout, or 2 with a raise.',
  strength: [1, 2],
  effect: (bonus) => `+${bonus} to Secure Logout`,
};

export const COUNTER: Breaker = {
  id: 'counter',
  label: 'Counter',
  help: 'Cancels 2 points of the penalty from active security, or 4 with a raise.',
  strength: [2, 4],
  effect: (points) => `cancels ${points} of the security penalty`,
};

export const FIREWALL_BOOSTER: Breaker = {
  id: 'firewall-booster',
  label: 'Firewall Booster',
  help: 'Adds 1 to your own Firewall, which security has to hit, or 2 with a raise.',
  strength: [1, 2],
  effect: (bonus) => `+${bonus} Firewall`,
};

export const ICE_PICK: Breaker = {
  id: 'ice-pick',
  label: 'ICE Pick',
  help: 'Arms you against sysops and drone jockeys: 2d6 damage, or 2d8 with a raise.',
  strength: [6, 8],
  effect: (sides) => `2d${sides} damage`,
};

export const NET_SHIELD: Breaker = {
  id: 'net-shield',
  label: 'Net Shield',
  help: 'Gives Armor 2 against damage from security, or 4 with a raise.',
  strength: [2, 4],
  effect: (armor) => `Armor +${armor}`,
};

export const SKILLWIRE: Breaker = {
  id: 'skillwire',
  label: 'Skillwire',
  help: 'Adds 1 to one skill when you operate a device with it, or 2 with a raise.',
  strength: [1, 2],
  effect: (bonus) => `+${bonus} to operate`,
};

export const BREAKERS = [COUNTER, BREAKOUT, NET_SHIELD, FIREWALL_BOOSTER, ICE_PICK, SKILLWIRE];

export function running(
  now: HackerState,
  { id }: Breaker,
  skill?: string,
): HackerState['breakers'][number] | undefined {
  return now.breakers.find((breaker) => breaker.id === id && breaker.skill === skill);
}

/** 0 when it is not running. */
export function strengthOf(now: HackerState, breaker: Breaker, skill?: string): number {
  const copy = running(now, breaker, skill);
  return copy ? breaker.strength[copy.raised ? 1 : 0] : 0;
}
