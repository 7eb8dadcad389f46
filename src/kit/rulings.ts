import type { Modifier } from '../dice/roll.js';
import type { Idea } from '../model/heist-state.js';
import type { Referee } from '../model/referee.js';
import { GM, type Option } from '../model/vocabulary.js';
import { counted } from '../model/words.js';

// The questions that the GM is asked about a player's idea.

/** Its value means whatever the game's list of difficulties means by it. */
export interface Difficulty extends Modifier {
  /** In place of the standard one, in a game whose other difficulties are modifiers. */
  readonly target?: number;
}

export interface Difficulties {
  /** From the easiest. */
  readonly difficulties: readonly Difficulty[];
  /** The numbers that the GM can name instead. They include the value of any difficulty that a task has no word for. */
  readonly own?: {
    /** What one is called, such as `target number`. */
    readonly name: string;
    /** From the easiest. */
    readonly numbers: readonly number[];
    difficulty(number: number): Difficulty;
  };
}

/** The GM's own number if there is one, or else the difficulty at this place in the game's list. */
export function difficultyAt({ difficulties, own }: Difficulties, place: number, targetNumber?: number): Difficulty {
  if (own && targetNumber !== undefined) return own.difficulty(targetNumber);
  return difficulties[Math.min(place, difficulties.length - 1)] as Difficulty;
}

export const RULING = 'ruling';

/** The skill of an idea that needs no roll. */
export const NO_ROLL = 'no-roll';

interface Case extends Difficulties {
  /** Such as `Juno tries “a bluff”.` */
  readonly facts: string;
  readonly help: string;
  /** The likeliest first. */
  readonly skills: readonly Option[];
  /** What an idea's time is counted in. */
  readonly unit: string;
  readonly canKeep: boolean;
}

type Verdict = Pick<Idea, 'skill' | 'difficulty' | 'targetNumber' | 'turnsLeft' | 'kept'>;

/** `usual` is the place of the answer for when nobody is there to give one. */
type Ask = (question: string, options: readonly Option[], usual?: number) => string;

const USUAL_DIFFICULTY = 1;
const TURNS = [1, 2, 3, 5];
const GRANTED = { id: NO_ROLL, label: 'Yes, no roll' };
const GRANTED_HELP = 'Nothing is rolled, so it cannot fail.';
const REFUSED = { id: 'no', label: 'No, it cannot be done' };
const AT_ONCE = { id: '0', label: 'No time: it happens now' };
const KEEP = { id: 'keep', label: 'Keep it as a task…' };
const OWN = 'own';

/** Nothing, if the GM says no. The usual ruling takes three answers, and each rarer one is a further option. */
export function askGm(referee: Referee, given: Case): Verdict | undefined {
  const { facts, skills } = given;
  const asking =
    (help: string): Ask =>
    (question, options, usual = 0) =>
      referee.choose(
        { actor: GM, topic: RULING, label: `${facts} ${question}`, help, usual: options[usual]?.id },
        options,
      );
  const ask = asking(given.help);
  const skill = ask('Which skill?', [...skills, GRANTED, REFUSED]);
  if (skill === REFUSED.id) return undefined;
  const isRolled = skill !== NO_ROLL;
  const check = isRolled ? askDifficulty(ask, given) : { difficulty: USUAL_DIFFICULTY };
  return { skill, ...check, ...askTime(isRolled ? ask : asking(GRANTED_HELP), given, isRolled) };
}

function askDifficulty(ask: Ask, { difficulties, own }: Difficulties): Pick<Verdict, 'difficulty' | 'targetNumber'> {
  const listed = difficulties.map(({ label }, place) => ({ id: String(place), label }));
  const other = own ? [{ id: OWN, label: `Your own ${own.name}…` }] : [];
  const answer = ask('How hard is it?', [...listed, ...other], USUAL_DIFFICULTY);
  if (!own || answer !== OWN) return { difficulty: Number(answer) };
  const numbers = own.numbers.map((number) => ({ id: String(number), label: own.difficulty(number).label }));
  const middle = Math.floor(numbers.length / 2);
  return { difficulty: USUAL_DIFFICULTY, targetNumber: Number(ask(`Which ${own.name}?`, numbers, middle)) };
}

function askTime(ask: Ask, { unit, canKeep }: Case, isRolled: boolean): Pick<Verdict, 'turnsLeft' | 'kept'> {
  const times = TURNS.map((turns) => ({ id: String(turns), label: counted(turns, unit) }));
  const answer = ask('How long does it take?', [...(isRolled ? [] : [AT_ONCE]), ...times, ...(canKeep ? [KEEP] : [])]);
  if (answer !== KEEP.id) return { turnsLeft: Number(answer) };
  return { turnsLeft: Number(ask('How long does the task take?', times)), kept: true };
}
