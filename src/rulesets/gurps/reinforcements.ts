import { changing } from '../../kit/amendments.js';
import { charactersOf } from '../../kit/character.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { nodeById } from '../../model/network.js';
import type { Draft } from '../../model/scenario.js';
import { addOnce, GM_ONLY } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import { hasAccess } from './access.js';
import { EVENTS } from './events.js';
import { type Fighter, sysopOf } from './fighter.js';
import { fightWith } from './fights.js';
import type { Scenario } from './scenario.js';
import { KINDS, OFFENSIVE, PROGRAMS } from './software.js';
import { type Game, unharmed } from './state.js';
import type { System } from './system.js';

/** The name of a stock Offensive program, or of any program in the catalog. */
function softwareCalled(scenario: Scenario, word: string): string | undefined {
  const names = [...OFFENSIVE.map((kind) => KINDS[kind]), ...PROGRAMS.namesIn(scenario)];
  return names.find((name) => slug(name) === slug(word));
}

function reinforcement(scenario: Scenario, { software, complexity, sysop }: System, word: string): Draft {
  const name = softwareCalled(scenario, word);
  if (!name) return sysop?.name === word ? {} : { sysop: word };
  const isThere = software.some(({ id, kind }) => id === slug(name) || kind === slug(name));
  return isThere ? {} : { software: [...software, { complexity, ...PROGRAMS.filled(scenario, { kind: name }) }] };
}

/** Gives a system the software of that name, or else a sysop. */
export const reinforcing: HeistRules<Game>['defender'] = {
  amend: (scenario, { node, name }) => ({
    ...scenario,
    nodes: changing(scenario.nodes, node, (system) => reinforcement(scenario, system, name)),
  }),
  perform(game, { node, name }, referee) {
    const system = nodeById(game.scenario.nodes, node);
    const ice = softwareCalled(game.scenario, name);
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
