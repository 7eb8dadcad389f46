import { compact } from 'es-toolkit';
import { effectsIn } from '../model/heist.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Fact } from '../model/view-parts.js';
import type { Character } from './character.js';

/**
 * What a GM needs to run one game from a printed sheet. `rulesets/ID/paper/index.ts` exports it as `paper`, and the rule
 * set does not import it, so that only a page that prints loads it. Each function is given a run that has yet to begin,
 * and leaves out the rules that it cannot reach.
 */
export interface PaperRules<Game extends World = World> {
  /** What `defenses` does not say of it. */
  node(game: Game, id: string): Fact[];
  /** Besides what the GM's map says of it. */
  asset?(game: Game, id: string): Fact[];
  /** The numbers that the GM rolls against, and what can be used up. */
  hacker(hacker: Character<Game>): Block[];
  /** Every defender's numbers and the alarm's tracks, across the page. */
  defenses(game: Game): Block[];
  /** In the order of play. */
  procedure(game: Game): Section[];
  /** The value of one of the game's difficulties, with its unit. */
  difficulty(value: number): string;
  readonly heist: {
    /** How the crew rolls, in sentences. */
    readonly check: string;
    /** What a successful one does, as a clause. */
    readonly distraction: string;
    /** It follows "The alarm is on". */
    readonly alarm: string;
  };
}

export interface Section {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export type Block = Step | Table | Track;

export interface Step {
  readonly kind: 'step';
  /** A word or two to find it by. */
  readonly lead: string;
  readonly text: string;
}

export interface Table {
  readonly kind: 'table';
  readonly columns: readonly string[];
  /** A row's first cell names it. */
  readonly rows: readonly (readonly Cell[])[];
}

export type Cell = string | number | Boxes;

export interface Boxes {
  /** With none, there is a line to write on. */
  readonly count: number;
  readonly marks?: readonly Mark[];
}

/** A threshold. Without words, another track or a step explains it. */
export interface Mark {
  readonly at: number;
  readonly text?: string;
}

export interface Track extends Boxes {
  readonly kind: 'track';
  readonly label: string;
}

export const WRITE_IN: Boxes = { count: 0 };

/** What is left out where a rule cannot be reached. */
type Maybe<Part> = Part | false | undefined;

export function step(lead: string, ...sentences: Maybe<string>[]): Step {
  return { kind: 'step', lead, text: compact(sentences).join(' ') };
}

/** A column that no row fills is left out. */
export function table(columns: readonly string[], rows: readonly (readonly Cell[])[]): Table {
  const isFilled = (_: Cell, place: number): boolean => rows.some((row) => row[place] !== '');
  return { kind: 'table', columns: columns.filter(isFilled), rows: rows.map((row) => row.filter(isFilled)) };
}

export function track(label: string, count = WRITE_IN.count, marks: readonly Mark[] = []): Track {
  return { kind: 'track', label, count, marks: marks.toSorted((a, b) => a.at - b.at) };
}

export function section(title: string, ...blocks: Maybe<Block>[]): Section {
  return { title, blocks: compact(blocks) };
}

/** The defenders that a heist's tasks and beats can bring in. */
export function arrivalsIn(scenario: Scenario): { node: string; name: string }[] {
  return effectsIn(scenario).flatMap(({ defender, at = '' }) => (defender ? [{ node: at, name: defender }] : []));
}

/** The GM's choice, which is the same in every game that sends anyone. */
export function onArrival(respite: string): string {
  return `You decide: the hacker is caught and the run is lost, or the crew holds them off and more come in ${respite}.`;
}
