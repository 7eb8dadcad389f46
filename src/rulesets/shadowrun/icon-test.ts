import type { Modifier, Roll } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { type Preference, preferred } from '../../kit/preferences.js';
import { standing } from '../../kit/standing-modifiers.js';
import { changed } from '../../model/quick.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { type Audience, GM_ONLY } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { woundModifier } from './damage.js';
import { hostOf, type Icon } from './icons.js';
import { contactsOf } from './knowledge.js';
import { modifiersOf, type Pool } from './pool-roll.js';
import type { Game } from './state.js';

export const POOL_USE: Preference = {
  id: 'pool',
  label: 'Hacking Pool',
  help: 'The pool refills each Combat Turn. No test takes more of it than its own dice.',
  options: [
    { id: 'spread', label: 'Spread it, and save half under threat' },
    { id: 'all', label: 'Spend all I can, at once' },
    { id: 'defense', label: 'Keep it for defense' },
    { id: 'ask', label: 'Ask me each time' },
  ],
};

export interface Terms<Result> {
  readonly rule: Rule;
  readonly label: string;
  readonly pool: Pool;
  /** Resisting damage takes no wound modifier. A Frame's roll, and IC's Bod, take no Hacking Pool. */
  readonly purpose: 'act' | 'resist' | 'soak' | 'unaided';
  /** The deckers know every number that it rests on. */
  readonly open: boolean;
  /** Who may see an IC's dice, if the roll is open. */
  readonly onlookers?: Audience;
  roll(pool: Pool): Roll<Result>;
}

/** A decker's own icon also suffers from their Stun and Physical damage. */
export function woundsOf({ role, now, decker }: Icon): number {
  const body = role === 'persona' && decker ? woundModifier(decker.now.stun) + woundModifier(decker.now.physical) : 0;
  return woundModifier(now.boxes) + body;
}

/** The modifiers that an icon brings to its Matrix target numbers. */
function handicaps(icon: Icon, purpose: Terms<unknown>['purpose']): Modifier[] {
  return [
    { label: 'Damage', value: purpose === 'soak' ? 0 : woundsOf(icon) },
    { label: 'Trodes', value: icon.role === 'persona' && icon.decker?.sheet.trodes ? 1 : 0 },
  ];
}

/** A roll that an icon could make. Its odds and its throw differ only if the player is asked for their pool dice. */
export class Test<Result = number> {
  constructor(
    private readonly game: Game,
    private readonly icon: Icon,
    private readonly terms: Terms<Result>,
  ) {}

  /** It changes no state, so it gives the odds. */
  preview(referee: Referee): Result {
    return this.#throw(referee, this.#plannedDice());
  }

  make(referee: Referee): Result {
    const dice = this.#askedDice(referee) ?? this.#plannedDice();
    this.icon.now.pool -= dice;
    return this.#throw(referee, dice);
  }

  get #mostDice(): number {
    const { purpose, pool } = this.terms;
    if (purpose === 'unaided' || (purpose === 'soak' && !this.icon.decker)) return 0;
    return Math.min(this.icon.now.pool, pool.dice);
  }

  #plannedDice(): number {
    const { id, now, decker } = this.icon;
    const most = this.#mostDice;
    const habit = decker ? preferred(decker.now, POOL_USE) : 'all';
    if (most === 0 || !decker || habit === 'all' || this.terms.purpose !== 'act') return most;
    if (habit === 'defense') return 0;
    const spare = contactsOf(decker).length > 0 ? Math.floor(now.pool / 2) : now.pool;
    const passes = this.game.state.passes.filter((pass) => pass === id).length;
    return Math.min(most, Math.ceil(spare / Math.max(1, passes)));
  }

  #askedDice(referee: Referee): number | undefined {
    const { decker, now } = this.icon;
    const most = this.#mostDice;
    if (most === 0 || !decker || preferred(decker.now, POOL_USE) !== 'ask') return undefined;
    const question = {
      actor: decker.sheet.id,
      topic: 'pool',
      label: `${this.terms.label}: how much of your Hacking Pool?`,
      help: `You have ${counted(now.pool, 'die', 'dice')} left for this Combat Turn.`,
    };
    const options = Array.from({ length: most + 1 }, (_, dice) => ({
      id: String(most - dice),
      label: counted(most - dice, 'die', 'dice'),
    }));
    return Number(referee.choose(question, options));
  }

  #throw(referee: Referee, poolDice: number): Result {
    const { game, icon } = this;
    const { rule, label, pool, purpose, open, onlookers = GM_ONLY, roll } = this.terms;
    const { decker } = icon;
    const own: Pool = changed(pool, {
      moreDice: [
        ...(pool.moreDice ?? []),
        { label: 'Hacking Pool', value: poolDice },
        ...(icon.role === 'persona' && purpose !== 'unaided' ? standing(rule.id, decker?.sheet) : []),
      ],
      targetShifts: [...(pool.targetShifts ?? []), ...handicaps(icon, purpose)],
    });
    const host = decker && hostOf(game, icon);
    const ask: RollRequest = decker
      ? {
          actor: decker.sheet.id,
          label: `${icon.name} · ${label}`,
          help: rule.help,
          witnesses: [decker.sheet.id],
          veiled: !open || host?.secret,
          unveiled: modifiersOf(own),
        }
      : { actor: icon.id, label: `${icon.name} · ${label}`, help: rule.help, witnesses: open ? onlookers : GM_ONLY };
    // A host's own modifiers move the target number, since a change in the dice would show.
    const local = standing(rule.id, host).map((modifier) => changed(modifier, { value: -modifier.value }));
    return referee.roll(ask, roll(changed(own, { targetShifts: [...(own.targetShifts ?? []), ...local] })));
  }
}
