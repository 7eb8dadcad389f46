import { tell } from '../../../kit/character.js';
import { explore } from '../../../kit/knowledge.js';
import { accomplish } from '../../../kit/objectives.js';
import { gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce } from '../../../model/vocabulary.js';
import { listed } from '../../../model/words.js';
import { Attempt } from '../attempt.js';
import { doorBetween, type Node } from '../network.js';
import { approachTo, enforcedTheme, openNodes, seen, systemOf, whyAbsent } from '../places.js';
import { make, meetSecurity } from '../security.js';
import type { Jacker } from '../state.js';
import { PLAIN } from '../themes.js';
import { GROUPS, jackerAction, oneAction } from '../turns.js';

interface Frontier {
  readonly node: Node;
  readonly from?: Node;
  readonly barred: boolean;
}

/** The nodes that the hacker could try next. */
export function frontierOf(jacker: Jacker): Frontier[] {
  const { known } = jacker.now;
  const open = openNodes(jacker);
  return gather(jacker.scenario.nodes, (node) => {
    const approach =
      known.nodes.includes(node.id) && !known.explored.includes(node.id) && approachTo(jacker, node, open);
    return approach ? [{ node, ...approach }] : [];
  });
}

function doorIn({ scenario }: Jacker, from: Node): string {
  return (enforcedTheme(scenario, from) ?? PLAIN).door;
}

export function whyUnreachable(jacker: Jacker, { node, from, barred }: Frontier): string | undefined {
  if (systemOf(jacker, node).shutDown) return 'Its system has shut down.';
  const absent = whyAbsent(jacker, node) ?? (from && whyAbsent(jacker, from));
  if (absent) return absent;
  return barred && from ? `The ${doorIn(jacker, from)} bars the way.` : undefined;
}

export function comeUpTo({ now }: Jacker, { node, from }: Frontier): void {
  now.at = from?.id;
  now.facing = node.id;
}

/** Puts the hacker in a node for the first time, and shows them what is there. */
export function arrive(jacker: Jacker, referee: Referee, node: Node): void {
  const { scenario, sheet, now } = jacker;
  now.at = node.id;
  const beyond = explore(now.known, scenario.nodes, node);
  const assets = [...node.files.filter(({ hidden }) => !hidden), ...node.devices];
  for (const { id } of assets) addOnce(now.known.assets, id);
  const guise = sheet.avatar && now.known.explored.length === 1 ? `, as ${sheet.avatar}` : '';
  const place = node.victim ? `the mind of ${node.name}` : seen(scenario, node).name;
  tell(jacker, referee, `${sheet.name} enters ${place}${guise}.`, 'good', node.description);
  if (assets.length > 0) tell(jacker, referee, `It holds ${listed(assets.map(({ name }) => name))}.`);
  if (beyond.length > 0)
    tell(jacker, referee, `It leads on to ${listed(beyond.map((next) => seen(scenario, next).name))}.`);
  accomplish(jacker, 'enter', node.id, referee);
}

export const enter = jackerAction(
  {
    id: 'enter',
    label: 'Enter',
    help: "Computer Hacking with decryption, less the node's color. The node then stays open for the run. If ICE lives there, you need a prowl roll to slip past it.",
  },
  GROUPS.getIn,
  (jacker, rule) =>
    frontierOf(jacker)
      .filter(({ node }) => !node.victim)
      .map((frontier) => {
        const { scenario, now } = jacker;
        const { node } = frontier;
        const target = seen(scenario, node);
        const attempt = new Attempt(jacker, rule, { skill: 'hacking', node, on: target.name });
        return oneAction(jacker, {
          target,
          cost: attempt.skillName,
          closed: whyUnreachable(jacker, frontier) ?? attempt.lacking,
          headline: attempt.headline,
          perform(referee: Referee): void {
            comeUpTo(jacker, frontier);
            if (!make(jacker, referee, attempt, scenario.houseRules.failedEntryCounts)) return;
            const first = !scenario.nodes.some(
              ({ id, system }) => system === node.system && now.known.explored.includes(id),
            );
            arrive(jacker, referee, node);
            meetSecurity(jacker, referee, node, first);
          },
        });
      }),
);

export const force = jackerAction(
  {
    id: 'force',
    label: 'Force the way to',
    help: 'The R.E.S. makes its doors and walls real. Computer Hacking, less the color of the node that you are on, opens one for everyone.',
  },
  GROUPS.getIn,
  (jacker, rule) =>
    gather(frontierOf(jacker), ({ node, from, barred }) => {
      if (!barred || !from) return [];
      const target = seen(jacker.scenario, node);
      const attempt = new Attempt(jacker, rule, { skill: 'hacking', node: from, on: target.name });
      return oneAction(jacker, {
        target,
        cost: `${attempt.skillName} · ${doorIn(jacker, from)}`,
        closed: whyUnreachable(jacker, { node: from, barred: false }) ?? attempt.lacking,
        headline: attempt.headline,
        perform(referee: Referee): void {
          comeUpTo(jacker, { node: from, from, barred });
          if (!make(jacker, referee, attempt)) return;
          jacker.state.openDoors.push(doorBetween(from, node) as string);
          tell(jacker, referee, `The ${doorIn(jacker, from)} before ${target.name} gives way.`, 'good');
        },
      });
    }),
);

export const goTo = jackerAction(
  { id: 'go-to', label: 'Go to', help: 'Returns to a node that you have opened. Any ICE that is after you follows.' },
  GROUPS.move,
  (jacker) =>
    openNodes(jacker)
      .filter(({ id }) => id !== jacker.now.at)
      .map((node) => {
        const target = seen(jacker.scenario, node);
        const frontier = { node, from: node, barred: false };
        return oneAction(jacker, {
          target,
          closed: whyUnreachable(jacker, frontier),
          perform(referee: Referee): void {
            comeUpTo(jacker, frontier);
            tell(jacker, referee, `${jacker.sheet.name} goes back to ${target.name}.`);
          },
        });
      }),
);
