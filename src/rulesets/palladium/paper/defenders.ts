import { compact, groupBy, range, uniq } from 'es-toolkit';
import { signed } from '../../../dice/roll.js';
import { arrivalsIn, type Block, step, table, track, WRITE_IN } from '../../../kit/paper.js';
import { nodeById } from '../../../model/network.js';
import { counted, listed, titled } from '../../../model/words.js';
import { COLORS, type Color, worsened } from '../colors.js';
import { ADMINISTRATOR_DTC, actionsOfFoe, capacityStruckBy } from '../foes.js';
import { defenderCalled } from '../heist.js';
import { type Ice, numbersOf, stockIceOf } from '../ice.js';
import { type Node, residentIce } from '../network.js';
import { leavesItToOperators } from '../operators.js';
import { damageText } from '../programs.js';
import type { Scenario } from '../scenario.js';
import { stepText } from '../security-steps.js';
import { siteOf, themeOf } from '../sites.js';
import type { Game } from '../state.js';

/** A piece of ICE, with one color that it can have. */
interface Threat {
  readonly name: string;
  readonly ice: Ice;
  readonly color: Color;
}

export const CAPACITIES = { vdc: 'V.D.C.', tdc: 'T.D.C.', dtc: 'D.T.C.' };

/** A mind has no color, Total or ICE. */
function machinesOf({ nodes }: Scenario): Node[] {
  return nodes.filter(({ victim }) => !victim);
}

export function worsenings({ steps }: Scenario): number {
  return steps.filter((each) => each.do.includes('worsen')).length;
}

export function iceName(scenario: Scenario, node: Node, { name, kind }: Ice): string {
  return name ?? themeOf(siteOf(scenario, node.id))[kind].name;
}

export function threatsIn(scenario: Scenario): Threat[] {
  const { steps, nodes } = scenario;
  const sent = steps.flatMap(({ ice }) => ice);
  if (steps.some(leavesItToOperators)) sent.push(stockIceOf(scenario, 'administrator'));
  const at = (node: Node, ice: Ice): Threat[] =>
    range(worsenings(scenario) + 1).map((worse) => ({
      name: iceName(scenario, node, ice),
      ice,
      color: worsened(node.iceColor ?? node.color, worse),
    }));
  return [
    ...machinesOf(scenario).flatMap((node) =>
      [...sent, ...residentIce(scenario, node)].flatMap((ice) => at(node, ice)),
    ),
    ...arrivalsIn(scenario).flatMap(({ node, name }) =>
      at(nodeById(nodes, node), defenderCalled(scenario, node, name)),
    ),
  ];
}

export function defenses(game: Game): Block[] {
  const { scenario } = game;
  const threats = threatsIn(scenario);
  const colors = COLORS.filter((color) => threats.some((threat) => threat.color === color));
  const rows = Object.values(groupBy(threats, ({ name, ice }) => JSON.stringify([name, ice]))).map((same) => {
    const { name, ice } = same[0] as Threat;
    const cell = (color: Color): string =>
      same.some((threat) => threat.color === color) ? numbersText(scenario, ice, color) : '';
    return [name, habitsText(game, ice), ...colors.map(cell), WRITE_IN];
  });
  const key = `are V.D.C. / bonus / damage${scenario.houseRules.combat === 'net' ? ' / I.Q.' : ''}, by the color of the node where the ICE appears. † is lethal.`;
  const ice = [table(['ICE', 'Is', ...colors.map(titled), 'Damage taken'], rows), step('The numbers', key)];
  return [...totals(scenario), ...(rows.length > 0 ? ice : [])];
}

function numbersText({ houseRules }: Scenario, ice: Ice, color: Color): string {
  const { vdc, bonus, damage, lethal, iq } = numbersOf(ice, color);
  const numbers = [vdc, signed(bonus), `${damageText(damage)}${lethal ? '†' : ''}`];
  return (houseRules.combat === 'net' ? [...numbers, iq] : numbers).join(' / ');
}

/** What is the same in every color. */
function habitsText(game: Game, ice: Ice): string {
  const numbers = numbersOf(ice, 'white');
  return compact([
    ice.kind,
    counted(actionsOfFoe(game, numbers), 'action'),
    `${numbers.range === 'ranged' ? 'shoots' : 'strikes'} ${CAPACITIES[capacityStruckBy(ice)]}`,
    ice.kind === 'administrator' && `own D.T.C. ${ADMINISTRATOR_DTC}`,
  ]).join(', ');
}

/** Every system has the same steps, so they are spelled out once. */
function totals(scenario: Scenario): Block[] {
  const { steps } = scenario;
  const machines = machinesOf(scenario);
  const systems = uniq(machines.map(({ system }) => system));
  const last = Math.max(...steps.map(({ at }) => at));
  return systems.map((system, place) => {
    const names = machines.filter((node) => node.system === system).map(({ id }) => siteOf(scenario, id).name);
    const marks = steps.map((each) => ({
      at: each.at,
      text: place === systems.length - 1 ? stepText(each) : undefined,
    }));
    return track(systems.length > 1 ? `Security Total of ${listed(names)}` : 'Security Total', last, marks);
  });
}
