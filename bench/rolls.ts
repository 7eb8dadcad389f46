import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { throwDice } from '../src/dice/die.js';
import { Random } from '../src/dice/random.js';
import type { Roll } from '../src/dice/roll.js';
import { bareLevel, SuccessRoll } from '../src/rulesets/gurps/success-roll.js';
import { TraitRoll } from '../src/rulesets/savage/trait.js';
import { successRoll as poolRoll } from '../src/rulesets/shadowrun/pool-roll.js';
import type { Figure } from './support/figures.js';
import { race } from './support/rates.js';

const ROLLS: readonly [label: string, roll: Roll<unknown>, notation: string][] = [
  ['3d6', new SuccessRoll(bareLevel('Skill', 12), 'alone'), '3d6'],
  [
    'A Savage Worlds Trait roll',
    new TraitRoll({ name: 'Hacking', trait: 'd8', wild: true, modifiers: [], target: 4 }),
    '{1d8!,1d6!}kh1',
  ],
  ['A Shadowrun test of 12 dice', poolRoll({ name: 'Decking', dice: 12 }, 5), '12d6!=6>=5'],
];

/** Each side builds its roll once, and then throws it and reads the result. */
export function measure(): Figure[] {
  const random = Random.seeded('bench');
  return ROLLS.flatMap(([label, roll, notation]) => {
    const peer = new DiceRoll(notation);
    return race(
      label,
      () => roll.read(throwDice(roll.dice, random)),
      () => peer.roll() && peer.total,
      5,
      100,
    );
  });
}
