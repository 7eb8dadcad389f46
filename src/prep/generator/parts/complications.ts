import type { Intent } from '../../../kit/preparation.js';
import type { Role } from '../layout.js';

/** A file that has to be stolen or forged, besides the job. */
export interface Errand {
  readonly name: string;
  readonly text: string;
  readonly intent: Extract<Intent, 'steal' | 'forge'>;
  readonly goal: string;
}

/** Bad news that the briefing gives. Each either posts the opponent at a node, or adds an errand in the job's own. */
export interface Complication {
  readonly name: string;
  readonly hook: string;
  readonly post?: Extract<Role, 'loud' | 'prize'>;
  readonly errand?: Errand;
}

export const COMPLICATIONS: readonly Complication[] = [
  { name: 'Expected', hook: 'Somebody has talked, and {opponent} is sitting up at {loud}.', post: 'loud' },
  { name: 'Second try', hook: 'An amateur tried {loud} last night, so {opponent} is watching it now.', post: 'loud' },
  { name: 'Audit week', hook: 'It is audit week, and {opponent} is checking every caller at {loud}.', post: 'loud' },
  { name: 'A wager', hook: '{opponent} has bet a month’s pay that nobody gets past {loud}.', post: 'loud' },
  {
    name: 'A drill',
    hook: 'Tonight is the yearly break-in drill, and {opponent} is waiting at {loud} with a stopwatch.',
    post: 'loud',
  },
  { name: 'Demoted', hook: '{opponent} has been put on {loud} as a punishment, and needs an arrest.', post: 'loud' },
  {
    name: 'Working late',
    hook: '{opponent} has had a quarrel at home, and is working late in {vault}.',
    post: 'prize',
  },
  {
    name: 'A bad feeling',
    hook: '{boss} has had a dream, and {opponent} is to guard {vault} until it wears off.',
    post: 'prize',
  },
  {
    name: 'Repairs',
    hook: '{vault} crashed at noon, and {opponent} is still in there with the manual.',
    post: 'prize',
  },
  {
    name: 'A scapegoat',
    hook: 'It has to look like an inside job.',
    errand: {
      name: 'Sign-in Sheet',
      text: 'There is room for {boss} on the last line.',
      intent: 'forge',
      goal: 'Pin it on {boss}',
    },
  },
  {
    name: 'Proof wanted',
    hook: '{client} has been cheated before, and wants proof that you were there.',
    errand: {
      name: 'Office Seal',
      text: 'The private mark of {boss}. It is a swan, or a hook.',
      intent: 'steal',
      goal: 'Bring back proof',
    },
  },
  {
    name: 'The morning check',
    hook: '{opponent} checks everything against a list each morning, so the list has to agree.',
    errand: {
      name: 'Morning Checklist',
      text: '{opponent} has ticked it for 2,000 days without a gap.',
      intent: 'forge',
      goal: 'Make the list agree',
    },
  },
  {
    name: 'Left behind',
    hook: 'The last hacker left in a hurry, and their notes are still in there.',
    errand: {
      name: 'Dropped Notes',
      text: 'Hired by {client}. Looks easy. Somebody at the door, back in a',
      intent: 'steal',
      goal: 'Recover the notes',
    },
  },
];

/** A hard job has more to it than one grab. */
export const CHORES: readonly Errand[] = [
  {
    name: 'Access Log',
    text: 'Everyone who has touched {vault}. The last line is you.',
    intent: 'forge',
    goal: 'Take yourself out of the log',
  },
  {
    name: 'Guard Roster',
    text: 'Who is on tonight. {opponent} is down for every shift.',
    intent: 'steal',
    goal: 'Learn who is on duty',
  },
];
