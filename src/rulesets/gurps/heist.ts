import { changing } from '../../kit/amendments.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { hackersAreOut } from '../../kit/objectives.js';
import { nodeById } from '../../model/network.js';
import { connectedSystems, hasAccess } from './access.js';
import { DIFFICULTIES, IMPROVISING } from './actions/something-else.js';
import { alarm } from './alarm.js';
import { linger } from './autopilot.js';
import { CREW } from './crew.js';
import { EVENTS } from './events.js';
import { defendersOf, type Fighter } from './fighter.js';
import { reinforcing } from './reinforcements.js';
import { OFFENSIVE } from './software.js';
import type { Game } from './state.js';
import { isLocated } from './tracing.js';

function people(game: Game): Fighter[] {
  if (hackersAreOut(game)) return [];
  return game.scenario.nodes
    .filter(({ id }) => game.state.hackers.some(({ known }) => known.sysops.includes(id)))
    .flatMap((system) => defendersOf(game, system).filter(({ person }) => person));
}

export const heist: HeistRules<Game> = {
  crew: CREW,
  improvising: IMPROVISING,
  difficulties: DIFFICULTIES,
  alarm,
  // A beat would give a secret trace away.
  isLocated: ({ scenario, state }) =>
    state.hackers.some(
      (now) => isLocated(now) || (scenario.houseRules.openPenetration && now.secretlyTracedBy.length > 0),
    ),
  entry: {
    amend: (scenario, { node }) => ({ ...scenario, nodes: changing(scenario.nodes, node, () => ({ entry: true })) }),
    perform: ({ scenario }, { node }, referee) =>
      referee.tell(EVENTS.entryOpened(nodeById(scenario.nodes, node)), 'everyone'),
  },
  defender: reinforcing,
  stockDefenders: OFFENSIVE,
  people,
  distraction: -2,
  isAt: (hacker, node) =>
    connectedSystems(hacker).some((system) => system.id === node && hasAccess(hacker, system, 'limited')),
  enter: 'penetrate',
  linger,
};
