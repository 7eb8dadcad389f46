import type { z } from 'zod';
import type { Die } from '../dice/die.js';
import type { CampaignRules } from './campaign/campaign-rules.js';
import type { Check, Formula, Outcome } from './checks.js';
import type { Migration } from './migration.js';
import type { Draft, Preparation } from './preparation.js';
import type { Problem } from './problems.js';
import type { Question, Referee } from './referee.js';
import type { World } from './state.js';
import type { AssetView, Fact, FormField, NodeFace, Panel, Tick } from './view.js';
import type { Move, Named, Option } from './vocabulary.js';

/** Everything that makes one game different from another. `Game` is that game's scenario and state. */
export interface RuleSet<Game extends World = World> {
  readonly id: string;
  readonly name: string;
  /** The hue of its accent color, in degrees. */
  readonly hue: number;

  /** Its output is also valid input, so that a stored scenario picks up new defaults when it is migrated. */
  readonly scenarioSchema: z.ZodType<Game['scenario']>;
  readonly stateSchema: z.ZodType<Game['state']>;
  /** One for each change to what this game stores, oldest first. */
  readonly migrations?: readonly Migration[];
  /** What objectives can ask for. A deed shares its id with the action that does it, if there is one. */
  readonly deeds: readonly Deed[];
  /** The rolls that a standing modifier can name. */
  readonly modifiable: readonly string[];
  /** The actions on a node that bring what it holds within reach. */
  readonly approaches: readonly string[];
  /** The actions to take once the job is done. */
  readonly exits?: readonly string[];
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
  readonly portrayal: Portrayal<Game>;
  aftermath(world: Game): Aftermath;
  /** What the run leaves behind for one hacker, in sentences. It may tell them what was secret until now. */
  epilogue(world: Game, hacker: string): string[];

  readonly campaign: CampaignRules<Game>;
  readonly preparation: Preparation<Game['scenario']>;

  readonly checks: readonly Check[];
  readonly formulas: readonly Formula[];
}

export interface Deed extends Option {
  readonly targets: readonly ('node' | 'file' | 'device' | 'target')[];
}

/** What the GM's tools need to know of one game. A key is written as in a glossary, alone or as `parent.key`. */
export interface Adjustable {
  /** A label for each count in the state that the GM may set. The others are the rules' own bookkeeping. */
  readonly meters: Readonly<Record<string, string>>;
  /** The scenario's keys that are left out, since changing them in play would do nothing useful. */
  readonly fixed?: readonly string[];
  /** What a new file or device needs, if it is to escape a hacker who is at its node already. */
  readonly outOfSight?: Draft;
}

/** A short form with which the GM changes a run in play. */
export interface Amendment<Game extends World = World> extends Option {
  /** Needed so often that it gets a button of its own. */
  readonly handy?: boolean;
  fields(scenario: Game['scenario'], state: Game['state']): FormField[];
  /** Gives the changed scenario, which is then checked as a file would be. */
  amend?(scenario: Game['scenario'], values: Values, state: Game['state']): unknown;
  /** Tells the news, and does whatever a fresh start on the changed scenario would not have. */
  enact(world: Game, values: Values, referee: Referee): void;
}

/** A form as it was filled in, without its blanks. A field with options always has one of them. */
export type Values = Readonly<Record<string, string | undefined>>;

export interface Turn {
  readonly actor: string;
  /** Set when nobody has to decide: a defender's policy, a hacker's standing order, or the clock. */
  readonly move?: Move;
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

/** A player's standing answer, which saves being asked each time. The first option is the default. */
export interface Preference {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly options: readonly [Option, ...Option[]];
}

/** Plays a hacker from what that hacker knows, and answers for an absent GM. */
export interface Autopilot<Game extends World = World> {
  move(world: Game, hacker: string): Move;
  answer(world: Game, question: Question, options: readonly Option[]): string;
}

/** Whose knowledge a view is built from: the GM's, or that of these hackers together. */
export type Viewer = 'gm' | readonly string[];

/** The game's own parts of a view. The engine asks only about what the viewer has discovered. */
export interface Portrayal<Game extends World = World> {
  /** What one step of the clock and the deadline is called. */
  readonly round: string;
  /** Stands beside the clock, for every seat. */
  clockNote?(world: Game): string;
  /** Where hackers are before they get in, if the game puts that on the map. */
  outside?(world: Game, viewer: Viewer): Outside | undefined;
  node(world: Game, node: string, viewer: Viewer): NodeFace;
  hacker(world: Game, hacker: string, viewer: Viewer): Panel;
  /** What else the viewer can see of a file or device. */
  asset(world: Game, asset: string, viewer: Viewer): Fact[];
}

export interface Outside extends NodeFace {
  readonly guise: string;
  /** The nodes that it leads to. */
  readonly entries: readonly string[];
  /** Whoever and whatever stands there, in plain sight. */
  readonly assets?: readonly AssetView[];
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
