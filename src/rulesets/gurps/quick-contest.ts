import type { Check, Outcome } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import { opposed } from '../../model/referee.js';
import type { Table } from './results.js';
import { ATTACK_TABLE, EVASION_TABLE, PENETRATION_TABLE, rowOf } from './results.js';
import type { Level, Purpose, Success } from './success-roll.js';
import { SuccessRoll, sharedSuccess } from './success-roll.js';

export interface ContestTerms {
  readonly actor: Level;
  readonly opponent: Level;
  /** The actor's margin, where one program is too old to compete and nothing is rolled. */
  readonly walkover?: number;
}

export interface ContestRequests {
  readonly actor: Lazy<RollRequest>;
  readonly opponent: Lazy<RollRequest>;
}

/** Its result is the actor's margin less the opponent's, with the actor's critical. */
export type QuickContest = Check<ContestTerms, Success, ContestRequests>;

function quickContest(purpose: Purpose): QuickContest['roll'] {
  return ({ actor, opponent, walkover }, referee, requests) => {
    if (walkover !== undefined) return sharedSuccess(walkover, undefined);
    return opposed(
      referee,
      { ask: requests.actor, roll: new SuccessRoll(actor, purpose) },
      { ask: requests.opponent, roll: new SuccessRoll(opponent, 'opponent') },
      marginOfVictory,
    );
  };
}

function marginOfVictory({ margin, critical }: Success, opponent: Success): Success {
  return sharedSuccess(margin - opponent.margin, critical);
}

function readOn(table: Table<Outcome>): QuickContest {
  return { outcomes: table, roll: quickContest('actor'), outcome: (result) => rowOf(table, result).id };
}

export const PENETRATION = readOn(PENETRATION_TABLE);
export const EVASION = readOn(EVASION_TABLE);
export const ATTACK = readOn(ATTACK_TABLE);

/** It is read from the hacker's side. The system has to win outright, and criticals play no part. */
export const TRACE: QuickContest = {
  outcomes: [
    { id: 'traced', label: 'Traced', tone: 'bad' },
    { id: 'untraced', label: 'Not traced', tone: 'good' },
  ],
  roll: quickContest('opponent'),
  outcome: ({ margin }) => (margin < 0 ? 'traced' : 'untraced'),
};
