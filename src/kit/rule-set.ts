import type { z } from 'zod';
import type { Formula, NamedCheck } from '../model/checks.js';
import type { Migration } from '../model/migration.js';
import type { Objective } from '../model/objective.js';
import type { Problem } from '../model/problems.js';
import type { World } from '../model/state.js';
import type { PageLook } from '../model/view-parts.js';
import type { Move } from '../model/vocabulary.js';
import type { Action } from './action.js';
import type { Adjustable, Amendment } from './amendments.js';
import type { Autopilot } from './autopilot.js';
import type { CampaignRules } from './campaign-rules.js';
import type { Conversion } from './conversion.js';
import type { Destruction } from './destruction.js';
import type { Display } from './display.js';
import type { FindRules } from './finds.js';
import type { HeistRules } from './heist-rules.js';
import type { ObjectiveKind } from './objectives.js';
import type { Preference } from './preferences.js';
import type { Preparation } from './preparation.js';
import type { RollName } from './standing-modifiers.js';
import type { Turn } from './turns.js';

/** Everything that makes one game different from another. `Game` is that game's scenario and state. */
export interface RuleSet<Game extends World = World> {
  readonly id: string;
  readonly name: string;
  /** The hue of its accent color, in degrees. */
  readonly hue: number;
  /** Without one, its screens are plain. */
  readonly look?: PageLook;

  /** Its output is also valid input, so that a stored scenario picks up new defaults when it is migrated. */
  readonly scenarioSchema: z.ZodType<Game['scenario']>;
  readonly stateSchema: z.ZodType<Game['state']>;
  /** One for each change to what this game stores, oldest first. */
  readonly migrations?: readonly Migration[];
  /** What objectives can ask for. Each shares its id with the action that does it, if there is one. */
  readonly objectiveKinds: readonly ObjectiveKind[];
  /** The scenario's list of further things that an objective can be about, and what one of them is called. */
  readonly otherTargets?: { readonly key: string; readonly kind: string };
  /** The rolls that a standing modifier can name. */
  readonly modifiable: readonly RollName[];
  /** The actions on a node that bring what it holds within reach. */
  readonly approaches: readonly string[];
  /**
   * For a game whose approaches do not always lead on: the direct way to what is `wanted`, as moves from best to
   * worst. The first that is open is the one marked as a lead.
   */
  leads?(world: Game, hacker: string, wanted: readonly Objective[]): Iterable<Move>;
  /** The actions to take once the job is done. */
  readonly exits?: readonly string[];
  /** A hacker is asked before destroying what the job needs, and the GM is told once it is gone. */
  readonly destructions?: readonly Destruction<Game>[];
  /** Whether the hacker knows that staying puts the run at stake, as on their last turn. Only the exits are then marked. */
  mustLeave?(world: Game, hacker: string): boolean;
  /** For a game whose exits are not always safe: moves from best to worst, of which the first open one is marked. */
  wayOut?(world: Game, hacker: string): Iterable<Move>;
  /** What the GM can do to a run in play, besides what every game allows. */
  readonly amendments?: readonly Amendment<Game>[];
  readonly adjustable?: Adjustable;
  /** Finds what the schema cannot: broken game rules, and objectives out of reach. */
  review(scenario: Game['scenario']): Problem[];

  start(scenario: Game['scenario']): Game['state'];
  /** Who acts now. Called only while the run is not over. */
  next(world: Game): Turn;
  /** Whether the rest of the crew is due a round once this one is over. By default, always. */
  endsPhysicalRound?(world: Game): boolean;
  /** The hackers', the defenders' and the GM's. */
  readonly actions: readonly Action<Game>[];
  readonly preferences: readonly Preference[];
  readonly autopilot: Autopilot<Game>;
  readonly display: Display<Game>;
  aftermath(world: Game): Aftermath;
  /** Whether this hacker, who is out against their will, was put out by being traced. By default, nobody is. */
  fellToTrace?(world: Game, hacker: string): boolean;
  /** What the run leaves behind for one hacker, in sentences. It may tell them what was secret until now. */
  epilogue(world: Game, hacker: string): string[];

  readonly finds: FindRules;
  /** A game without these has no crew. */
  readonly heist?: HeistRules<Game>;
  readonly campaign: CampaignRules<Game>;
  readonly preparation: Preparation<Game['scenario']>;
  /** Without this and `heist`, no job is carried to or from the game. */
  readonly conversion?: Conversion<Game['scenario']>;

  readonly checks: readonly NamedCheck[];
  readonly formulas: readonly Formula[];
}

/** What a run left behind. It is shown to every seat once the run is over. */
export interface Aftermath {
  readonly noticed: boolean;
  readonly located: boolean;
  readonly harms: readonly Harm[];
}

export interface Harm {
  readonly hacker: string;
  /** What of theirs it befell and how, such as `deck crashed`. Without this, it befell their body or mind. */
  readonly gear?: string;
}
