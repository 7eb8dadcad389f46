import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { type Terms, Test } from '../icon-test.js';
import { type Icon, intrudersAt } from '../icons.js';
import { awareness, contactsOf, ICON_FACTS, knowsIcon, nameFor, setAwareness } from '../knowledge.js';
import { type Pool, successRoll } from '../pool-roll.js';
import type { Decker, Game } from '../state.js';
import { interrupt } from '../turns.js';
import { isSecretHere } from './sensing.js';

/** Two icons at odds. One of them is always a decker's. */
export class Duel {
  readonly decker: Decker;
  readonly ic: Icon;
  /** The decker knows every number involved. */
  readonly open: boolean;

  constructor(
    private readonly game: Game,
    readonly actor: Icon,
    readonly foe: Icon,
  ) {
    this.decker = (actor.decker ?? foe.decker) as Decker;
    this.ic = actor.decker ? foe : actor;
    this.open = knowsIcon(this.decker, this.ic, ...ICON_FACTS) && !isSecretHere(this.decker);
  }

  test(icon: Icon, rule: Rule, purpose: Terms<number>['purpose'], pool: Pool, target: number): Test {
    const label = icon === this.actor ? `${rule.label} ${this.name(this.foe)}` : rule.label;
    const onlookers = [this.decker.sheet.id];
    return new Test(this.game, icon, {
      rule,
      label,
      pool,
      purpose,
      open: this.open,
      onlookers,
      roll: (all) => successRoll(all, target),
    });
  }

  name(icon: Icon): string {
    return nameFor(this.decker, icon);
  }

  /** `forActor` is whether the news is good for whoever acted. */
  say(referee: Referee, text: string, forActor: boolean): void {
    tell(this.decker, referee, text, forActor === Boolean(this.actor.decker) ? 'good' : 'bad');
  }

  /** Acting against an icon tells its side that something is there. */
  begin(): void {
    const { game, actor, foe, decker } = this;
    setAwareness(game, foe, actor, Math.max(1, awareness(game, foe, actor)));
    if (actor.decker) decker.now.noticed = true;
    else interrupt(decker);
  }
}

interface Opponent extends Named {
  readonly icon: Icon;
  readonly successes: number;
}

export function opponentsOf(game: Game, icon: Icon): Opponent[] {
  if (icon.decker) return contactsOf(icon.decker);
  return intrudersAt(game, icon.host).map((other) => ({
    id: other.id,
    name: other.name,
    icon: other,
    successes: awareness(game, icon, other),
  }));
}
