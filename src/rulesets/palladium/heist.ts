import { changing } from '../../kit/amendments.js';
import { charactersOf } from '../../kit/character.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { nodeById } from '../../model/network.js';
import { addOnce, GM_ONLY } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import { IMPROVISING } from './actions/something-else.js';
import { alarm } from './alarm.js';
import { linger } from './autopilot.js';
import { CREW } from './crew.js';
import { EVENTS } from './events.js';
import { foesAfter, launch } from './foes.js';
import { ICE_KINDS, type Ice, iceNamed, stockIceOf } from './ice.js';
import { residentIce } from './network.js';
import { isDirect, placeIn, whyAbsent } from './places.js';
import type { Scenario } from './scenario.js';
import { siteOf, themeOf } from './sites.js';
import type { Game } from './state.js';

/** ICE goes by its name in the catalog, by its kind, or by what the node's R.E.S. calls it. Any other name is an administrator's. */
export function defenderCalled(scenario: Scenario, node: string, name: string): Ice {
  const own = iceNamed(scenario, name);
  if (own) return own;
  const theme = themeOf(siteOf(scenario, node));
  const kind = ICE_KINDS.find((each) => [each, `${each}-ice`, slug(theme[each].name)].includes(slug(name)));
  return kind ? stockIceOf(scenario, kind) : { ...stockIceOf(scenario, 'administrator'), name };
}

export const heist: HeistRules<Game> = {
  crew: CREW,
  improvising: IMPROVISING,
  alarm,
  entry: {
    // The crew's relay stands in for being there in person.
    amend: (scenario, { node }) => ({
      ...scenario,
      nodes: changing(scenario.nodes, node, () => ({ entry: true })),
      hackers: isDirect(scenario, nodeById(scenario.nodes, node))
        ? scenario.hackers.map((sheet) => ({ ...sheet, onSite: true }))
        : scenario.hackers,
    }),
    perform({ scenario, state }, { node }, referee) {
      for (const { known } of state.hackers) addOnce(known.nodes, node);
      referee.tell(EVENTS.entryOpened(siteOf(scenario, node)), 'everyone');
    },
  },
  stockDefenders: ICE_KINDS,
  defender: {
    amend: (scenario, { node, name }) => ({
      ...scenario,
      nodes: changing(scenario.nodes, node, (old) => ({
        ice: [...residentIce(scenario, old), defenderCalled(scenario, node, name)],
      })),
    }),
    // Resident ICE meets only those who enter, so it has to be sent after one who is past it already.
    perform(game, { node: id, name }, referee) {
      const node = nodeById(game.scenario.nodes, id);
      const past = charactersOf(game).filter(({ now }) => now.known.explored.includes(id));
      const quarry = past.find((hacker) => placeIn(hacker, node)) ?? past[0];
      if (quarry) launch(quarry, referee, node, defenderCalled(game.scenario, id, name));
      else referee.tell(EVENTS.defenderPosted(name, node), GM_ONLY);
    },
  },
  people: (game) =>
    charactersOf(game)
      .flatMap(foesAfter)
      .filter(({ kind }) => kind === 'administrator'),
  distraction: -4,
  isAt: (hacker, node) => hacker.now.at === node && !whyAbsent(hacker, nodeById(hacker.scenario.nodes, node)),
  enter: 'enter',
  linger,
};
