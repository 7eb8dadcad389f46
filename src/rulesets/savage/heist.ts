import { changing, knowersOf } from '../../kit/amendments.js';
import { charactersOf } from '../../kit/character.js';
import type { AlarmRules, HeistRules } from '../../kit/heist-rules.js';
import { good } from '../../model/events.js';
import { nodeById } from '../../model/network.js';
import { addOnce, GM_ONLY } from '../../model/vocabulary.js';
import { IMPROVISING } from './actions/something-else.js';
import { linger } from './autopilot.js';
import { CREW } from './crew.js';
import { EVENTS } from './events.js';
import { type Network, surveyOf, sysopOf } from './network.js';
import { disturb, isInside, operatorCondition } from './runner.js';
import { hasPlug } from './sheet.js';
import type { Game } from './state.js';

const alarm: AlarmRules<Game> = {
  help: "A step up activates one network's security, and a step down stands one down.",
  isOn: ({ state }) => state.alarms.length > 0,
  raise(game, referee, node) {
    const network = nearestFirst(game, node).find(({ id }) => !game.state.alarms.includes(id));
    if (!network) return;
    game.state.alarms.push(network.id);
    for (const runner of charactersOf(game)) if (isInside(runner, network)) disturb(runner);
    const aware = knowersOf(game.state, network.id).map(({ id }) => id);
    referee.tell(EVENTS.alarmRaised(network), aware, EVENTS.alarmHeard());
  },
  lower(game, referee, node) {
    const network = nearestFirst(game, node).find(({ id }) => game.state.alarms.includes(id));
    if (!network) return;
    game.state.alarms = game.state.alarms.filter((id) => id !== network.id);
    const aware = knowersOf(game.state, network.id).map(({ id }) => id);
    referee.tell(EVENTS.alarmEnded(network), aware, good('An alarm falls silent.'));
  },
};

/** The one that an effect names, then those that a hacker is inside, and then the rest. */
function nearestFirst({ scenario: { nodes }, state }: Game, node: string | undefined): Network[] {
  const entered = state.hackers.flatMap(({ sessions }) => sessions.map(({ network }) => network).reverse());
  return [...(node ? [node, ...entered] : entered).map((id) => nodeById(nodes, id)), ...nodes];
}

export const heist: HeistRules<Game> = {
  crew: CREW,
  improvising: IMPROVISING,
  alarm,
  entry: {
    amend: (scenario, { node }) => ({ ...scenario, nodes: changing(scenario.nodes, node, () => ({ entry: 'both' })) }),
    // A tap is the team's own, so its signal needs no identifying.
    perform({ scenario, state }, { node }, referee) {
      for (const { id, known } of state.hackers) {
        addOnce(known.nodes, node);
        if (scenario.hackers.some((sheet) => sheet.id === id && hasPlug(sheet, 'wireless')))
          addOnce(known.identified, node);
      }
      referee.tell(good(`The hackers can now connect to ${nodeById(scenario.nodes, node).name}.`), 'everyone');
    },
  },
  defender: {
    amend: (scenario, { node, name }) => ({
      ...scenario,
      nodes: changing(scenario.nodes, node, () => ({ sysop: name })),
    }),
    perform: ({ scenario }, { node }, referee) =>
      referee.tell(EVENTS.sysopAdded(nodeById(scenario.nodes, node)), GM_ONLY),
  },
  people: (game) =>
    surveyOf(game.scenario.nodes).operators.filter(
      (operator) =>
        operator.id === sysopOf(nodeById(game.scenario.nodes, operator.network))?.id &&
        operatorCondition(game, operator) !== 'down' &&
        game.state.hackers.some(({ known }) => known.explored.includes(operator.network)),
    ),
  distraction: -2,
  isAt: ({ now }, node) => now.sessions.some(({ network }) => network === node),
  enter: 'breach',
  linger,
};
