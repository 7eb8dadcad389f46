import type { Outcome } from '../../model/checks.js';
import type { Success } from './success-roll.js';

/** The rows are: critical failure, 0 or less, +1 to +2, +3 to +4, 5 or more, and critical success. */
export type Table<Row> = readonly [Row, Row, Row, Row, Row, Row];

/** A critical success has to win the contest too, or anyone with skill 16 would own any system 9% of the time. */
export function rowOf<Rows extends Table<Outcome>>(table: Rows, { margin, critical }: Success): Rows[number] {
  if (critical === 'failure') return table[0];
  if (margin <= 0) return table[1];
  if (critical === 'success') return table[5];
  return margin <= 2 ? table[2] : margin <= 4 ? table[3] : table[4];
}

export const PENETRATION_TABLE = [
  { id: 'critical-failure', label: 'Traced in secret', tone: 'bad' },
  { id: 'recognized', label: 'Recognized', tone: 'bad' },
  { id: 'public', label: 'Public areas only', tone: 'bad' },
  { id: 'limited', label: 'Limited account', tone: 'good' },
  { id: 'full', label: 'Full account', tone: 'good' },
  { id: 'total', label: 'Total control', tone: 'good' },
] as const satisfies Table<Outcome>;

export const EVASION_TABLE = [
  { id: 'locked-on', label: 'Locked on', tone: 'bad' },
  { id: 'fixed', label: 'Still fixed', tone: 'bad' },
  { id: 'partial', label: 'Partly hidden', tone: 'good' },
  { id: 'unseen', label: 'Unseen for a turn', tone: 'good' },
  { id: 'eluded', label: 'Eluded', tone: 'good' },
  { id: 'forgotten', label: 'Forgotten', tone: 'good' },
] as const satisfies Table<Outcome>;

export const ATTACK_TABLE = [
  { id: 'immune', label: 'Defender is immune', tone: 'bad' },
  { id: 'no-effect', label: 'No effect', tone: 'bad' },
  { id: 'half', label: 'Half effect', tone: 'good' },
  { id: 'normal', label: 'Normal effect', tone: 'good' },
  { id: 'maximum', label: 'Maximum effect', tone: 'good' },
  { id: 'double', label: 'Double maximum', tone: 'good' },
] as const satisfies Table<Outcome>;

export const IMPACTS = ['half', 'normal', 'maximum', 'double'] as const;
export type Impact = (typeof IMPACTS)[number];
