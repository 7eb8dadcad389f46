import { changing } from '../../kit/amendments.js';
import type { AlarmRules, HeistRules } from '../../kit/heist-rules.js';
import { hackersAreOut } from '../../kit/objectives.js';
import { nodeById } from '../../model/network.js';
import type { Referee } from '../../model/referee.js';
import type { Draft } from '../../model/scenario.js';
import type { Named } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import { accessWith, controls } from './access.js';
import { IMPROVISING } from './actions/something-else.js';
import { alertOf, announceAlert } from './alerts.js';
import { linger } from './autopilot.js';
import { CREW } from './crew.js';
import { discover } from './discovery.js';
import { EVENTS } from './events.js';
import { OPPONENTS, opponentSchema } from './opponents.js';
import { isAnyonePursued } from './pursuit.js';
import { ALERTS, alertName, cablesOf, type Scenario } from './scenario.js';
import type { Game } from './state.js';
import { VI } from './steps.js';

function movePoints(game: Game, referee: Referee, step: 1 | -1): void {
  const { state } = game;
  if (state.points + step < 0) return;
  const before = alertOf(game);
  state.points += step;
  referee.tell((step > 0 ? EVENTS.alarmRose : EVENTS.alarmFell)(state.points), 'everyone');
  announceAlert(game, referee, before);
}

const alarm: AlarmRules<Game> = {
  help: 'A step is one Intrusion Point, with whatever alert that brings.',
  isOn: (game) => alertOf(game) > 0,
  alerts: [
    ...ALERTS.map((id, place) => ({
      id,
      label: alertName(place + 1),
      isInForce: (game: Game) => alertOf(game) > place,
    })),
    { id: 'pursuit', label: 'Pursuit', isInForce: isAnyonePursued },
  ],
  raise: (game, referee) => movePoints(game, referee, 1),
  lower: (game, referee) => movePoints(game, referee, -1),
};

/** A VI with ranks in Computers is a rival slicer, who shows their hand to those in the network at the first alert. */
function people(game: Game): Named[] {
  const { scenario, state } = game;
  const isMet = state.peak > 0 && state.hackers.some(({ known }) => known.explored.length > 0);
  return scenario.vi.computers > 0 && isMet && !hackersAreOut(game) ? [{ id: VI, name: scenario.vi.name }] : [];
}

/** The catalog's opponent of that name, or else a stock rival who is no weaker than the defense was. */
function rivalCalled(scenario: Scenario, name: string): Draft {
  const { level, intellect, computers } = scenario.vi;
  if (OPPONENTS.namesIn(scenario).some((own) => slug(own) === slug(name)))
    return { level, ...OPPONENTS.filled(scenario, { kind: name }) };
  const rival = opponentSchema.parse(OPPONENTS.filled(scenario, { kind: 'slicer', name }));
  return {
    level,
    ...rival,
    intellect: Math.max(intellect, rival.intellect),
    computers: Math.max(computers, rival.computers),
  };
}

export const heist: HeistRules<Game> = {
  crew: CREW,
  improvising: IMPROVISING,
  alarm,
  entry: {
    amend: (scenario, { node }) => ({ ...scenario, nodes: changing(scenario.nodes, node, () => ({ entry: true })) }),
    perform: ({ scenario }, { node }, referee) =>
      referee.tell(EVENTS.entryOpened(nodeById(scenario.nodes, node)), 'everyone'),
  },
  link(scenario, from, to) {
    const { nodes } = scenario;
    const end = nodeById(nodes, from);
    if (cablesOf(nodes, end).some(({ id }) => id === to)) return scenario;
    return { ...scenario, nodes: nodes.with(nodes.indexOf(end), { ...end, cables: [...(end.cables ?? []), to] }) };
  },
  survey({ scenario: { nodes }, state }) {
    for (const { known } of state.hackers) {
      const found = nodes.filter(({ id }) => known.nodes.includes(id));
      discover(known, found, []);
    }
  },
  // One defender has the whole network, so the node makes no difference.
  defender: {
    amend: (scenario, { name }) => ({ ...scenario, vi: rivalCalled(scenario, name) }),
    perform({ scenario, state }, _, referee) {
      state.seized = 0;
      referee.tell(EVENTS.rivalArrived(scenario.vi.name), 'everyone');
    },
  },
  people,
  distraction: -1,
  isAt: (slicer, node) =>
    slicer.now.known.nodes.includes(node) && controls(accessWith(slicer, []), nodeById(slicer.scenario.nodes, node)),
  enter: 'seize',
  linger,
};
