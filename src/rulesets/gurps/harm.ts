import { type Modifier, plainRoll, type Roll, sumText, type Tone } from '../../dice/roll.js';
import { characterOf, charactersOf } from '../../kit/character.js';
import { accomplish } from '../../kit/objectives.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { type Audience, GM_ONLY } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { connectedSystems } from './access.js';
import { complexityOf, drain, type Fighter } from './fighter.js';
import { dropOut } from './fights.js';
import type { Impact } from './results.js';
import type { Person } from './sheet.js';
import type { Program } from './software.js';
import type { Game } from './state.js';
import { half, type Success, successRoll } from './success-roll.js';

/** Those that time does not mend. */
export const FATES = { killed: 'was killed by Black ICE', heartAttack: 'had a heart attack' };

/** The id by which a standing modifier names a hacker's HT rolls. */
export const HEALTH = 'health';

const DEATH_MULTIPLE = 5;
const DECK_DESTROYED_ON = 12;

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
    const { name, condition } = this.fighter;
    const worn = condition.wear.find((wear) => wear.program === program.id);
    if (worn) worn.lost += amount;
    else condition.wear.push({ program: program.id, lost: amount });
    const useless = complexityOf(this.fighter, program) === 0;
    this.#say(`${name}'s ${program.name} loses ${amount} Complexity${useless ? ', and is useless' : ''}.`);
  }

  loseIq(amount: number): void {
    const { name, machine, condition, person } = this.fighter;
    condition.lostIq = Math.min(machine.iq, condition.lostIq + amount);
    this.#say(`${person ? `${name}'s deck` : name} loses ${amount} IQ.`);
    if (condition.lostIq === machine.iq) this.#fall(person ? 'was thrown offline by a crashed deck' : 'has crashed');
  }

  zap(injury: number): void {
    const { id, name, condition } = this.fighter;
    const { hp } = this.#person;
    const wasAboveZero = condition.injury < hp;
    const before = multiplesBelowZero(hp, condition.injury);
    condition.injury += injury;
    condition.shock += injury;
    this.#say(`${name} takes ${injury} burning damage.`);

    const after = multiplesBelowZero(hp, condition.injury);
    let alive = after < DEATH_MULTIPLE;
    for (let multiple = before + 1; alive && multiple <= after; multiple++) {
      alive = this.#health('Survive', 'HT, or die, at each full multiple of HP below zero.').margin >= 0;
    }
    const fate = alive ? this.#lethalShock(injury) : FATES.killed;
    const burnt = this.#deckBurns();
    if (burnt) condition.burntDeck = true;
    if (fate && burnt) this.#say(`${name}'s deck is destroyed.`);
    if (fate || burnt) this.#fall(fate ?? 'was thrown offline by a burnt-out deck');
    // These rolls are made as a round begins, which is too early for someone hit before their turn in it.
    else if (wasAboveZero && this.game.state.order.includes(id)) this.stayConscious();
  }

  wipe(points: number): void {
    const { name, condition } = this.fighter;
    const { iq, dx } = this.#person;
    this.#say(`${name} loses ${points} IQ and DX.`);
    const lasts = this.#crippling();
    condition.wipes.push({ points, lasts });
    this.#say(typeof lasts === 'number' ? `The loss lasts ${counted(lasts, 'month')}.` : `The loss is ${lasts}.`);
    if (drain(this.fighter) >= Math.min(iq, dx)) this.#fall('fell into a coma');
  }

  program(points: number): void {
    this.fighter.condition.disadvantages += points;
    this.#say(`${this.fighter.name} takes ${points} points of mental disadvantages, for the GM to choose.`);
  }

  /** Rolled each turn by anyone at 0 HP or less. */
  stayConscious(): void {
    const { person, condition } = this.fighter;
    if (!person || condition.injury < person.hp) return;
    const help = 'HT each turn at 0 HP or less, at −1 for each full multiple of HP below zero.';
    const penalty = { label: 'Injury', value: -multiplesBelowZero(person.hp, condition.injury) };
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
    const roll = plainRoll({
      count: 3,
      sides: 6,
      read: (total) => total <= DECK_DESTROYED_ON,
      explain: (total) => ({
        sum: `${total} against ${DECK_DESTROYED_ON}`,
        verdict: total <= DECK_DESTROYED_ON ? 'Destroyed' : 'It survives',
      }),
    });
    return this.referee.roll(
      this.#ask('Deck', `A Zap that injures destroys the deck on ${DECK_DESTROYED_ON} or less.`),
      roll,
    );
  }

  #crippling(): 'temporary' | 'permanent' | number {
    const help =
      'HT. On a success the loss is temporary, on a failure it lasts 1d months, and on a critical failure for good.';
    const { margin, critical } = this.#health('Crippling', help);
    if (margin >= 0) return 'temporary';
    if (critical) return 'permanent';
    const months = plainRoll({
      count: 1,
      sides: 6,
      read: (total) => total,
      explain: (total) => ({ sum: String(total), verdict: counted(total, 'month') }),
    });
    return this.referee.roll(this.#ask('Months to recover', help), months);
  }

  #health(label: string, help: string, ...modifiers: Modifier[]): Success {
    const { id, system } = this.fighter;
    const own = system ? [] : standing(HEALTH, characterOf(this.game, id).sheet);
    const level = { name: 'HT', level: this.#person.ht, modifiers: [...modifiers, ...own] };
    return this.referee.roll(this.#ask(label, help), successRoll(level, 'alone'));
  }

  /** A sysop's body is out of the hackers' sight. */
  #ask(label: string, help: string): RollRequest {
    const { id, name, system } = this.fighter;
    return { actor: id, label: `${name} · ${label}`, help, witnesses: system ? GM_ONLY : [id] };
  }

  #say(text: string): void {
    const tone: Tone = this.fighter.system ? 'good' : 'bad';
    this.referee.tell({ text, tone }, this.#audience);
  }

  #fall(how: string): void {
    const { game, referee } = this;
    const { id, name, system, person, condition } = this.fighter;
    condition.out = how;
    if (!system) {
      dropOut(characterOf(game, id), referee, false, how);
      return;
    }
    this.#say(`${name} ${how}.`);
    if (person) return;
    accomplish(game, 'crash', id, referee);
    for (const runner of charactersOf(game)) {
      const connected = connectedSystems(runner).map((other) => other.id);
      runner.now.fights = runner.now.fights.filter((fight) => connected.includes(fight.system));
    }
  }
}

function multiplesBelowZero(hp: number, injury: number): number {
  return Math.max(0, Math.floor(injury / hp) - 1);
}

/** Burning damage of 1d−2 for each point of Complexity. The two highest results roll nothing. */
export function zapDamage(referee: Referee, ask: RollRequest, complexity: number, impact: Impact): number {
  if (impact === 'maximum' || impact === 'double') return 4 * complexity * (impact === 'double' ? 2 : 1);
  return referee.roll(ask, zapRoll(complexity, impact === 'half'));
}

function zapRoll(complexity: number, halved: boolean): Roll<number> {
  const modifiers = [{ label: '−2 a die', value: -2 * complexity }];
  const read = (total: number): number => (halved ? half(total - 2 * complexity) : Math.max(1, total - 2 * complexity));
  return plainRoll({
    count: complexity,
    sides: 6,
    modifiers,
    read,
    explain: (total) => ({
      sum: `${sumText([total], modifiers)}${halved ? ', halved' : ''}`,
      verdict: `${read(total)} damage`,
    }),
  });
}
