import { changing } from '../../kit/amendments.js';
import { charactersOf } from '../../kit/character.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { hackersAreOut } from '../../kit/objectives.js';
import { nodeById } from '../../model/network.js';
import { addOnce, GM_ONLY } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import { connectedSystems, hasAccess } from './access.js';
import { DIFFICULTIES, IMPROVISING } from './actions/something-else.js';
import { alarm } from './alarm.js';
import { linger } from './autopilot.js';
import { CREW } from './crew.js';
import { EVENTS } from './events.js';
import { defendersOf, type Fighter, sysopOf } from './fighter.js';
import { fightWith } from './fights.js';
import { OFFENSIVE, type Offensive } from './software.js';
import { type Game, unharmed } from './state.js';
import type { System } from './system.js';
import { isLocated } from './tracing.js';

/** The stock ICE is the Offensive software, by the name of its kind. */
function iceCalled(name: string): Offensive | undefined {
  return OFFENSIVE.find((kind) => kind === slug(name));
}

function reinforcement({ software, complexity, sysop }: System, name: string): object {
  const kind = iceCalled(name);
  if (!kind) return sysop?.name === name ? {} : { sysop: name };
  return software.some((own) => own.kind === kind) ? {} : { software: [...software, { kind, complexity }] };
}

const defender: HeistRules<Game>['defender'] = {
  amend: (scenario, { node, name }) => ({
    ...scenario,
    nodes: changing(scenario.nodes, node, (system) => reinforcement(system, name)),
  }),
  perform(game, { node, name }, referee) {
    const system = nodeById(game.scenario.nodes, node);
    const ice = iceCalled(name);
    const present = charactersOf(game).filter(
      (hacker) => fightWith(hacker.now, system) || hasAccess(hacker, system, 'limited'),
    );
    if (ice) {
      const witnesses = system.secret ? GM_ONLY : present.map(({ sheet }) => sheet.id);
      referee.tell(EVENTS.iceAdded(system, ice), witnesses);
      return;
    }
    // They take the place of any earlier sysop, but not that one's injuries.
    const { condition } = sysopOf(game, system) as Fighter;
    Object.assign(condition, unharmed(), {
      out: undefined,
      burntDeck: undefined,
      inflicted: undefined,
      coma: undefined,
    });
    for (const { now } of present) addOnce(now.known.sysops, node);
    const aware = game.state.hackers.filter(({ known }) => known.sysops.includes(node)).map(({ id }) => id);
    referee.tell(EVENTS.sysopAdded(system), aware);
  },
};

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
  defender,
  stockDefenders: OFFENSIVE,
  people,
  distraction: -2,
  isAt: (hacker, node) =>
    connectedSystems(hacker).some((system) => system.id === node && hasAccess(hacker, system, 'limited')),
  enter: 'penetrate',
  linger,
};
