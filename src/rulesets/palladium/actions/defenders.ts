import { characterOf, tell } from '../../../kit/character.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import { type Preference, preferred } from '../../../kit/preferences.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, type Choice } from '../../../model/vocabulary.js';
import { exchange, type Swing } from '../combat-rolls.js';
import { CAPACITY_NAMES, capacityStruckBy, PLUG_WARNING, pullPlug, takeDamage } from '../harm.js';
import { actionsOf, combatBonuses } from '../jacker.js';
import { isHunting } from '../places.js';
import type { Foe, Game, Jacker } from '../state.js';
import { GROUPS, hasAction, spendAction } from '../turns.js';
import { foeAsk, isSecret, rollDamage } from './fighting.js';

export const DEFENSE: Preference = {
  id: 'defense',
  label: 'When attacked',
  help: 'A parry is free. A dodge costs your next action, and is the only defense against a shot. Pulling the plug is offered only when you are asked.',
  options: [
    { id: 'ask', label: 'Ask me' },
    { id: 'parry', label: 'Always parry' },
    { id: 'parry-and-dodge', label: 'Always parry, and dodge shots' },
  ],
};

const DEFENSE_HELP =
  'A d20 with your combat bonus has to match the strike. A natural 20 always defends, and nothing else stops one.';

function foeAction(
  id: string,
  label: string,
  help: string,
  offer: (foe: Foe, quarry: Jacker) => OldOffer,
): OldAction<Game> {
  return {
    id,
    label,
    help,
    group: GROUPS.defense,
    offers(game, actor) {
      const foe = game.state.foes.find((other) => other.id === actor && isHunting(game, other));
      if (!foe) return [];
      const { perform, closed } = offer(foe, characterOf(game, foe.quarry));
      const act = (referee: Referee): void => {
        spendAction(game, actor);
        perform(referee);
      };
      return [{ closed, perform: act }];
    },
  };
}

export function isInRange({ range, close, quarry }: Foe): boolean {
  return range === 'ranged' || close.includes(quarry);
}

export const advance = foeAction(
  'advance',
  'Close in',
  'ICE with no ranged attack spends an action to reach its quarry.',
  (foe, quarry) => ({
    closed: isInRange(foe) ? 'It is already in range.' : undefined,
    perform(referee: Referee): void {
      addOnce(foe.close, foe.quarry);
      tell(quarry, referee, `${foe.name} closes in on ${quarry.sheet.name}.`);
    },
  }),
);

const ATTACK_HELP = 'A d20 with its bonus hits on 5 or more in melee, and on 8 or more at range.';

export const attack = foeAction('attack', 'Attack', ATTACK_HELP, (foe, quarry) => ({
  closed: isInRange(foe) ? undefined : 'It is still at range.',
  perform: (referee) => attackQuarry(quarry, referee, foe),
}));

function attackQuarry(jacker: Jacker, referee: Referee, foe: Foe): void {
  const { sheet, now } = jacker;
  const reply = replyTo(jacker, referee, foe);
  if (reply === 'pull-plug') {
    pullPlug(jacker, referee);
    return;
  }
  if (now.jackingOut && reply !== 'none') {
    now.jackingOut = false;
    tell(jacker, referee, `${sheet.name} stops jacking out, to fight.`);
  }
  const ask = foeAsk(jacker, foe, 'Attack', ATTACK_HELP, [sheet.id]);
  const strike = { ask, modifiers: [{ label: 'Bonus', value: foe.bonus }], hostile: true };
  const blow = exchange(referee, foe.range, strike, reply === 'none' ? undefined : defenseOf(jacker, foe, reply));
  if (reply === 'dodge' && blow !== 'miss') spendAction(jacker, sheet.id);
  if (blow === 'miss' && isSecret(jacker, foe)) tell(jacker, referee, `${foe.name} attacks, and misses.`, 'good');
  if (blow !== 'hit' && blow !== 'critical') return;
  takeDamage(jacker, referee, foe, rollDamage(referee, { ...ask, label: `${foe.name} · Damage` }, foe.damage, blow));
}

function defenseOf(jacker: Jacker, foe: Foe, how: 'parry' | 'dodge'): Swing {
  const { id, name } = jacker.sheet;
  const modifiers = combatBonuses(jacker, how).filter(({ value }) => value !== 0);
  const label = `${name} · ${how === 'parry' ? 'Parry' : 'Dodge'} ${foe.name}`;
  return {
    ask: { actor: id, label, help: DEFENSE_HELP, witnesses: [id], veiled: isSecret(jacker, foe), unveiled: modifiers },
    modifiers,
  };
}

type Reply = 'parry' | 'dodge' | 'none' | 'pull-plug';

/** Someone who is jacking out is always asked, since any defense aborts it. */
function replyTo(jacker: Jacker, referee: Referee, foe: Foe): Reply {
  const { sheet, now } = jacker;
  const canParry = foe.range === 'melee';
  const canDodge = hasAction(jacker, sheet.id, actionsOf(jacker));
  const habit = now.jackingOut ? 'ask' : preferred(now, DEFENSE);
  if (habit !== 'ask') {
    if (canParry) return 'parry';
    return habit === 'parry-and-dodge' && canDodge ? 'dodge' : 'none';
  }
  const abort = now.jackingOut ? ', and stay in' : '';
  const options: Choice<Reply>[] = [
    ...(canParry ? [{ id: 'parry', label: `Parry${abort}` } as const] : []),
    ...(canDodge ? [{ id: 'dodge', label: `Dodge, for an action${abort}` } as const] : []),
    ...(now.jackingOut || !canParry
      ? [{ id: 'none', label: now.jackingOut ? 'Keep jacking out' : 'Take the shot' } as const]
      : []),
    { id: 'pull-plug', label: 'Pull the plug', warning: PLUG_WARNING, action: 'pull-plug' },
  ];
  const question = {
    actor: sheet.id,
    topic: 'defense',
    about: foe.id,
    label: `${foe.name} ${canParry ? 'strikes' : 'shoots'} at your ${CAPACITY_NAMES[capacityStruckBy(foe)]}`,
    help: 'Pulling the plug ends your run at once, and shows your odds of staying conscious. To stop being asked, tap your name and pick "Always parry".',
  };
  return referee.choose(question, options);
}
