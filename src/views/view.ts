import type { SheetView } from '../campaign/proposals.js';
import type { Die } from '../dice/die.js';
import type { Figure } from '../dice/roll.js';
import type { Setting } from '../edits/settings.js';
import type { Group } from '../kit/action.js';
import type { Debrief } from '../kit/debrief.js';
import type { Preference } from '../kit/preferences.js';
import type { Form } from '../model/form.js';
import type { Line } from '../model/log.js';
import type { Foe, Hunt, Remarks } from '../model/opposition.js';
import type { AssetView, Effect, Fact, NodeFace, Odds, PageLook, Panel, Tick, Variant } from '../model/view-parts.js';
import type { Choice, Move, Named, Seat } from '../model/vocabulary.js';
import type { PlayCommand } from '../run/playing.js';
import type { Switch } from '../run/run.js';
import type { EffectToolsView } from './effect-tools-view.js';
import type { HeistView } from './heist-view.js';
import type { NoteView } from './note-view.js';

// The neutral parts that every screen is drawn from. None of them belongs to one game.

export interface View {
  readonly seat: Seat;
  readonly title: string;
  readonly hook?: string;
  readonly notes?: string;
  readonly ruleset: Named & { readonly hue: number; readonly look?: PageLook };
  readonly clock: {
    readonly unit: string;
    readonly now: number;
    readonly deadline?: number;
    /** The deadline or a clock in sight ends the job with this round. */
    readonly isLast?: boolean;
    readonly note?: string;
  };
  /** Whom the run is waiting for. With a seated crew there may be `others`, who choose at the same time. */
  readonly awaiting?: { readonly name: string; readonly you: boolean; readonly others?: readonly string[] };
  /** For the shared screen: nobody has moved yet. */
  readonly opening?: boolean;
  readonly objectives: readonly ObjectiveView[];
  readonly nodes: readonly NodeView[];
  readonly links: readonly LinkView[];
  readonly hackers: readonly HackerView[];
  readonly opposition: OppositionView;
  readonly heist?: HeistView;
  /** What this player has been told alone. The GM has everyone's. */
  readonly privateNotes?: readonly NoteView[];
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
  /** The seats of those who are awaited, in the same order. */
  readonly due: readonly Seat[];
  /** In a run with a crew, whose step Undo would take back. */
  readonly undoes?: string;
  /** Why the run can no longer be won, once that is certain. */
  readonly unwinnable?: string;
  readonly switches: readonly Switch[];
  /** The labels of the rolls that can be replaced, the newest first. */
  readonly rolls: readonly string[];
  /** What the opposition has ready to say. */
  readonly remarks: Remarks;
  /** These three are empty once the run is over. */
  readonly meters: readonly Setting[];
  readonly settings: readonly Setting[];
  readonly forms: readonly Form[];
  readonly effects?: EffectToolsView;
}

export interface ObjectiveView {
  readonly text: string;
  /** What exactly has to be done, where `text` is the GM's own wording. */
  readonly detail?: string;
  readonly optional: boolean;
  readonly done: boolean;
}

export interface NodeView extends Named, Omit<NodeFace, 'occupants' | 'guise'> {
  readonly description?: string;
  readonly occupants: readonly string[];
  /** No hacker has found it, so only the GM sees it. */
  readonly undiscovered: boolean;
  readonly assets: readonly AssetView[];
}

export type OppositionView = Foe & Hunt;

export interface LinkView {
  readonly from: string;
  readonly to: string;
  readonly undiscovered: boolean;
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
  /** What a failure, or the act itself, would cost. */
  readonly risk?: string;
  /** For an action that can be combined with others: the move that ticks or unticks it. */
  readonly tick?: Tick;
  /** The GM's alone, though it falls in a hacker's turn. */
  readonly forGm?: boolean;
  /** It leads to a further choice. */
  readonly opens?: boolean;
  /** To be answered in the player's own words, as the move's `words`. */
  readonly asks?: string;
  readonly wordsOptional?: boolean;
  readonly variant?: Variant;
  /** To be confirmed before the action is taken. */
  readonly warning?: string;
  /** It would finish an objective. */
  readonly objective: boolean;
  /** The job can do without that objective. */
  readonly optional?: boolean;
  /** What a task is for, in the scenario's words, or what a find would bring. */
  readonly purpose?: string;
  /** It works on the node that holds a required objective, which cannot be finished yet, or is what is left to do. */
  readonly lead: boolean;
}

export type ChoiceView = Omit<Choice, 'action'> & Pick<ActionView, 'odds'>;

export type PromptView = { readonly label: string; readonly help: string } & (
  | { readonly kind: 'choice'; readonly options: readonly ChoiceView[] }
  | { readonly kind: 'dice'; readonly dice: readonly Die[]; readonly figures?: readonly Figure[] }
);

/** What a seat sees between runs. */
export interface CampaignView {
  readonly date: string;
  readonly hackers: readonly CampaignHackerView[];
  /** These two are empty for everyone but the GM. */
  readonly upkeep: readonly Form[];
  readonly networks: readonly (Named & { readonly facts: readonly Fact[] })[];
}

export interface CampaignHackerView extends Named {
  readonly status: readonly Effect[];
  readonly tasks: readonly Form[];
  /** The latest first. */
  readonly runs: readonly {
    readonly title: string;
    readonly date: string;
    readonly won: boolean;
    readonly notes: readonly string[];
    readonly loot: readonly { readonly name: string; readonly text?: string }[];
  }[];
}
