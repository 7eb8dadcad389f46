import { EVENTS } from '../events.js';
import { fightAgainst, quarryOf } from '../fights.js';
import { isLocated, TRACING, trace } from '../tracing.js';
import { DEFENDER_TURN, defenderAction, GROUPS } from '../turns.js';

export const traceAction = defenderAction({
  ...TRACING.rule,
  group: GROUPS.defense,
  targets: (defender) =>
    quarryOf(defender, defender.fighter).map((hacker) => ({ id: hacker.sheet.id, name: hacker.sheet.name, hacker })),
  applies: (_, { hacker }) => !isLocated(hacker.now),
  cost: DEFENDER_TURN,
  perform: ({ fighter }, { referee, target: { hacker } }) => trace(hacker, referee, fighter, true),
});

export const search = defenderAction({
  id: 'search',
  label: 'Keep watch',
  help: 'A defender that has lost sight of the hacker, or has nothing to attack with, lets its turn pass.',
  group: GROUPS.defense,
  cost: DEFENDER_TURN,
  perform({ state, fighter }, { referee }): void {
    const unseen = state.hackers.filter((now) => fightAgainst(now, fighter)?.unseenBy.includes(fighter.id));
    const audience = unseen.map(({ id }) => id);
    if (audience.length > 0) referee.tell(EVENTS.searchedInVain(fighter), audience);
  },
});
