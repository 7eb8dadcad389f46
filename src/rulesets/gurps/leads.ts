import { characterOf } from '../../kit/character.js';
import { isOpen } from '../../kit/offers.js';
import { WAIT_FOR_CREW } from '../../kit/waiting.js';
import { nodeById } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Move } from '../../model/vocabulary.js';
import { withinReach } from './access.js';
import { ACTIONS } from './actions/index.js';
import { fightWith } from './fights.js';
import { wornPrograms } from './programs.js';
import { RECONNECT } from './standing-orders.js';
import type { Game } from './state.js';
import { hasTimeToReconnect, leadToEvade } from './tactics.js';
import { canIntrude, crashing, exploring, goalsAmong, systemToTry } from './way-in.js';

/** The direct way on. How to shake a fix is left to the player, unless they are outmatched at Evasion. */
export function* leads(game: Game, id: string, wanted: readonly Objective[]): Generator<Move> {
  const hacker = characterOf(game, id);
  const { scenario, sheet, now } = hacker;
  const goals = goalsAmong(wanted);
  if (goals.some((goal) => isOpen(ACTIONS, game, id, { action: goal.do, target: goal.target }))) return;
  for (const goal of goals) if (goal.do === 'crash') yield* crashing(hacker, nodeById(scenario.nodes, goal.target));

  const reach = withinReach(hacker);
  const systems = canIntrude(hacker) ? goals.flatMap((goal) => systemToTry(hacker, reach, goal) ?? []) : [];
  for (const program of wornPrograms(sheet, now.condition))
    if (program.kind === 'intrusion') yield { action: 'reinstall', target: program.id };
  yield RECONNECT;
  const isOutmatched = reach.some((system) => fightWith(now, system) && leadToEvade(hacker, system) < 0);
  if (isOutmatched && hasTimeToReconnect(hacker, goals)) yield { action: 'drop-offline' };
  for (const system of systems) yield { action: 'penetrate', target: system.id };
  if (systems.length > 0) return;
  if (scenario.objectives.length === 0 && now.fights.length === 0) yield* exploring(hacker);
  // This hacker can do no more, for now or for good.
  if (!scenario.crew?.length) yield { action: 'leave' };
  else if (now.fights.length === 0) yield { action: WAIT_FOR_CREW.id };
}
