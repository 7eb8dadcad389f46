import type { Die } from '../dice/die.js';
import type { Figure, Tone } from '../dice/roll.js';
import type { CampaignView } from './campaign/campaign-view.js';
import type { Outcome } from './checks.js';
import type { Debrief } from './debrief.js';
import type { Emblem } from './emblems.js';
import type { Line } from './log.js';
import type { PlayCommand } from './playing.js';
import type { SheetView } from './proposals.js';
import type { Group, Preference } from './rule-set.js';
import type { Switch } from './run.js';
import type { Choice, Move, Named, Option, Seat } from './vocabulary.js';
import type { Working } from './workings.js';

// The neutral parts that every screen is drawn from. None of them belongs to one game.

export interface View {
  readonly seat: Seat;
  readonly title: string;
  readonly hook?: string;
  readonly notes?: string;
  readonly ruleset: Named & { readonly hue: number };
  readonly clock: { readonly unit: string; readonly now: number; readonly deadline?: number; readonly note?: string };
  /** Whom the run is waiting for. */
  readonly awaiting?: { readonly name: string; readonly you: boolean };
  readonly objectives: readonly ObjectiveView[];
  readonly nodes: readonly NodeView[];
  readonly links: readonly LinkView[];
  readonly hackers: readonly HackerView[];
  readonly actions: readonly ActionView[];
  readonly prompt?: PromptView;
  /** What the autopilot would do now, knowing only what this hacker knows. */
  readonly hint?: { readonly label: string; readonly command: PlayCommand };
  readonly canUndo: boolean;
  readonly tools?: Tools;
  readonly debrief?: Debrief;
  /** Once the run is over. */
  readonly campaign?: CampaignView;
  /** What went on behind the screen, once the GM has released it. */
  readonly secrets?: readonly Line[];
}

/** What the GM alone can reach for. */
export interface Tools {
  readonly canRedo: boolean;
  readonly switches: readonly Switch[];
  /** The labels of the rolls that can be replaced, the newest first. */
  readonly rolls: readonly string[];
  /** The rolls that a modifier can name. */
  readonly modifiable: readonly Option[];
  readonly workings: readonly Working[];
  readonly forms: readonly Form[];
}

export interface Form extends Option {
  readonly handy?: boolean;
  readonly fields: readonly FormField[];
}

/** Without options, it takes text. */
export interface FormField extends Option {
  readonly hint?: string;
  readonly options?: readonly FieldOption[];
  /** The earlier field whose value decides which of these options fit. */
  readonly follows?: string;
}

export interface FieldOption extends Option {
  /** The values of the followed field that it goes with. */
  readonly fits?: readonly string[];
}

export interface ObjectiveView {
  readonly text: string;
  /** What exactly has to be done, where `text` is the GM's own wording. */
  readonly detail?: string;
  readonly optional: boolean;
  readonly done: boolean;
}

export interface Fact {
  readonly label: string;
  readonly value?: string;
  readonly tone?: Tone;
}

/** A state in force, such as an alarm or a running program. */
export interface Effect extends Fact {
  readonly help: string;
}

export interface Meter {
  readonly label: string;
  readonly help: string;
  readonly value: number;
  readonly max?: number;
  /** What a high value means for the hacker. */
  readonly tone: Tone;
}

export interface Look {
  readonly emblem: Emblem;
  readonly hue?: number;
}

export interface Foe {
  readonly name: string;
  readonly emblem: Emblem;
}

export interface NodeFace {
  /** What the viewer sees it as, where that is not its own name. */
  readonly guise?: string;
  readonly look?: Look;
  /** The defenders who are seen to be there. */
  readonly foes?: readonly Foe[];
  /** The one number or word that says how hard it is. */
  readonly caption: string;
  readonly facts: readonly Fact[];
  readonly effects: readonly Effect[];
  /** The ids of the hackers who are seen to be inside. */
  readonly occupants: readonly string[];
}

export interface NodeView extends Named, Omit<NodeFace, 'occupants' | 'guise'> {
  readonly description?: string;
  readonly occupants: readonly string[];
  /** No hacker has found it, so only the GM sees it. */
  readonly undiscovered: boolean;
  readonly assets: readonly AssetView[];
}

export interface AssetView extends Named {
  /** `file`, or the kind of device. */
  readonly kind: string;
  readonly state?: string;
  readonly text?: string;
  readonly facts: readonly Fact[];
  readonly undiscovered: boolean;
}

export interface LinkView {
  readonly from: string;
  readonly to: string;
  readonly undiscovered: boolean;
}

export interface Panel {
  readonly meters: readonly Meter[];
  readonly effects: readonly Effect[];
  readonly sheet: readonly Fact[];
}

export interface HackerView extends Named, Panel {
  /** How they left the run. */
  readonly exit?: string;
  /** For the seats that may change them. */
  readonly controls?: SheetView & {
    readonly realDice: boolean;
    readonly preferences: readonly (Preference & { readonly chosen: string })[];
  };
}

export interface Chance {
  readonly probability: number;
  /** A reduced fraction. */
  readonly exact: string;
}

/** The chance of a good outcome, and of each outcome. */
export interface Odds extends Chance {
  readonly outcomes: readonly (Outcome & Chance)[];
  /** The chance of a side effect, which a good outcome may have too. */
  readonly risk?: Chance & { readonly label: string };
  /** The dice, in games where they change from one roll to the next. */
  readonly pool?: readonly Die[];
}

export interface Tick {
  readonly move: Move;
  readonly ticked: boolean;
}

export interface ActionView {
  readonly move: Move;
  readonly label: string;
  readonly target?: string;
  readonly help: string;
  readonly group: Group;
  readonly cost?: string;
  readonly closed?: string;
  /** Absent when nothing is rolled, and `unknown` against secret numbers. */
  readonly odds?: Odds | 'unknown';
  /** For an action that can be combined with others: the move that ticks or unticks it. */
  readonly tick?: Tick;
  /** The GM's alone, though it falls in a hacker's turn. */
  readonly forGm?: boolean;
  /** It leads to a further choice. */
  readonly opens?: boolean;
  /** To be answered in the player's own words, as the move's `words`. */
  readonly asks?: string;
  /** To be confirmed before the action is taken. */
  readonly warning?: string;
  /** It would finish an objective. */
  readonly objective: boolean;
  /** It works on the node that holds a required objective, which cannot be finished yet, or leaves a finished job. */
  readonly lead: boolean;
}

export type ChoiceView = Omit<Choice, 'action'> & Pick<ActionView, 'odds'>;

export type PromptView = { readonly label: string; readonly help: string } & (
  | { readonly kind: 'choice'; readonly options: readonly ChoiceView[] }
  | { readonly kind: 'dice'; readonly dice: readonly Die[]; readonly figures?: readonly Figure[] }
);
