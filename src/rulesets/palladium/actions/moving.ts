import { hackerActions, type Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { explore } from '../../../kit/knowledge.js';
import { accomplish } from '../../../kit/objectives.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce } from '../../../model/vocabulary.js';
import { EVENTS } from '../events.js';
import { moveInto, standAt } from '../movement.js';
import { rollOrRetry } from '../retrying.js';
import { type Approach, frontierOf, openSites, whyCutOff, whyUnreachable } from '../routes.js';
import { meetSecurity, rollSkill } from '../security.js';
import { type Site, siteOf, sitesOf, themeOf } from '../sites.js';
import { SHORT_NAMES, skillAttempt, whyUnskilled } from '../skill-attempt.js';
import type { Cyberjacker, Game } from '../state.js';
import { ONE_ACTION } from '../turns.js';
import { GROUPS } from './groups.js';
import { riskOfEntering, riskOfFailing } from './risks.js';

const hackerAction = hackerActions<Game>();

/** Puts the hacker in a node for the first time, and shows them what is there. */
export function arrive(hacker: Cyberjacker, referee: Referee, site: Site): void {
  const { scenario, sheet, now } = hacker;
  const { node } = site;
  moveInto(hacker, node.id);
  const beyond = explore(now.known, scenario.nodes, node).map(({ id }) => siteOf(scenario, id));
  const assets = [...node.files.filter(({ hidden }) => !hidden), ...node.devices];
  for (const { id } of assets) addOnce(now.known.assets, id);
  tell(hacker, referee, EVENTS.entered(sheet, site, now.known.explored.length === 1));
  if (assets.length > 0) tell(hacker, referee, EVENTS.sawAssets(assets));
  if (beyond.length > 0) tell(hacker, referee, EVENTS.sawLinks(beyond));
  if (node.contacts.length > 0) tell(hacker, referee, EVENTS.sawContacts(node.contacts));
  accomplish(hacker, 'enter', node.id, referee);
}

export function learnAddresses(hacker: Cyberjacker, referee: Referee, giver: string, given: readonly string[]): void {
  const { nodes } = hacker.now.known;
  for (const site of sitesOf(hacker.scenario).values()) {
    if (!given.includes(site.id) || nodes.includes(site.id)) continue;
    nodes.push(site.id);
    tell(hacker, referee, EVENTS.foundAddress(giver, site));
  }
}

const ENTER: Rule = {
  id: 'enter',
  label: 'Enter',
  help: "Computer Hacking with decryption, less the node's color. The node then stays open for the run. If ICE lives there, you need a prowl roll to slip past it.",
};

export const enter = hackerAction({
  ...ENTER,
  group: GROUPS.getIn,
  cost: ONE_ACTION,
  targets: frontierOf,
  applies: (_, { site }) => !site.node.victim,
  closed: (hacker, approach) => whyUnreachable(hacker, approach) ?? whyUnskilled(hacker, 'hacking'),
  roll: (hacker, { site }) => skillAttempt(hacker, ENTER, 'hacking', site.node, site.name),
  perform(hacker, { referee, target: { site, from }, attempt }): void {
    standAt(hacker, from?.id, site.id);
    // Where failures do not count, the Total would never stop an order to try again.
    const isIn = hacker.scenario.houseRules.failedEntryCounts
      ? rollOrRetry(hacker, referee, attempt, ENTER, site)
      : rollSkill(hacker, referee, attempt, false);
    if (!isIn) return;
    arrive(hacker, referee, site);
    meetSecurity(hacker, referee, site);
  },
  describe: (hacker, { site }) => ({ takes: SHORT_NAMES.hacking, risk: riskOfEntering(hacker, site.node) }),
});

const FORCE: Rule = {
  id: 'force',
  label: 'Force the way to',
  help: 'The R.E.S. makes its doors and walls real. Computer Hacking, less the color of the node that you are on, opens one for everyone.',
};

function isBarred(approach: Approach): approach is Approach & { from: Site; door: string } {
  return approach.door !== undefined;
}

export const force = hackerAction({
  ...FORCE,
  group: GROUPS.getIn,
  cost: ONE_ACTION,
  targets: (hacker) => frontierOf(hacker).filter(isBarred),
  closed: (hacker, { from }) => whyCutOff(hacker, from.node) ?? whyUnskilled(hacker, 'hacking'),
  roll: (hacker, { site, from }) => skillAttempt(hacker, FORCE, 'hacking', from.node, site.name),
  perform(hacker, { referee, target: { site, from, door }, attempt }): void {
    standAt(hacker, from.id, from.id);
    if (!rollOrRetry(hacker, referee, attempt, FORCE, site)) return;
    hacker.state.openDoors.push(door);
    tell(hacker, referee, EVENTS.forcedDoor(themeOf(from).door, site));
  },
  describe: (hacker, { from }) => ({
    takes: `${SHORT_NAMES.hacking} · ${themeOf(from).door}`,
    risk: riskOfFailing(hacker, from.node),
  }),
});

export const goTo = hackerAction({
  id: 'go-to',
  label: 'Go to',
  help: 'Returns to a node that you have opened. ICE follows you through its own system, and a tracer anywhere.',
  group: GROUPS.move,
  cost: ONE_ACTION,
  targets: openSites,
  applies: ({ now }, { id }) => id !== now.at,
  closed: (hacker, { node }) => whyCutOff(hacker, node),
  perform(hacker, { referee, target: site }): void {
    moveInto(hacker, site.id);
    tell(hacker, referee, EVENTS.wentBack(hacker.sheet, site));
  },
});
