import { type Modifier, modifierTotal, plainRoll } from '../../dice/roll.js';
import { characterOf, charactersOf } from '../../kit/character.js';
import { accomplish } from '../../kit/objectives.js';
import type { Event } from '../../model/events.js';
import type { Referee } from '../../model/referee.js';
import type { Audience } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { connectedSystems } from './access.js';
import { DIED_IN_COMA, isComa, survivesComa } from './coma.js';
import { chooseDisadvantages } from './disadvantages.js';
import { EVENTS } from './events.js';
import { drain, type Fighter } from './fighter.js';
import { dropOut } from './fights.js';
import { bodyRequest, type HealthRoll, personOf, rollHealth } from './health.js';
import type { Program } from './software.js';
import type { Game } from './state.js';
import type { Success } from './success-roll.js';
import { type Bonus, traitModifiers, traitsOf } from './traits.js';

/** Those that time does not mend. */
export const FATES = { killed: 'was killed by Black ICE', heartAttack: 'had a heart attack', coma: DIED_IN_COMA };

export const DEATH_MULTIPLE = 5;
const HEART_STOPS_AT = -5;
export const DECK_DESTROYED_ON = 12;

export const SURVIVE: HealthRoll = {
  label: 'Survive',
  help: 'HT, or die, at each full multiple of HP below zero.',
  stake: 'survival',
};

export const STAY_CONSCIOUS: HealthRoll = {
  label: 'Stay conscious',
  help: 'HT each turn at 0 HP or less, at −1 for each full multiple of HP below zero.',
  stake: 'consciousness',
};

export const LETHAL_SHOCK: HealthRoll = {
  label: 'Lethal shock',
  help: 'HT at −1 for each 2 points of injury. A failure knocks out. By 5 or more, or a critical one, it stops the heart.',
  stake: 'consciousness',
};

export const CRIPPLING: HealthRoll = {
  label: 'Crippling',
  help: 'HT. On a success the loss is temporary, on a failure it lasts 1d months, and on a critical failure for good.',
};

const DECK_BURNS = plainRoll({
  count: 3,
  sides: 6,
  read: (total) => total <= DECK_DESTROYED_ON,
  explain: (total) => ({
    sum: `${total} against ${DECK_DESTROYED_ON}`,
    verdict: total <= DECK_DESTROYED_ON ? 'Destroyed' : 'It survives',
  }),
});

const MONTHS_TO_RECOVER = plainRoll({
  count: 1,
  sides: 6,
  read: (total) => total,
  explain: (total) => ({ sum: String(total), verdict: counted(total, 'month') }),
});

export function isAtZeroHp({ person, condition }: Fighter): boolean {
  return person !== undefined && condition.injury >= person.hp;
}

/** Whoever knows of a defender sees it harmed. A hacker's harm is their own. */
export function onlookersOf({ state }: Game, { id, system, person }: Fighter): Audience {
  if (!system) return [id];
  const aware = state.hackers.filter(({ known }) => known[person ? 'sysops' : 'nodes'].includes(system.id));
  return aware.map((hacker) => hacker.id);
}

/** A fighter to whom harm is being done, and those who see it. */
export class Victim {
  readonly #audience: Audience;

  constructor(
    private readonly game: Game,
    private readonly referee: Referee,
    private readonly fighter: Fighter,
  ) {
    this.#audience = onlookersOf(game, fighter);
  }

  loseComplexity(program: Program, amount: number): void {
    const { condition } = this.fighter;
    const worn = condition.wear.find((wear) => wear.program === program.id);
    if (worn) worn.lost += amount;
    else condition.wear.push({ program: program.id, lost: amount });
    this.#tell(EVENTS.lostComplexity(this.fighter, program, amount));
  }

  loseIq(amount: number): void {
    const { machine, condition, person } = this.fighter;
    condition.lostIq = Math.min(machine.iq, condition.lostIq + amount);
    this.#tell(EVENTS.lostIq(this.fighter, amount));
    if (condition.lostIq === machine.iq) this.#fall(person ? 'was thrown offline by a crashed deck' : 'has crashed');
  }

  zap(injury: number): void {
    const { id, condition } = this.fighter;
    const { hp } = personOf(this.fighter);
    const wasAboveZero = condition.injury < hp;
    const before = multiplesBelowZero(hp, condition.injury);
    condition.injury += injury;
    condition.shock += injury;
    this.#tell(EVENTS.burnt(this.fighter, injury));

    const collapse = this.#survive(before, multiplesBelowZero(hp, condition.injury));
    const shock = collapse === FATES.killed ? undefined : this.#lethalShock(injury);
    const fate = shock === FATES.heartAttack ? shock : (collapse ?? shock);
    const burnt = this.#deckBurns();
    if (burnt) condition.burntDeck = true;
    if (fate && burnt) this.#tell(EVENTS.deckDestroyed(this.fighter));
    if (fate || burnt) this.#fall(fate ?? 'was thrown offline by a burnt-out deck');
    // These rolls are made as a round begins, which is too early for someone hit before their turn in it.
    else if (wasAboveZero && this.game.state.order.includes(id)) this.stayConscious();
  }

