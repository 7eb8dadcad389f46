import type { Die } from '../dice/die.js';
import type { Outcome } from '../model/checks.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Tick } from '../model/view-parts.js';
import type { Named } from '../model/vocabulary.js';
import { type Character, characterOf, isHacker } from './character.js';

/** The words of an action. */
export interface Rule {
  readonly id: string;
  readonly label: string;
  readonly help: string;
}

export interface Action<Game extends World = World> {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly group: Group;
  /** Only the GM may take it, in the turn of the hacker to whom it is offered. */
  readonly forGm?: boolean;
  /** It is reached through other actions' ticks, and has no line in the list. */
  readonly unlisted?: boolean;
  /** One for each target that the actor knows of, and none if the action is not theirs. */
  offers(world: Game, actor: string): Offer[];
}

export interface Group {
  readonly label: string;
  /** Seldom needed, so shown only on request. */
  readonly folded?: boolean;
  /** Listed even before what finishes an objective. */
  readonly first?: boolean;
}

export interface Offer {
  readonly target?: Named;
  /** What it takes, such as `Research · 4 rounds`. */
  readonly cost?: string;
  /** Why it cannot be done now. */
  readonly closed?: string;
  /** What the player would lose by it, which they are asked to confirm. */
  readonly warning?: string;
  /** It does nothing yet, and leads to a further choice. */
  readonly opens?: boolean;
  readonly tick?: Tick;
  readonly headline?: Headline;
  /** A question that the player answers in their own words, which `perform` then gets. */
  readonly asks?: string;
  perform(referee: Referee, words?: string): void;
}

/** The check whose odds an action shows: before rerolls and the defenders' reply. It changes no state. */
export interface Headline {
  readonly outcomes: readonly Outcome[];
  /** It rests on numbers that the hacker does not know, so only the GM gets its odds. */
  readonly secret: boolean;
  /** A side effect worth its own figure, and the outcomes that bring it. */
  readonly risk?: { readonly label: string; readonly outcomes: readonly string[] };
  readonly pool?: readonly Die[];
  run(referee: Referee): string;
}

/** An action of the hackers. Nobody else is offered it. */
export function hackerAction<Game extends World>(
  rule: Rule,
  group: Group,
  offers: (hacker: Character<Game>, rule: Rule) => Offer[],
): Action<Game> {
  return {
    ...rule,
    group,
    offers: (game, actor) => (isHacker(game, actor) ? offers(characterOf(game, actor), rule) : []),
  };
}
