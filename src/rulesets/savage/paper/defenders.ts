import { compact } from 'es-toolkit';
import { numeral } from '../../../dice/roll.js';
import { type Block, type Cell, table } from '../../../kit/paper.js';
import { counted, listed, titled } from '../../../model/words.js';
import { MOST_WOUNDS } from '../damage.js';
import { mostPoints } from '../decking/decker.js';
import { nameOfUse } from '../decking/effect-words.js';
import { isCaster } from '../decking/foe-casting.js';
import { PROGRAMS } from '../decking/programs.js';
import { benniesOf } from '../decking/scene.js';
import type { Target } from '../decking/targets.js';
import { type Network, securityOf } from '../network.js';
import { logoutPenalty, taskRounds } from '../ratings.js';
import type { Game } from '../state.js';

const NETWORK_COLUMNS = ['Network', 'Firewall', 'Penalty', 'Dice', 'Damage', 'Long task', 'Secure Logout', 'Alarm'];
const TARGET_COLUMNS = ['In the scene', 'Firewall', 'Toughness', 'Traits', 'Damage', 'Also', 'Wounds'];

export function defenses(game: Game): Block[] {
  const { nodes, targets } = game.scenario;
  return compact([
    table(
      NETWORK_COLUMNS,
      nodes.map((network) => networkRow(game, network)),
    ),
    targets.length > 0 &&
      table(
        TARGET_COLUMNS,
        targets.map((target) => targetRow(game, target)),
      ),
  ]);
}

function networkRow({ scenario }: Game, network: Network): Cell[] {
  const security = securityOf(network);
  const { rating, firewall, penalty, skill, wild, damage } = security;
  return [
    network.name,
    firewall,
    numeral(penalty),
    wild ? `${skill} and Wild Die` : skill,
    damage ? `2d${damage.sides} ${damage.lethal ? 'lethal' : 'non-lethal'}` : 'no attack',
    counted(taskRounds(rating), 'round'),
    numeral(logoutPenalty(security, scenario.houseRules.logoutPenalty).value),
    network.alarm ? 'on from the start' : { count: 1 },
  ];
}

function targetRow(game: Game, target: Target): Cell[] {
  const { name, kind, ally, firewall, toughness, traits, damage, wildCard, distance, running, programs } = target;
  const bennies = benniesOf(game, target);
  const device = game.scenario.nodes.flatMap(({ devices }) => devices).find(({ id }) => id === target.device);
  const notes = compact([
    wildCard && 'Wild Card',
    bennies > 0 && counted(bennies, 'Benny', 'Bennies'),
    target.unplugged && 'Unplugged',
    ...target.edges,
    distance !== undefined && `${distance}″ away, Pace ${target.pace}`,
    running.length > 0 && `has ${listed(running.map((program) => nameOfUse(program, false)))} running`,
    isCaster(target) &&
      `runs ${listed(programs.map((program) => PROGRAMS[program].label))}, with ${mostPoints(target)} PP`,
    target.language && `speaks ${target.language}`,
    device && `out if ${device.name} is disabled or taken over`,
  ]);
  return [
    `${name} (${ally ? 'allied ' : ''}${kind})`,
    firewall,
    toughness ?? '',
    Object.entries(traits)
      .map(([trait, die]) => `${titled(trait)} ${die}`)
      .join(', '),
    damage ?? '',
    notes.join('; '),
    { count: wildCard ? MOST_WOUNDS + 1 : 1 },
  ];
}