  wipe(points: number): void {
    const { condition } = this.fighter;
    this.#tell(EVENTS.wiped(this.fighter, points));
    const lasts = this.#crippling();
    condition.wipes.push({ points, lasts });
    this.#tell(EVENTS.crippled(this.fighter, lasts));
    if (!isComa(this.fighter, drain(this.fighter))) return;
    condition.coma = { underCare: false };
    this.#fall(survivesComa(this.game, this.referee, this.fighter) ? 'fell into a coma' : FATES.coma);
    if (condition.coma?.underCare) this.#tell(EVENTS.helpCame(this.fighter));
  }

  program(points: number): void {
    this.fighter.condition.disadvantages += points;
    this.#tell(EVENTS.programmed(this.fighter, points));
    chooseDisadvantages(this.referee, this.fighter, this.#audience);
  }

  /** Rolled each turn by anyone at 0 HP or less. */
  stayConscious(): void {
    if (!isAtZeroHp(this.fighter)) return;
    const penalty = {
      label: 'Injury',
      value: -multiplesBelowZero(personOf(this.fighter).hp, this.fighter.condition.injury),
    };
    if (this.#health(STAY_CONSCIOUS, penalty).margin < 0) this.#fall('passed out');
  }

  /** Against death, from one multiple of HP below zero to another. Gives how they fall, if they do. */
  #survive(before: number, after: number): string | undefined {
    if (after >= DEATH_MULTIPLE) return FATES.killed;
    let fate: string | undefined;
    for (let multiple = before + 1; multiple <= after; multiple++) {
      const { margin, critical } = this.#health(SURVIVE);
      if (margin < 0) return FATES.killed;
      if (!critical && margin < this.#bonus('survival')) fate = 'collapsed, seemingly dead';
    }
    return fate;
  }

  #lethalShock(injury: number): string | undefined {
    const { margin, critical } = this.#health(LETHAL_SHOCK, { label: 'Injury', value: -Math.floor(injury / 2) });
    if (margin >= 0) return undefined;
    // The one roll decides two things, and each has its own traits.
    const forHeart = margin - this.#bonus('consciousness') + this.#bonus('survival');
    const stopsHeart = forHeart <= HEART_STOPS_AT || critical === 'failure';
    return stopsHeart && !traitsOf(this.fighter).some(({ sparesHeart }) => sparesHeart)
      ? FATES.heartAttack
      : 'was shocked unconscious';
  }

  #deckBurns(): boolean {
    const help = `A Zap that injures destroys the deck on ${DECK_DESTROYED_ON} or less.`;
    return this.referee.roll(bodyRequest(this.fighter, 'Deck', help), DECK_BURNS);
  }

  #crippling(): 'temporary' | 'permanent' | number {
    const { margin, critical } = this.#health(CRIPPLING);
    if (margin >= 0) return 'temporary';
    if (critical) return 'permanent';
    return this.referee.roll(bodyRequest(this.fighter, 'Months to recover', CRIPPLING.help), MONTHS_TO_RECOVER);
  }

  #health(rule: HealthRoll, ...penalties: Modifier[]): Success {
    return rollHealth(this.game, this.referee, this.fighter, rule, ...penalties);
  }

  #bonus(bonus: Bonus): number {
    return modifierTotal(traitModifiers(this.fighter, bonus));
  }

  #tell(event: Event): void {
    this.referee.tell(event, this.#audience);
  }

  #fall(how: string): void {
    const { game, referee } = this;
    const { id, system, person, condition } = this.fighter;
    condition.out = how;
    if (!system) {
      dropOut(characterOf(game, id), referee, false, how);
      return;
    }
    this.#tell(EVENTS.fell(this.fighter, how));
    if (person) return;
    accomplish(game, 'crash', id, referee);
    for (const hacker of charactersOf(game)) {
      const connected = connectedSystems(hacker).map((other) => other.id);
      hacker.now.fights = hacker.now.fights.filter((fight) => connected.includes(fight.system));
    }
  }
}

function multiplesBelowZero(hp: number, injury: number): number {
  return Math.max(0, Math.floor(injury / hp) - 1);
}
