import type { Cost, Group } from '../../kit/action.js';
import { actionsOf, hackerActions } from '../../kit/action.js';
import { leaveQueue } from '../../kit/turns.js';
import type { Fighter } from './fighter.js';
import { defenderOf } from './fighter.js';
import { fightAgainst } from './fights.js';
import type { Game, Hacker } from './state.js';

export const GROUPS = {
  combat: { label: 'Combat' },
  getIn: { label: 'Get in' },
  tasks: { label: 'Files and devices' },
  attack: { label: 'Attack' },
  tamper: { label: 'Tamper', folded: true },
  leave: { label: 'Get out' },
  other: { label: 'Other', folded: true },
  defense: { label: 'Defense' },
} satisfies Record<string, Group>;

export const MINUTE = 60;

/** An AI or a sysop whose turn it is. */
export interface Defender extends Game {
  readonly fighter: Fighter;
}

export function actingDefender(game: Game, id: string): Defender | undefined {
  const fighter = defenderOf(game, id);
  return fighter && { scenario: game.scenario, state: game.state, fighter };
}

export const hackerAction = hackerActions<Game>();
export const defenderAction = actionsOf(actingDefender);

/** Everything that a hacker does takes their turn, and ends the cover of their last Evasion and any retrying. */
export const HACKER_TURN: Cost<Hacker> = {
  pay({ state, now }, _referee, perform): void {
    for (const fight of now.fights) fight.cover = 0;
    now.retrying &&= undefined;
    perform();
    now.condition.shock = 0;
    leaveQueue(state.order, now.id);
  },
};

/** Whatever a defender does, it has then spent the turn that an Evasion cost it. */
export const DEFENDER_TURN: Cost<Defender> = {
  pay({ state, fighter }, _referee, perform): void {
    perform();
    for (const now of state.hackers) {
      const fight = fightAgainst(now, fighter);
      if (fight?.unseenBy.includes(fighter.id)) fight.unseenBy = fight.unseenBy.filter((id) => id !== fighter.id);
    }
    fighter.condition.shock = 0;
    leaveQueue(state.order, fighter.id);
  },
};
