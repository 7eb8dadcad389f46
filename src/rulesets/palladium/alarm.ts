import { hasReachedStep, stepDown, stepUp } from '../../kit/alarm-steps.js';
import { knowersOf } from '../../kit/amendments.js';
import { charactersOf } from '../../kit/character.js';
import type { AlarmRules } from '../../kit/heist-rules.js';
import { bad, good } from '../../model/events.js';
import { nodeById } from '../../model/network.js';
import { EVENTS } from './events.js';
import type { Node } from './network.js';
import { nearestNode, systemOf } from './places.js';
import { siteOf } from './sites.js';
import type { Game } from './state.js';

/** A step may call for a player's rolls, so the clock takes it, and not the effect. */
export const alarm: AlarmRules<Game> = {
  help: 'A step up brings the Security Total to the next Security Step, which the system takes as the round ends. A step down puts it back to the one before.',
  isOn: ({ scenario, state }) => state.systems.some(({ total }) => hasReachedStep(scenario.steps, total)),
  raise(game, referee, at) {
    const [node] = nearestFirst(game, at);
    if (!node) return;
    const system = systemOf(game, node);
    system.total = stepUp(game.scenario.steps, system.total);
    const event = EVENTS.alarmRose(siteOf(game.scenario, node.id), system.total);
    referee.tell(event, awareOf(game, node), { ...bad('The alarm goes up.'), highlight: 'alarm' });
  },
  lower(game, referee, at) {
    const node = nearestFirst(game, at).find((other) => systemOf(game, other).total > 0);
    if (!node) return;
    const system = systemOf(game, node);
    system.total = stepDown(game.scenario.steps, system.total);
    const event = EVENTS.alarmFell(siteOf(game.scenario, node.id), system.total);
    referee.tell(event, awareOf(game, node), good('The alarm goes down.'));
  },
};

/** The one that an effect names, then those that a hacker is at, and then the rest. A mind has no Total. */
function nearestFirst(game: Game, at: string | undefined): Node[] {
  const { nodes } = game.scenario;
  const occupied = charactersOf(game).flatMap((hacker) => nearestNode(hacker) ?? []);
  return [...(at ? [nodeById(nodes, at)] : []), ...occupied, ...nodes].filter(
    (node) => !node.victim && !systemOf(game, node).shutDown,
  );
}

function awareOf({ state }: Game, { id }: Node): string[] {
  return knowersOf(state, id).map((hacker) => hacker.id);
}
