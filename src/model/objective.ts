// What a run is for, and the conditions that objectives, tasks and beats can ask for.

export interface Objective {
  readonly do: string;
  readonly target: string;
  readonly text?: string;
  readonly optional: boolean;
  /** Whether the briefing says which node holds the target. */
  readonly whereabouts: 'known' | 'unknown';
  /** It counts only while this holds. */
  readonly needs?: Condition;
  /** Any one of these does it. `do` and `target` are then those of the first. */
  readonly any?: readonly Objective[];
}

/** Every key that it has must hold. `device` goes with `is`. */
export interface Condition {
  readonly round?: number;
  readonly entered?: string;
  readonly read?: string;
  readonly device?: string;
  readonly is?: string;
  readonly alarm?: boolean;
  /** One of the game's own, in a game whose alarm has stages. */
  readonly alert?: string;
  readonly located?: boolean;
  readonly done?: string;
  readonly full?: string;
  readonly reached?: string;
  readonly left?: boolean;
  readonly all?: readonly Condition[];
  readonly any?: readonly Condition[];
  readonly not?: Condition;
}

/** The objectives that every game has, beside its own. */
export const HEIST_GOALS = [
  { id: 'reach', label: 'Get the crew to', targets: ['place'] },
  { id: 'finish', label: 'Finish', targets: ['task'] },
] as const;

export function isHeistGoal(goal: Objective): boolean {
  return goal.do === 'reach' || goal.do === 'finish';
}
