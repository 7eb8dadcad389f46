import { knowersOf } from '../../kit/amendments.js';
import { charactersOf, tell } from '../../kit/character.js';
import type { AlarmRules } from '../../kit/heist-rules.js';
import { good } from '../../model/events.js';
import { nodeById } from '../../model/network.js';
import { connectedSystems } from './access.js';
import { EVENTS } from './events.js';
import { aiOf } from './fighter.js';
import { alertOn, endFight, fightWith, startFight, systemsInCombat } from './fights.js';
import type { Game } from './state.js';
import type { System } from './system.js';

export const alarm: AlarmRules<Game> = {
  help: 'A step up puts a system on alert: it gets a fix on whoever is connected, and Penetration and Evasion are at −1 there for each step. A step down takes one back, and a system with none left loses its fix.',
  isOn: ({ state }) => Boolean(state.alerts?.length) || state.hackers.some(({ fights }) => fights.length > 0),
  raise(game, referee, node) {
    const { state } = game;
    const system = nearestFirst(game, node).find((near) => !aiOf(game, near).condition.out);
    if (!system) return;
    state.alerts = [...(state.alerts ?? []), system.id];
    referee.tell(EVENTS.alertRose(system, alertOn(game, system)), awareOf(game, system), EVENTS.alarmHeard());
    for (const hacker of charactersOf(game))
      if (connectedSystems(hacker).includes(system)) startFight(hacker, referee, system);
  },
  lower(game, referee, node) {
    const { state } = game;
    const fighting = systemsInCombat(game);
    const system = nearestFirst(game, node).find((near) => alertOn(game, near) > 0 || fighting.includes(near));
    if (!system) return;
    const step = state.alerts?.indexOf(system.id);
    state.alerts &&= state.alerts.filter((_, place) => place !== step);
    const left = alertOn(game, system);
    referee.tell(EVENTS.alertFell(system, left), awareOf(game, system), good('An alarm falls silent.'));
    if (left > 0) return;
    for (const hacker of charactersOf(game)) {
      // Only dropping offline breaks a lock-on.
      if (fightWith(hacker.now, system)?.lockedOn !== false) continue;
      endFight(hacker.now, system);
      tell(hacker, referee, EVENTS.lostFix(hacker.sheet, system));
    }
  },
};

/** The one that an effect names, then those that a hacker is connected to, the deepest first, and then the rest. */
function nearestFirst(game: Game, node: string | undefined): System[] {
  const { nodes } = game.scenario;
  const connected = charactersOf(game).flatMap((hacker) => connectedSystems(hacker).reverse());
  return [...(node ? [nodeById(nodes, node)] : []), ...connected, ...nodes];
}

function awareOf({ state }: Game, system: System): string[] {
  return knowersOf(state, system.id).map(({ id }) => id);
}
