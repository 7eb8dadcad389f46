import { compiled } from './compiled.js';
import type { DataFile, Finds, Node } from './scenario.js';

export interface Find {
  readonly file: DataFile;
  readonly home: Node;
}

export function isClue({ clue, objective }: Finds): boolean {
  return clue !== undefined || objective !== undefined;
}

/** Loot is the only find that leaves the run as it is. */
export function changesTheRun(file: Finds): boolean {
  return file.password !== undefined || file.shortcut !== undefined || isClue(file);
}

export const findsIn = compiled((nodes: readonly Node[]): readonly Find[] =>
  nodes.flatMap((home) =>
    home.files.filter((file) => changesTheRun(file) || file.worth).map((file) => ({ file, home })),
  ),
);

export const tipsIn = compiled((nodes: readonly Node[]): readonly Find[] =>
  findsIn(nodes).filter(({ file }) => file.tip),
);
