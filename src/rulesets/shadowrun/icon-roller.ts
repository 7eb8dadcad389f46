import type { Modifier } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { distractionOf } from '../../kit/helps.js';
import { type Preference, preferred } from '../../kit/preferences.js';
import { standing } from '../../kit/standing-modifiers.js';
import { evaluated, type Lazy, type Referee, type RollRequest } from '../../model/referee.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { ASSIST } from './crew.js';
import type { Host } from './host.js';
import { type Icon, isIn, passesLeft, personId, woundsOf } from './icons.js';
import { sensesIc } from './knowledge.js';
import { DISTRACTED } from './physical-tests.js';
import { modifiersOf, type Pool } from './pool-roll.js';
import type { Sheet } from './sheet.js';
import type { Decker } from './state.js';
import type { Roller } from './success-test.js';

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

export const TRODES: Modifier = { label: 'Trodes', value: 1 };
export const KEYBOARD: Modifier = { label: 'Keyboard', value: 1 };

/** Resisting damage takes no wound modifier. A Frame's roll, and IC's Bod, take no Hacking Pool. */
export type Purpose = 'act' | 'resist' | 'soak' | 'unaided';

interface Circumstances {
  /** Where it is rolled. The host's own modifiers apply to intruders. */
  readonly host: Host | undefined;
  /** The name of what it is aimed at. */
  readonly on?: string;
  /** The deckers know every number that it rests on. */
  readonly open: Lazy<boolean>;
  /** Who sees an IC's dice, if the roll is open. */
  readonly onlooker?: Decker;
}

/** An icon about to roll: what it adds to a pool, and who sees the throw. */
export class IconRoller implements Roller {
  /** How its decker likes to spend the Hacking Pool. */
  private readonly habit: string | undefined;

  constructor(
    private readonly icon: Icon,
    private readonly rule: Rule,
    private readonly purpose: Purpose,
    private readonly circumstances: Circumstances,
  ) {
    this.habit = icon.decker && preferred(icon.decker.now, POOL_USE);
  }

  /** Adds the icon's modifiers to those given, and the Hacking Pool dice that it plans to spend. */
  pool(name: string, dice: number, shifts?: readonly Modifier[], programDice?: readonly Modifier[]): Pool {
    const { icon, rule, purpose } = this;
    const sheet = icon.role === 'persona' ? icon.decker?.sheet : undefined;
    const host = icon.decker && this.circumstances.host;
    const wounds = purpose === 'soak' ? 0 : woundsOf(icon);
    const hurt = wounds > 0 ? adding(shifts, { label: 'Damage', value: wounds }) : shifts;
    const clumsiness = isIn(icon, 'keyboard') ? KEYBOARD : sheet?.trodes && TRODES;
    return {
      name,
      dice,
      programDice,
      poolDice: this.plannedDice(dice),
      talentDice: sheet ? this.ownDice(sheet) : this.distraction(),
      targetShifts: clumsiness ? adding(hurt, clumsiness) : hurt,
      // A host's own modifiers move the target number, since a change in the dice would show.
      hostShifts: host?.modifiers.length ? standing(rule.id, host).map(negated) : undefined,
    };
  }

  /** Enhanced Reality distracts from every test of Sensors. */
  sensorsPool(shifts?: readonly Modifier[]): Pool {
    const { icon } = this;
    return this.pool('Sensors', icon.persona.sensors, isIn(icon, 'er') ? adding(shifts, DISTRACTED) : shifts);
  }

  /** The plan is made again, since an earlier roll of the same action may have drawn on the Hacking Pool. */
  spend(pool: Pool, referee: Referee): Pool {
    const poolDice = this.habit === 'ask' ? this.askedDice(pool.dice, referee) : this.plannedDice(pool.dice);
    this.icon.now.pool -= poolDice;
    return poolDice === pool.poolDice ? pool : { ...pool, poolDice };
  }

  request(pool: Pool): RollRequest {
    const { id, name, decker } = this.icon;
    const { host, open, onlooker } = this.circumstances;
    const words = { label: `${name} · ${this.label}`, help: this.rule.help, routine: this.purpose !== 'act' };
    if (!decker) return { actor: id, ...words, witnesses: onlooker && evaluated(open) ? [onlooker.sheet.id] : GM_ONLY };
    return {
      actor: decker.sheet.id,
      ...words,
      witnesses: [decker.sheet.id],
      veiled: !evaluated(open) || host?.secret,
      unveiled: modifiersOf({ ...pool, hostShifts: [] }),
    };
  }

  // Bod is rolled in the same action as a defense, which has had any assist or distraction already.

  private ownDice(sheet: Sheet): readonly Modifier[] | undefined {
    if (sheet.modifiers.length === 0 || this.purpose === 'unaided') return undefined;
    return standing(this.rule.id, sheet).filter(({ label }) => this.purpose !== 'soak' || label !== ASSIST);
  }

  private distraction(): readonly Modifier[] | undefined {
    const { icon, purpose } = this;
    const applies = icon.game.state.helps && icon.role === 'ic' && purpose !== 'soak';
    return applies ? distractionOf(icon.game, personId(icon)) : undefined;
  }

  private get label(): string {
    const { on } = this.circumstances;
    return on === undefined ? this.rule.label : `${this.rule.label} ${on}`;
  }

  private mostDice(ownDice: number): number {
    const { icon, purpose } = this;
    return purpose === 'unaided' || (purpose === 'soak' && !icon.decker) ? 0 : Math.min(icon.now.pool, ownDice);
  }

  private plannedDice(ownDice: number): number {
    const { decker, now } = this.icon;
    const most = this.mostDice(ownDice);
    if (most === 0 || !decker || this.purpose !== 'act') return most;
    if (this.habit === 'all') return most;
    if (this.habit === 'defense') return 0;
    const spare = sensesIc(decker) ? Math.floor(now.pool / 2) : now.pool;
    return Math.min(most, Math.ceil(spare / Math.max(1, passesLeft(this.icon))));
  }

  private askedDice(ownDice: number, referee: Referee): number {
    const { decker, now } = this.icon;
    const most = this.mostDice(ownDice);
    if (most === 0 || !decker) return most;
    const question = {
      actor: decker.sheet.id,
      topic: 'pool',
      label: `${this.label}: how much of your Hacking Pool?`,
      help: `You have ${counted(now.pool, 'die', 'dice')} left for this Combat Turn.`,
    };
    const options = Array.from({ length: most + 1 }, (_, dice) => ({
      id: String(most - dice),
      label: counted(most - dice, 'die', 'dice'),
    }));
    return Number(referee.choose(question, options));
  }
}

function adding(modifiers: readonly Modifier[] | undefined, modifier: Modifier): Modifier[] {
  return modifiers ? [...modifiers, modifier] : [modifier];
}

function negated({ label, value }: Modifier): Modifier {
  return { label, value: -value };
}
