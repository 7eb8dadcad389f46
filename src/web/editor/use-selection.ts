import { useState } from 'react';
import type { MappedKind } from '../../prep/editing/network-edits.js';
import type { Thing } from '../../prep/editing/written.js';

/** The nodes and the places, each in the order of the file. */
export type Mapped = Readonly<Record<MappedKind, readonly Thing[]>>;

/** One of them, by where it stands, since names can be missing or alike while the GM works. */
export interface Spot {
  readonly kind: MappedKind;
  readonly index: number;
}

export interface Selection {
  readonly selected: Spot;
  /** Goes up whenever another is picked. */
  readonly picks: number;
  pick(spot: Spot): void;
}

/** What is selected stays selected when an undo, or another tab, adds or removes one before it. */
export function useSelection(mapped: Mapped): Selection {
  const [choice, setChoice] = useState({ kind: 'node' as MappedKind, index: 0, among: mapped, picks: 0 });
  const { kind, index, among, picks } = choice;
  const [was, now] = [among[kind], mapped[kind]];
  if (among !== mapped) {
    const moved = was.length === now.length ? -1 : now.findIndex(({ id }) => id === was[index]?.id);
    setChoice({ kind, index: moved < 0 ? index : moved, among: mapped, picks });
  }
  return {
    selected: now.length > 0 ? { kind, index: Math.min(index, now.length - 1) } : { kind: 'node', index: 0 },
    picks,
    pick: (next) =>
      setChoice({ ...next, among: mapped, picks: next.kind === kind && next.index === index ? picks : picks + 1 }),
  };
}
