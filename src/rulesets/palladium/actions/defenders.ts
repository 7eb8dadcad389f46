import { nonZero } from '../../../dice/roll.js';
import type { Cost } from '../../../kit/action.js';
import { actionsOf } from '../../../kit/action.js';
import { characterOf, tell } from '../../../kit/character.js';
import { type Preference, preferred } from '../../../kit/preferences.js';
import type { Referee } from '../../../model/referee.js';
import type { Choice } from '../../../model/vocabulary.js';
import { addOnce } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import { damageRoll, lands, STRIKE_CHECK } from '../combat-rolls.js';
import { actionsPerRound, combatBonuses, requestOf } from '../cyberjacker.js';
import { EVENTS } from '../events.js';
import { bonusOf, capacityStruckBy, foeRequest, huntingFoe, isInRange, isSecret } from '../foes.js';
import { PLUG_WARNING, pullPlug, takeDamage } from '../harm.js';
import { damageOf } from '../programs.js';
import { CAPACITY_NAMES } from '../sheet.js';
import type { Cyberjacker, Foe, Game } from '../state.js';
import { hasAction, spendAction } from '../turns.js';
import { GROUPS } from './groups.js';
import { abortJackOut } from './jacking-out.js';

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

interface Hunt {
  readonly foe: Foe;
  readonly quarry: Cyberjacker;
}

const foeAction = actionsOf((game: Game, id): Hunt | undefined => {
  const foe = huntingFoe(game, id);
  return foe && { foe, quarry: characterOf(game, foe.quarry) };
});

const ONE_FOE_ACTION: Cost<Hunt> = {
  pay({ foe, quarry }, _referee, perform): void {
    spendAction(quarry, foe.id);
    perform();
  },
};

export const advance = foeAction({
  id: 'advance',
  label: 'Close in',
  help: 'ICE with no ranged attack spends an action to reach its quarry.',
  group: GROUPS.defense,
  cost: ONE_FOE_ACTION,
  closed: ({ foe }) => (isInRange(foe) ? 'It is already in range.' : undefined),
  perform({ foe, quarry }, { referee }): void {
    addOnce(foe.close, foe.quarry);
    tell(quarry, referee, EVENTS.foeClosedIn(foe, quarry.sheet));
  },
});

const ATTACK_HELP = 'A d20 with its bonus hits on 5 or more in melee, and on 8 or more at range.';

export const attack = foeAction({
  id: 'attack',
  label: 'Attack',
  help: ATTACK_HELP,
  group: GROUPS.defense,
  cost: ONE_FOE_ACTION,
  closed: ({ foe }) => (isInRange(foe) ? undefined : 'It is still at range.'),
  perform({ foe, quarry }, { referee }): void {
    const reply = replyTo(quarry, referee, foe);
    if (reply === 'pull-plug') pullPlug(quarry, referee);
    else attackQuarry(quarry, referee, foe, reply);
  },
});

function attackQuarry(hacker: Cyberjacker, referee: Referee, foe: Foe, reply: Exclude<Reply, 'pull-plug'>): void {
  const { sheet, now } = hacker;
  if (now.jackingOut && reply !== 'none') abortJackOut(hacker, referee);
  const defense = reply === 'parry' || reply === 'dodge' ? combatBonuses(hacker, reply) : undefined;
  const blow = STRIKE_CHECK.roll({ range: foe.range, strike: bonusOf(hacker, foe), defense, byFoe: true }, referee, {
    strike: () => foeRequest(hacker, foe, 'Attack', ATTACK_HELP),
    defense: () => ({
      ...requestOf(sheet, `${titled(reply)} ${foe.name}`, DEFENSE_HELP),
      veiled: isSecret(hacker, foe),
      unveiled: nonZero(defense ?? []),
    }),
  });
  if (reply === 'dodge' && blow !== 'miss') spendAction(hacker, sheet.id);
  if (blow === 'miss' && isSecret(hacker, foe)) tell(hacker, referee, EVENTS.foeMissed(foe));
  if (!lands(blow)) return;
  const damage = damageRoll(damageOf(foe.damage), blow);
  takeDamage(
    hacker,
    referee,
    foe,
    referee.roll(() => ({ ...foeRequest(hacker, foe, 'Damage', ATTACK_HELP), routine: true }), damage),
  );
}

/** `stay` aborts a jack-out, and makes no defense. */
type Reply = 'parry' | 'dodge' | 'stay' | 'none' | 'pull-plug';

/** Someone who is jacking out is always asked, since any defense aborts it. */
function replyTo(hacker: Cyberjacker, referee: Referee, foe: Foe): Reply {
  const { sheet, now } = hacker;
  const canParry = foe.range === 'melee';
  const canDodge = hasAction(hacker, sheet.id, actionsPerRound(hacker));
  const habit = now.jackingOut ? 'ask' : preferred(now, DEFENSE);
  if (habit !== 'ask') {
    if (canParry) return 'parry';
    return habit === 'parry-and-dodge' && canDodge ? 'dodge' : 'none';
  }
  const abort = now.jackingOut ? ', and stay in' : '';
  const options: Choice<Reply>[] = [];
  if (canParry) options.push({ id: 'parry', label: `Parry${abort}` });
  if (canDodge) options.push({ id: 'dodge', label: `Dodge, for an action${abort}` });
  if (now.jackingOut && !canParry) options.push({ id: 'stay', label: `Take the shot${abort}` });
  if (now.jackingOut) options.push({ id: 'none', label: 'Keep jacking out' });
  else if (!canParry) options.push({ id: 'none', label: 'Take the shot' });
  options.push({ id: 'pull-plug', label: 'Pull the plug', warning: PLUG_WARNING, action: 'pull-plug' });
  const question = {
    actor: sheet.id,
    topic: 'defense',
    about: foe.id,
    label: `${foe.name} ${canParry ? 'strikes' : 'shoots'} at your ${CAPACITY_NAMES[capacityStruckBy(foe)]}`,
    help: 'Pulling the plug ends your run at once, and shows your odds of staying conscious. To stop being asked, tap your name and pick "Always parry".',
  };
  return referee.choose(question, options);
}
