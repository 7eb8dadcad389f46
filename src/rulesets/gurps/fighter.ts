import { modifierTotal } from '../../dice/roll.js';
import type { Named } from '../../model/vocabulary.js';
import { byId } from '../../model/vocabulary.js';
import type { Post } from './network.js';
import { postOf } from './network.js';
import type { Person } from './sheet.js';
import type { Program } from './software.js';
import type { Condition, Game, Hacker } from './state.js';
import type { System } from './system.js';
import { traitModifiers } from './traits.js';

/** Anyone who can be in cyberspace combat: a hacker, a sysop, or a system's AI. */
export interface Fighter extends Named {
  readonly machine: { readonly complexity: number; readonly iq: number };
  readonly software: readonly Program[];
  readonly condition: Condition;
  /** An AI has none. */
  readonly person: Person | undefined;
  /** What they defend. A hacker has none. */
  readonly system: System | undefined;
}

export function intruder({ sheet, now }: Hacker): Fighter {
  const { id, name, deck, software } = sheet;
  return { id, name, machine: deck, software, condition: now.condition, person: sheet, system: undefined };
}

/** The GM's changes to a network can leave a defender out of its first place. */
export function conditionAt({ state: { defenders } }: Game, { id, place }: Post): Condition {
  const defender = defenders[place];
  return (defender?.id === id ? defender : byId(defenders, id)).condition;
}

function fighterAt(game: Game, post: Post): Fighter {
  const { id, system } = post;
  const person = id === system.id ? undefined : system.sysop;
  const { name, software } = person ?? system;
  return { id, name, machine: person?.deck ?? system, software, condition: conditionAt(game, post), person, system };
}

function aiPost({ scenario }: Game, { id }: System): Post {
  return postOf(scenario, id) as Post;
}

export function aiOf(game: Game, system: System): Fighter {
  return fighterAt(game, aiPost(game, system));
}

export function sysopOf(game: Game, system: System): Fighter | undefined {
  return system.sysop && fighterAt(game, aiPost(game, system).sysop as Post);
}

/** Those still able to defend a system. Nobody is, once it has crashed. */
export function defendersOf(game: Game, system: System): Fighter[] {
  const ai = aiOf(game, system);
  if (ai.condition.out) return [];
  const sysop = sysopOf(game, system);
  return sysop && !sysop.condition.out ? [ai, sysop] : [ai];
}

/** The defender with this id, if they are still able to defend. */
export function defenderOf(game: Game, id: string): Fighter | undefined {
  const post = postOf(game.scenario, id);
  if (!post) return undefined;
  const defender = fighterAt(game, post);
  return defender.condition.out || (defender.person && conditionAt(game, aiPost(game, post.system)).out)
    ? undefined
    : defender;
}

/** The IQ and DX lost: by a person to Wipe, or by an AI to Anti-System. A deck's own IQ rolls nothing. */
export function drain({ person, condition }: Fighter): number {
  return person ? condition.wipes.reduce((sum, { points }) => sum + points, 0) : condition.lostIq;
}

export function initiative(iq: number, dx: number, complexity: number): number {
  return (iq + dx) / 4 + complexity;
}

/** An AI's DX is its IQ. */
export function initiativeOf(fighter: Fighter): number {
  const { machine, person } = fighter;
  const lost = drain(fighter);
  const score = initiative((person?.iq ?? machine.iq) - lost, (person?.dx ?? machine.iq) - lost, machine.complexity);
  return score + modifierTotal(traitModifiers(fighter, 'initiative'));
}
