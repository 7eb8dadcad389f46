import { memoize, uniqBy } from 'es-toolkit';
import { changing } from '../../kit/amendments.js';
import { charactersOf } from '../../kit/character.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { compiled } from '../../model/compiled.js';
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
import { IC, IC_KINDS, IC_NAMES, type Ic, icSchema } from './host.js';
import { personId } from './icons.js';
import { contactsOf } from './knowledge.js';
import { DETECTED } from './pool-roll.js';
import type { Scenario } from './scenario.js';
import { interrupt } from './standing-orders.js';
import { startIc } from './start.js';
import type { Game } from './state.js';

/** IC goes by its kind or its name. Any other name is a security decker's. */
export function defenderCalled(scenario: Scenario, name: string): Ic {
  const stock = IC_KINDS.find((each) => [each, slug(IC_NAMES[each])].includes(slug(name)));
  const kind = IC.namesIn(scenario).find((entry) => slug(entry) === slug(name)) ?? stock;
  return icSchema.parse(IC.filled(scenario, kind ? { kind } : { kind: 'sysop', name }));
}

const defendersOf = compiled((scenario: Scenario) => memoize((name: string) => defenderCalled(scenario, name)));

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
    perform(game, { node, name }, referee) {
      const host = nodeById(game.scenario.nodes, node);
      referee.tell(EVENTS.icStarted(host, startIc(game, host, defendersOf(game.scenario)(name))), GM_ONLY);
    },
  },
  people,
  distraction: -2,
  isAt: (decker, node) => isInside(decker, nodeById(decker.scenario.nodes, node)),
  enter: 'deception',
  linger,
};
