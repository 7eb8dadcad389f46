import { compact, range, uniq } from 'es-toolkit';
import { modifierTotal, numeral, signed } from '../../../dice/roll.js';
import { type Block, type PaperRules, step, track } from '../../../kit/paper.js';
import { namedModifiers } from '../../../kit/standing-modifiers.js';
import { nodeById } from '../../../model/network.js';
import type { Fact } from '../../../model/view-parts.js';
import { counted, listed, titled } from '../../../model/words.js';
import { worsened } from '../colors.js';
import { actionsPerRound, capacity, combatBonuses } from '../cyberjacker.js';
import { contactFacts, display, PHYSICAL } from '../display.js';
import { heist } from '../heist.js';
import { residentIce } from '../network.js';
import { penaltyAfter } from '../places.js';
import { CARE, enduranceBonus } from '../saves.js';
import { siteOf } from '../sites.js';
import type { Cyberjacker, Game } from '../state.js';
import { CAPACITIES, defenses, iceName, worsenings } from './defenders.js';
import { procedure } from './procedure.js';

export const paper: PaperRules<Game> = {
  node,
  asset,
  hacker,
  defenses,
  procedure,
  difficulty: (value) => `${signed(value)}%`,
  heist: {
    check: 'A d100 at or under the skill, with no color.',
    distraction: `an administrator's next strike, parry or dodge is at ${numeral(heist.distraction)}`,
    alarm: 'from the first Security Step',
  },
};

function node(game: Game, id: string): Fact[] {
  const { scenario } = game;
  const { node, name, links } = siteOf(scenario, id);
  if (node.victim) {
    const { caption, facts } = display.node(game, id, 'gm');
    return compact([{ label: caption }, ...facts, node.victim.wary && { label: 'Wary' }]);
  }
  const colors = range(worsenings(scenario) + 1).map(
    (worse) => `${titled(worsened(node.color, worse))} ${numeral(penaltyAfter(node, worse))}%`,
  );
  const residents = residentIce(scenario, node).map((ice) => iceName(scenario, node, ice));
  const barred = links.filter(({ door }) => door).map(({ to }) => to.name);
  return compact([
    !name.includes(node.name) && { label: 'Really', value: node.name },
    { label: 'Color', value: uniq(colors).join(', worsening to ') },
    node.iceColor && { label: 'ICE here is', value: titled(node.iceColor) },
    residents.length > 0 && { label: 'Resident ICE', value: listed(residents) },
    barred.length > 0 && { label: 'A closed door to', value: listed(barred) },
    node.physical && PHYSICAL,
    ...contactFacts(game, node),
  ]);
}

function asset({ scenario }: Game, id: string): Fact[] {
  const file = nodeById(scenario.nodes, id).files.find((each) => each.id === id);
  return compact([
    ...(file?.reveals ?? []).map((node) => ({ label: 'the address of', value: siteOf(scenario, node).name })),
    file?.program && { label: 'program', value: file.program.name },
  ]);
}

function hacker(hacker: Cyberjacker): Block[] {
  const { scenario, sheet } = hacker;
  const bonuses = (['strike', 'parry', 'dodge'] as const).map(
    (move) => `${titled(move)} ${signed(modifierTotal(combatBonuses(hacker, move)))}`,
  );
  const coma = CARE[scenario.care] + enduranceBonus(sheet.pe) + modifierTotal(namedModifiers('coma', sheet));
  return [
    step(`${counted(actionsPerRound(hacker), 'action')}.`, `${bonuses.join(', ')}. Against coma, ${coma}%.`),
    ...(['vdc', 'tdc', 'dtc'] as const).map((which) => track(CAPACITIES[which], capacity(hacker, which))),
  ];
}
