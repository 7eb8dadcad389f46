import type { z } from 'zod';
import type { Modifier } from '../dice/roll.js';
import type { Attempt } from '../model/checks.js';
import type { CheckDifficulty, CrewSkill } from '../model/heist.js';
import type { Lazy, Referee, RollRequest } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Move, Named, Option } from '../model/vocabulary.js';
import type { Action } from './action.js';
import type { Character } from './character.js';
import type { Improvising } from './improvising.js';
import type { Difficulty } from './rulings.js';

/** What a heist needs to know of one game. Places, tasks, clocks and beats are the same in all. */
export interface HeistRules<Game extends World = World> {
  readonly crew: CrewRules<unknown, unknown, Game>;
  /** What this game's rules let a crew member do, besides what they can in every game. */
  readonly crewActions?: readonly Action<Game>[];
  /** The crew's checks take its difficulties, and a hacker's task is rolled as an idea is. */
  readonly improvising: Improvising<Game>;
  /** Which of those difficulties a scenario's words mean, where they are not the first four. */
  readonly difficulties?: Readonly<Record<CheckDifficulty, Modifier>>;
  readonly alarm: AlarmRules<Game>;
  /** The `located` condition, in a game whose aftermath also counts a trace that the players must not learn of yet. */
  isLocated?(game: Game): boolean;
  /** An `entry` effect: the hackers can connect to this node directly, and know how. */
  readonly entry: Reshaping<Game, { readonly node: string }>;
  /** What a `link` effect changes besides the nodes' `links`, in a game where those only shape the map. */
  link?(scenario: Game['scenario'], from: string, to: string): Game['scenario'];
  /** Shows the hackers whatever comes with knowing of a node, after an effect has made one known. */
  survey?(game: Game): void;
  /** A `defender` effect. `name` is one of the game's stock defenders, or else what a sysop is called. */
  readonly defender: Reshaping<Game, { readonly node: string; readonly name: string }>;
  /** What the stock defenders are called, in a game that has any. */
  readonly stockDefenders?: readonly string[];

  /** The people in the defense whom the hackers know of, and who can still roll. Their rolls take `distractionOf`. */
  people(game: Game): readonly Named[];
  /** The value of the modifier that a distracted person's next roll takes. */
  readonly distraction: number;

  /** Whether the hacker is where they can do a task at this node. */
  isAt(hacker: Character<Game>, node: string): boolean;
  /** The kind of objective that has the autopilot get to a node. */
  readonly enter: string;
  /** The autopilot's moves for a hacker who has to stay for the crew, and has nothing to do yet. The last is always open. */
  linger(hacker: Character<Game>): Iterable<Move>;
}

/** A crew member's skills. `Level` is one of them in the game's notation, and `Result` is that of a roll. */
export interface CrewRules<Level = unknown, Result = unknown, Game extends World = World> extends CrewLevels<Level> {
  readonly names: Readonly<Record<CrewSkill, string>>;
  /** For the skill that a player who joins says that they are best at. */
  readonly expert: Level;
  /** As it is shown, and as `level` reads it back. */
  written(level: Level): string;
  /** `difficulty` is one of the game's for "Something else…". */
  roll(
    skill: { name: string; level: Level },
    difficulty: Difficulty,
    request: Lazy<RollRequest>,
    game: Game,
  ): Attempt<unknown, Result>;
  /** Whether anything but the alarm now makes `roll` harder. The autopilot's plans are kept by it. */
  isHindered?(game: Game): boolean;
  /** The outcomes of `roll` that are critical failures. */
  readonly blunders: readonly string[];
  /** The modifiers on a hacker's next roll after one more assist, where earlier ones have brought `given`. */
  assist(given: readonly Modifier[], result: Result): readonly Modifier[];
  /** The value of such a modifier past which no assist can take it. */
  readonly mostAssist: number;
  readonly assistHelp: string;
}

export interface CrewLevels<Level> {
  readonly level: z.ZodType<Level>;
  readonly ordinary: Level;
}

export interface AlarmRules<Game extends World> {
  /** What one step is. */
  readonly help: string;
  isOn(game: Game): boolean;
  /** What the `alert` condition can name, from the mildest, in a game whose alarm has stages. */
  readonly alerts?: readonly Alert<Game>[];
  /** One step, told to whoever would notice. `node` is where, if the effect says. It asks no questions. */
  raise(game: Game, referee: Referee, node?: string): void;
  lower(game: Game, referee: Referee, node?: string): void;
}

export interface Alert<Game extends World> extends Option {
  isInForce(game: Game): boolean;
}

/** An effect that changes the scenario. The state then gains whatever a fresh start has gained. */
export interface Reshaping<Game extends World, What> {
  /** It is read as a file would be. A forecast keeps the result, so it may not depend on the state. */
  amend(scenario: Game['scenario'], what: What): unknown;
  /** Makes any further change to the state, and tells the news. It asks no questions. */
  perform(game: Game, what: What, referee: Referee): void;
}
