import { uniqBy } from 'es-toolkit';
import { changing } from '../../kit/amendments.js';
import { charactersOf } from '../../kit/character.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { nodeById } from '../../model/network.js';
import { addOnce, GM_ONLY, type Named } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import { crewReadsBroadcast } from './actions/broadcasts.js';
import { isInside } from './actions/getting-in.js';
import { IMPROVISING } from './actions/something-else.js';
import { alarm } from './alarm.js';
import { linger } from './autopilot.js';
import { CREW } from './crew.js';
import { EVENTS } from './events.js';
import { IC_KINDS, IC_NAMES, type Ic } from './host.js';
import { personId } from './icons.js';
import { contactsOf } from './knowledge.js';
import { DETECTED } from './pool-roll.js';
import { interrupt } from './standing-orders.js';
import { startIc } from './start.js';
import type { Game } from './state.js';

/** Stock IC goes by its kind or its name. Any other name is a security decker's. */
function defenderCalled(name: string): Ic {
  const kind = IC_KINDS.find((each) => [each, slug(IC_NAMES[each])].includes(slug(name)));
  return kind ? { kind, programs: [] } : { kind: 'sysop', name, programs: [] };
}

/** The security deckers on whom a decker has a lock. */
function people(game: Game): Named[] {
  const sysops = game.state.ic.filter(({ kind }) => kind === 'sysop');
  const found = charactersOf(game)
    .flatMap(contactsOf)
    .filter(({ icon, successes }) => successes >= DETECTED && sysops.some(({ id }) => id === icon.id));
  return uniqBy(
    found.map(({ icon }) => ({ id: personId(icon), name: icon.name })),
    ({ id }) => id,
  );
}

export const heist: HeistRules<Game> = {
  crew: CREW,
  crewActions: [crewReadsBroadcast],
  improvising: IMPROVISING,
  alarm,
  entry: {
    // The crew's relay serves a wireless decker too, wherever they are.
    amend: (scenario, { node }) => ({
      ...scenario,
      nodes: changing(scenario.nodes, node, () => ({ entry: true, wireless: true, distance: 0 })),
      hackers: scenario.hackers.map((sheet) => ({ ...sheet, inRange: true })),
    }),
    perform(game, { node }, referee) {
      for (const { known } of game.state.hackers) addOnce(known.nodes, node);
      for (const decker of charactersOf(game)) interrupt(decker);
      referee.tell(EVENTS.entryOpened(nodeById(game.scenario.nodes, node)), 'everyone');
    },
  },
  stockDefenders: IC_KINDS,
  defender: {
    amend: (scenario) => scenario,
    perform({ scenario, state }, { node, name }, referee) {
      const host = nodeById(scenario.nodes, node);
      referee.tell(EVENTS.icStarted(host, startIc(state, host, defenderCalled(name))), GM_ONLY);
    },
  },
  people,
  distraction: -2,
  isAt: (decker, node) => isInside(decker, nodeById(decker.scenario.nodes, node)),
  enter: 'deception',
  linger,
};
