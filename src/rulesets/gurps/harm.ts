import { type Modifier, plainRoll } from '../../dice/roll.js';
import { characterOf, charactersOf } from '../../kit/character.js';
import { accomplish } from '../../kit/objectives.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { Event } from '../../model/events.js';
import type { Lazy, Referee, RollRequest } from '../../model/referee.js';
import { type Audience, GM_ONLY } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { connectedSystems } from './access.js';
import { EVENTS } from './events.js';
import { drain, type Fighter } from './fighter.js';
import { dropOut } from './fights.js';
import type { Person } from './sheet.js';
import type { Program } from './software.js';
import type { Game } from './state.js';
import type { Success } from './success-roll.js';
import { bareLevel, modified, SUCCESS_ROLL } from './success-roll.js';

/** Those that time does not mend. */
export const FATES = { killed: 'was killed by Black ICE', heartAttack: 'had a heart attack' };

/** The id by which a standing modifier names a hacker's HT rolls. */
export const HEALTH = 'health';

const DEATH_MULTIPLE = 5;
const DECK_DESTROYED_ON = 12;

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
    const { hp } = this.#person;
    const wasAboveZero = condition.injury < hp;
    const before = multiplesBelowZero(hp, condition.injury);
    condition.injury += injury;
    condition.shock += injury;
    this.#tell(EVENTS.burnt(this.fighter, injury));

    const after = multiplesBelowZero(hp, condition.injury);
    let alive = after < DEATH_MULTIPLE;
    for (let multiple = before + 1; alive && multiple <= after; multiple++) {
      alive = this.#health('Survive', 'HT, or die, at each full multiple of HP below zero.').margin >= 0;
    }
    const fate = alive ? this.#lethalShock(injury) : FATES.killed;
    const burnt = this.#deckBurns();
    if (burnt) condition.burntDeck = true;
    if (fate && burnt) this.#tell(EVENTS.deckDestroyed(this.fighter));
    if (fate || burnt) this.#fall(fate ?? 'was thrown offline by a burnt-out deck');
    // These rolls are made as a round begins, which is too early for someone hit before their turn in it.
    else if (wasAboveZero && this.game.state.order.includes(id)) this.stayConscious();
  }

  wipe(points: number): void {
    const { condition } = this.fighter;
    const { iq, dx } = this.#person;
    this.#tell(EVENTS.wiped(this.fighter, points));
    const lasts = this.#crippling();
    condition.wipes.push({ points, lasts });
    this.#tell(EVENTS.crippled(this.fighter, lasts));
    if (drain(this.fighter) >= Math.min(iq, dx)) this.#fall('fell into a coma');
  }

  program(points: number): void {
    this.fighter.condition.disadvantages += points;
    this.#tell(EVENTS.programmed(this.fighter, points));
  }

  /** Rolled each turn by anyone at 0 HP or less. */
  stayConscious(): void {
    if (!isAtZeroHp(this.fighter)) return;
    const help = 'HT each turn at 0 HP or less, at −1 for each full multiple of HP below zero.';
    const penalty = { label: 'Injury', value: -multiplesBelowZero(this.#person.hp, this.fighter.condition.injury) };
    if (this.#health('Stay conscious', help, penalty).margin < 0) this.#fall('passed out');
  }

  get #person(): Person {
    if (!this.fighter.person) throw new Error('Black ICE needs a person.');
    return this.fighter.person;
  }

  #lethalShock(injury: number): string | undefined {
    const help =
      'HT at −1 for each 2 points of injury. A failure knocks out. By 5 or more, or a critical one, it stops the heart.';
    const { margin, critical } = this.#health('Lethal shock', help, {
      label: 'Injury',
      value: -Math.floor(injury / 2),
    });
    if (margin <= -5 || critical === 'failure') return FATES.heartAttack;
    return margin < 0 ? 'was shocked unconscious' : undefined;
  }

  #deckBurns(): boolean {
    const help = `A Zap that injures destroys the deck on ${DECK_DESTROYED_ON} or less.`;
    return this.referee.roll(this.#request('Deck', help), DECK_BURNS);
  }

  #crippling(): 'temporary' | 'permanent' | number {
    const help =
      'HT. On a success the loss is temporary, on a failure it lasts 1d months, and on a critical failure for good.';
    const { margin, critical } = this.#health('Crippling', help);
    if (margin >= 0) return 'temporary';
    if (critical) return 'permanent';
    return this.referee.roll(this.#request('Months to recover', help), MONTHS_TO_RECOVER);
  }

  #health(label: string, help: string, ...modifiers: Modifier[]): Success {
    const { id, system } = this.fighter;
    const own = system ? [] : standing(HEALTH, characterOf(this.game, id).sheet);
    const level = [...modifiers, ...own].reduce(modified, bareLevel('HT', this.#person.ht));
    return SUCCESS_ROLL.roll(level, this.referee, this.#request(label, help));
  }

  /** A sysop's body is out of the hackers' sight. */
  #request(label: string, help: string): Lazy<RollRequest> {
    const { id, name, system } = this.fighter;
    return () => ({ actor: id, label: `${name} · ${label}`, help, witnesses: system ? GM_ONLY : [id] });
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
