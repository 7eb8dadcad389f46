import type { Attempt } from '../model/checks.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Tick, Variant } from '../model/view-parts.js';
import type { Named } from '../model/vocabulary.js';
import { type Character, characterOf, isHacker } from './character.js';

/** The words of an action or a roll. */
export interface Rule {
  readonly id: string;
  readonly label: string;
  readonly help: string;
}

export interface Group {
  readonly label: string;
  /** Seldom needed, so shown only on request. */
  readonly folded?: boolean;
  /** Listed even before what finishes an objective. */
  readonly first?: boolean;
}

/**
 * An action, declared once. `targets`, `applies` and `closed` say what is legal, `roll` and `perform` what happens,
 * and `describe` is called only for a reader. None but `perform` changes the state.
 */
export interface ActionRules<Actor, Target, Rolled> extends Rule {
  readonly group: Group;
  /** Only the GM may take it, in the turn of the hacker to whom it is offered. */
  readonly forGm?: boolean;
  /** It is reached through other actions' ticks, and has no line in the list. */
  readonly unlisted?: boolean;
  /** What it might be aimed at, in the list's order. Without this it has no target. */
  targets?(actor: Actor): readonly Target[];
  /** Whether it is on the list at all. This and `targets` admit only what the actor knows of. */
  applies?(actor: Actor, target: NoInfer<Target>): boolean;
  /** Why it cannot be done now, though it is on the list. */
  closed?(actor: Actor, target: NoInfer<Target>): string | undefined;
  /** Without one it is free. */
  readonly cost?: Cost<Actor, NoInfer<Target>>;
  /** The button shows its odds, before rerolls and the defenders' reply, and `perform` gets it to make. */
  roll?(actor: Actor, target: NoInfer<Target>): Rolled;
  perform(actor: Actor, doing: NoInfer<Doing<Target, Rolled>>): void;
  describe?(actor: Actor, target: NoInfer<Target>): Details;
}

export interface Doing<Target, Rolled> {
  readonly referee: Referee;
  readonly target: Target;
  readonly attempt: Rolled;
  /** The player's answer, for an action that `asks`. */
  readonly words?: string;
}

/** The part of a turn that an action uses up. A game has a few, which its actions share. */
export interface Cost<Actor, Target = unknown> {
  /** It is shown before whatever else the action takes. */
  readonly label?: string;
  /** `own` is the action's own reason, so that the cost can say which matters more. */
  closed?(actor: Actor, own: string | undefined): string | undefined;
  /** Calls `perform`, and does whatever comes before and after. */
  pay(actor: Actor, referee: Referee, perform: () => void, target: Target): void;
}

export interface Details {
  /** Such as `Research · 4 rounds`. */
  readonly takes?: string;
  /** What the scenario says of this one, which its help begins with. */
  readonly about?: string;
  /** A few words for the button on what a failure, or the act itself, costs, as far as the actor knows. */
  readonly risk?: string;
  /** What the player would lose by it, which they are asked to confirm. */
  readonly warning?: string;
  /** It does nothing yet, and leads to a further choice. */
  readonly opens?: boolean;
  readonly tick?: Tick;
  /** A question that the player answers in their own words. */
  readonly asks?: string;
  /** The question may be left unanswered. */
  readonly wordsOptional?: boolean;
  readonly variant?: Variant;
}

export interface Action<Game extends World = World>
  extends ActionRules<unknown, Named | undefined, Attempt | undefined> {
  /** The actor as this action's rules see them, or nothing if it is not theirs. */
  actorOf(game: Game, id: string): unknown;
}

export type DeclareAction<Game extends World, Actor> = <
  Target extends Named | undefined = undefined,
  Rolled extends Attempt | undefined = undefined,
>(
  rules: ActionRules<Actor, Target, Rolled>,
) => Action<Game>;

/** Gives the function that declares the actions of one kind of actor, such as a game's ICE. */
export function actionsOf<Game extends World, Actor>(
  actorOf: (game: Game, id: string) => Actor | undefined,
): DeclareAction<Game, Actor> {
  // Every action gets every key in one order, which keeps a forecast's reading of them fast.
  return ({ id, label, help, group, forGm, unlisted, targets, applies, closed, cost, roll, perform, describe }) => ({
    id,
    label,
    help,
    group,
    forGm,
    unlisted,
    actorOf,
    targets,
    applies,
    closed,
    cost,
    roll,
    perform,
    describe,
  });
}

export function hackerActions<Game extends World>(): DeclareAction<Game, Character<Game>> {
  return actionsOf((game: Game, id) => (isHacker(game, id) ? characterOf(game, id) : undefined));
}
