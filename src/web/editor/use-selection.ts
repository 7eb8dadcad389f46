import { useState } from 'react';
import type { Thing } from '../../prep/editing/written.js';

export interface Selection {
  readonly selected: number;
  /** Goes up whenever another node is picked. */
  readonly picks: number;
  pick(index: number): void;
}

/** The selected node stays selected when an undo, or another tab, adds or removes one before it. */
export function useSelection(nodes: readonly Thing[]): Selection {
  const [{ index, among, picks }, setChoice] = useState({ index: 0, among: nodes, picks: 0 });
  if (among !== nodes) {
    const moved = among.length === nodes.length ? -1 : nodes.findIndex(({ id }) => id === among[index]?.id);
    setChoice({ index: moved < 0 ? index : moved, among: nodes, picks });
  }
  return {
    selected: Math.min(index, nodes.length - 1),
    picks,
    pick: (next) => setChoice({ index: next, among: nodes, picks: next === index ? picks : picks + 1 }),
  };
}
