import { isEqual } from 'es-toolkit';
import { type Face, throwDice } from '../dice/die.js';
import { InputError } from '../dice/input-error.js';
import type { Random } from '../dice/random.js';
import type { Roll, Shorthand } from '../dice/roll.js';
import type { MadeRoll } from '../kit/helps.js';
import { oppositionOf } from '../kit/opposition.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Event, Words } from '../model/events.js';
import { wordsOf } from '../model/events.js';
import { type Told, toldRoll } from '../model/log.js';
import type { Opposition } from '../model/opposition.js';
import { type Answer, type Prompt, promptKey } from '../model/prompt.js';
import type { Lazy, Question, Referee, RollRequest } from '../model/referee.js';
import { evaluated } from '../model/referee.js';
import type { State, World } from '../model/state.js';
import { lineOf, remarkOn } from '../model/telling.js';
import { type Audience, type Choice, GM, GM_ONLY, hears, isCrew, seatOf } from '../model/vocabulary.js';

class Pause {
  constructor(readonly prompt: Prompt) {}
}

interface Setting {
  readonly state: State;
  readonly random: Random;
  /** The players who throw their own dice. */
  readonly realDice: readonly string[];
  /** The rolls that the GM throws. */
  readonly gmRolls?: 'all' | 'defenders';
  /** All the answers of a paused action, the newest last. */
  readonly recorded: readonly Answer[];
  /** Without it, nobody remarks on what happens. */
  readonly opposition?: () => Opposition;
}

/** Answers from the record, then from the generator or a person. To wait for a person, it abandons the action. */
export class LiveReferee implements Referee {
  readonly answers: Answer[] = [];
  /** Only what is new: whatever came before the newest recorded answer has been told already. */
  readonly told: Told[] = [];
  readonly rolls: MadeRoll[] = [];
  readonly #setting: Setting;
  readonly #remarked: Told[] = [];
  #unplayed: Answer[];
  /** All since the last answer was recalled, which is new after all if the action now ends early. */
  #withheld: Told[] = [];

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#unplayed = [...setting.recorded];
  }

  /** Runs a rule to its end, or returns the prompt at which it paused. */
  conduct(rule: (referee: Referee) => void): Prompt | undefined {
    try {
      rule(this);
      if (this.#unplayed.length > 0) {
        this.#dropUnplayed();
        this.told.push(...this.#withheld);
      }
      return undefined;
    } catch (thrown) {
      if (thrown instanceof Pause) return thrown.prompt;
      throw thrown;
    }
  }

  roll<Result>(lazy: Lazy<RollRequest>, roll: Roll<Result>): Result {
    const request = evaluated(lazy);
    const shorthand = roll.shorthand?.();
    const figures = request.veiled && shorthand?.needsTarget ? undefined : shorthand?.figures;
    const prompt: Prompt = { kind: 'dice', ask: request, dice: roll.dice, ...(figures && { figures }) };
    const answer = this.#recall(prompt) ?? this.#throwFor(prompt);
    this.answers.push(roll.dice.length > 0 ? { ...answer, label: request.label } : answer);
    this.rolls.push({ request, modifiers: roll.modifiers });
    const faces = answer.short ? standInsFor(shorthand, answer.value as number[]) : (answer.value as readonly Face[]);
    // Stand-ins were never thrown, so the log shows no dice for them.
    const shown = answer.short ? { dice: [], modifiers: roll.modifiers, explain: () => roll.explain(faces) } : roll;
    const marks = { round: this.#setting.state.round, ...(this.#isPlayer(request.actor) && { roller: request.actor }) };
    this.#publish(toldRoll(request, shown, faces, answer.typed ?? false, marks));
    return roll.read(faces);
  }

  choose<Id extends string>(question: Question, options: readonly Choice<Id>[]): Id {
    const prompt: Prompt = { kind: 'choice', question, options };
    const answer = this.#recall(prompt);
    if (!answer) throw new Pause(prompt);
    this.answers.push(answer);
    return answer.value as Id;
  }

  tell(event: Event | Words, audience: Audience, others?: Event | Words): void {
    const { state, opposition } = this.#setting;
    const versions: { audience: Audience; words: Words }[] = [{ audience, words: wordsOf(event) }];
    if (others) versions.push({ audience: 'everyone', words: wordsOf(others) });
    this.#publish(versions.map(({ audience, words }) => ({ audience, line: lineOf(words, state.round) })));
    const remarks = versions.flatMap(({ audience, words }) => {
      const line = words.provokes && opposition && remarkOn(words, opposition(), state.round);
      return line ? [{ audience, line }] : [];
    });
    // One blow may fall on several hackers, and is remarked on once.
    if (remarks.length === 0 || this.#remarked.some((earlier) => isEqual(earlier, remarks))) return;
    this.#remarked.push(remarks);
    this.#publish(remarks);
  }

  #isPlayer(actor: string): boolean {
    return isCrew(actor) || this.#setting.state.hackers.some(({ id }) => id === actor);
  }

  #throwFor(prompt: Prompt & { kind: 'dice' }): Answer {
    const { actor, witnesses } = prompt.ask;
    const { realDice, gmRolls, random } = this.#setting;
    const byDefender = actor !== GM && !this.#isPlayer(actor);
    if (prompt.dice.length > 0 && (gmRolls === 'all' || (gmRolls && byDefender)))
      throw new Pause({ ...prompt, forGm: true });
    if (prompt.dice.length > 0 && realDice.includes(actor) && hears(seatOf(actor), witnesses)) throw new Pause(prompt);
    return { to: promptKey(prompt), value: throwDice(prompt.dice, random) };
  }

  #recall(prompt: Prompt): Answer | undefined {
    const answer = this.#unplayed.shift();
    if (answer && answer.to !== promptKey(prompt)) {
      this.#dropUnplayed();
      return undefined;
    }
    this.#withheld = [];
    return answer;
  }

  #dropUnplayed(): void {
    this.#unplayed = [];
    this.tell({ text: 'The paused action now asks for something else, so its later answers were dropped.' }, GM_ONLY);
  }

  #publish(told: Told): void {
    (this.#unplayed.length === 0 ? this.told : this.#withheld).push(told);
  }
}

/** For what follows a step, or a change by the GM. It waits for nobody's dice. */
export function unpausingReferee(rules: RuleSet, stage: World, random: Random): LiveReferee {
  const opposition = (): Opposition => oppositionOf(rules, stage);
  return new LiveReferee({ state: stage.state, random, realDice: [], recorded: [], opposition });
}

function standInsFor(shorthand: Shorthand | undefined, values: readonly number[]): Face[] {
  const faces = shorthand?.standIns(values);
  if (!faces) throw new InputError('These dice cannot come to that. Count them again, or enter their faces.');
  return faces;
}
