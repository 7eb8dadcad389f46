import { compact } from 'es-toolkit';
import { numeral, signed } from '../../../dice/roll.js';
import { type Block, type PaperRules, step, track } from '../../../kit/paper.js';
import { nodeById } from '../../../model/network.js';
import type { Fact } from '../../../model/view-parts.js';
import { listed, titled } from '../../../model/words.js';
import { EXHAUSTED, isDecker, mostPoints } from '../decking/decker.js';
import { parryOf } from '../decking/target-attack.js';
import { edgeModifiers, mostWounds } from '../edges.js';
import { heist } from '../heist.js';
import { EDGE_POINTS, OFFSETTING_EDGES } from '../modifiers.js';
import { PLUGS } from '../network.js';
import type { Runner } from '../runner.js';
import { hasPlug, timesTaken } from '../sheet.js';
import type { Game } from '../state.js';
import { decking } from './decking.js';
import { defenses } from './defenders.js';
import { harm, LEAVING, netrunning, rolling } from './netrunning.js';

export const paper: PaperRules<Game> = {
  node,
  asset,
  hacker,
  defenses,
  procedure: ({ scenario }) => [
    rolling(scenario),
    ...netrunning(scenario),
    ...harm(scenario),
    LEAVING,
    ...decking(scenario),
  ],
  difficulty: signed,
  heist: {
    check: 'A Trait roll with a Wild Die, and no Bennies.',
    distraction: `the next search or attack of a sysop's network is at ${numeral(heist.distraction)}`,
    alarm: "while any network's is",
  },
};

const ENTRIES = { wireless: 'wireless', cabled: 'cable', both: 'wireless or cable', none: 'a link only' };

function node({ scenario }: Game, id: string): Fact[] {
  const { entry = 'none', sysop, overlay } = nodeById(scenario.nodes, id);
  return compact([
    { label: 'Reached by', value: ENTRIES[entry] },
    sysop && { label: 'Sysop', value: `${sysop.name}, Toughness ${sysop.toughness}` },
    overlay && { label: `A ping shows: ${overlay}` },
  ]);
}

function asset({ scenario }: Game, id: string): Fact[] {
  const { files, devices } = nodeById(scenario.nodes, id);
  const device = devices.find((each) => each.id === id);
  if (!device) return files.some((file) => file.id === id && file.listed) ? [{ label: 'listed' }] : [];
  const { skill, disableWith, firewall, jockey } = device;
  return compact([
    { label: 'takes', value: titled(skill) },
    disableWith !== 'hacking' && { label: 'to disable', value: titled(disableWith) },
    firewall && { label: 'Firewall', value: String(firewall) },
    jockey && { label: "jockey's Toughness", value: String(jockey.toughness) },
  ]);
}

function hacker({ scenario, sheet, now }: Runner): Block[] {
  const { firewall, toughness, armor } = sheet;
  const eased = [...OFFSETTING_EDGES].filter(([, edge]) => timesTaken(sheet, edge) > 0).map(([skill]) => titled(skill));
  const bonuses = Object.keys(sheet.skills).flatMap((skill) =>
    edgeModifiers(sheet, 0, '', skill).map(({ label, value }) => `${label} is ${signed(value)} on ${titled(skill)}.`),
  );
  const plugs = PLUGS.filter((plug) => hasPlug(sheet, plug));
  return compact([
    step(
      `Firewall ${firewall}, Toughness ${toughness}.`,
      scenario.targets.length > 0 && `Armor ${armor}, Parry ${parryOf(sheet)}.`,
      `Plugs: ${listed(plugs) || 'none'}.`,
      ...bonuses,
      eased.length > 0 && `An Edge cancels ${EDGE_POINTS} of an alarm's Penalty on ${listed(eased)}.`,
    ),
    now.bennies > 0 && track('Bennies', now.bennies),
    mostWounds(sheet) > 0 && track('Wounds', mostWounds(sheet)),
    track('The guards come in round'),
    isDecker(sheet) && track('PP', mostPoints(sheet)),
    isDecker(sheet) && track('Fatigue', EXHAUSTED),
  ]);
}
