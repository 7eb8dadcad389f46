import type { Check, Outcome } from '../../model/checks.js';
import { type Lazy, opposed, type Referee, type RollRequest } from '../../model/referee.js';
import { type Critical, type Level, type Purpose, SuccessRoll } from './success-roll.js';

export interface ContestTerms {
  readonly actor: Level;
  readonly opponent: Level;
  /** The actor's margin, where one program is too old to compete and nothing is rolled. */
  readonly walkover?: number;
}

export interface ContestRequests {
  readonly actor: Lazy<RollRequest>;
  readonly opponent: Lazy<RollRequest>;
  /** Tells who won by how much. The margin is no part of the result, so that exact odds have fewer paths. */
  announce?(referee: Referee, margin: number): void;
}

export type QuickContest<Row extends Outcome> = Check<ContestTerms, Row, ContestRequests>;

/** `read` gets the actor's margin less the opponent's, and the actor's critical. */
function quickContest<Row extends Outcome>(
  outcomes: readonly Row[],
  purpose: Purpose,
  read: (margin: number, critical?: Critical) => Row,
): QuickContest<Row> {
  return {
    outcomes,
    roll({ actor, opponent, walkover }, referee, requests) {
      if (walkover !== undefined) {
        requests.announce?.(referee, walkover);
        return read(walkover);
      }
      const first = { request: requests.actor, roll: new SuccessRoll(actor, purpose) };
      const second = { request: requests.opponent, roll: new SuccessRoll(opponent, 'opponent') };
      return opposed(referee, first, second, ({ margin, critical }, other) => {
        requests.announce?.(referee, margin - other.margin);
        return read(margin - other.margin, critical);
      });
    },
    outcome: ({ id }) => id,
  };
}

export const CLEAR_WIN = 3;
export const WIDE_WIN = 5;

/** The rows are: critical failure, 0 or less, +1 to +2, +3 to +4, 5 or more, and critical success. */
type Table = readonly [Outcome, Outcome, Outcome, Outcome, Outcome, Outcome];

/** A critical success has to win the contest too, or anyone with skill 16 would own any system 9% of the time. */
function contestOn<const Rows extends Table>(table: Rows): QuickContest<Rows[number]> {
  return quickContest<Rows[number]>(table, 'actor', (margin, critical) => {
    if (critical === 'failure') return table[0];
    if (margin <= 0) return table[1];
    if (critical === 'success') return table[5];
    return margin < CLEAR_WIN ? table[2] : margin < WIDE_WIN ? table[3] : table[4];
  });
}

export const PENETRATION = contestOn([
  { id: 'critical-failure', label: 'Traced in secret', tone: 'bad' },
  { id: 'recognized', label: 'Recognized', tone: 'bad' },
  { id: 'public', label: 'Public areas only', tone: 'bad' },
  { id: 'limited', label: 'Limited account', tone: 'good' },
  { id: 'full', label: 'Full account', tone: 'good' },
  { id: 'total', label: 'Total control', tone: 'good' },
]);

export const EVASION = contestOn([
  { id: 'locked-on', label: 'Locked on', tone: 'bad' },
  { id: 'fixed', label: 'Still spotted', tone: 'bad' },
  { id: 'partial', label: 'Partly hidden', tone: 'good' },
  { id: 'unseen', label: 'Unseen for a turn', tone: 'good' },
  { id: 'eluded', label: 'Eluded', tone: 'good' },
  { id: 'forgotten', label: 'Forgotten', tone: 'good' },
]);

export const ATTACK = contestOn([
  { id: 'immune', label: 'Defender is immune', tone: 'bad' },
  { id: 'no-effect', label: 'No effect', tone: 'bad' },
  { id: 'half', label: 'Graze (half effect)', tone: 'good' },
  { id: 'normal', label: 'Hit', tone: 'good' },
  { id: 'maximum', label: 'Hard hit (maximum)', tone: 'good' },
  { id: 'double', label: 'Twice as hard (double maximum)', tone: 'good' },
]);

export const IMPACTS = ['half', 'normal', 'maximum', 'double'] as const;
export type Impact = (typeof IMPACTS)[number];

const TRACED = { id: 'traced', label: 'Traced', tone: 'bad' } as const;
const UNTRACED = { id: 'untraced', label: 'Not traced', tone: 'good' } as const;

/** It is read from the hacker's side. The system has to win outright, and criticals play no part. */
export const TRACE = quickContest([TRACED, UNTRACED], 'opponent', (margin) => (margin < 0 ? TRACED : UNTRACED));

export type RowOf<Contest extends QuickContest<Outcome>> = ReturnType<Contest['roll']>;
