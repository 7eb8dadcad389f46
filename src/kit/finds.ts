import { type Find, isClue } from '../model/finds.js';
import { nodeById } from '../model/network.js';
import type { Objective } from '../model/objective.js';
import type { DataFile, FoundObjective, Scenario } from '../model/scenario.js';
import type { Known, State } from '../model/state.js';
import { listed } from '../model/words.js';

/** What passwords, shortcuts, loot and clues need to know of one game. */
export interface FindRules {
  /** The kind of objective, and the action, that gets a file's text. */
  readonly take: string;
  /** The value of a password's modifier, unless its file gives one. */
  readonly password: number;
  /** About how many rounds it takes to get into a node and take a file. The autopilot weighs a detour by it. */
  readonly errandRounds: number;
  money(amount: number): string;
}

export function isRead({ hackers }: State, file: string): boolean {
  return hackers.some(({ known }) => known.read.includes(file));
}

export function bonusOf(rules: FindRules, { bonus }: DataFile): number {
  return bonus ?? rules.password;
}

export function objectiveOf(rules: FindRules, found: FoundObjective): Objective {
  const { optional = false, whereabouts = 'known' } = found;
  return { ...found, do: found.do ?? rules.take, optional, whereabouts };
}

/** Getting a file, as an objective that the run can be won without. */
export function goalFor(rules: FindRules, { file }: Find): Objective {
  return objectiveOf(rules, { target: file.id, optional: true });
}

/** What a tip says that a file holds, such as `a password for Vault`. */
export function tippedContents(rules: FindRules, { nodes }: Scenario, file: DataFile): string {
  const contents = [
    file.password && `a password for ${nodeById(nodes, file.password).name}`,
    file.shortcut && `a shortcut to ${nodeById(nodes, file.shortcut).name}`,
    isClue(file) && 'a clue',
    file.worth && `data worth ${rules.money(file.worth)}`,
  ];
  return listed(contents.filter((part) => typeof part === 'string'));
}

/** Whether a password or shortcut leads to a node that the hacker has yet to get into. */
export function easesTheWay({ explored }: Known, { password, shortcut }: DataFile): boolean {
  return (
    (password !== undefined && !explored.includes(password)) || (shortcut !== undefined && !explored.includes(shortcut))
  );
}
