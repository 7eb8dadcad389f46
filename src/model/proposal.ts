import type { Draft } from './scenario.js';

export interface Proposal {
  readonly sheet: Draft;
  /** The sheet that they changed, so that whatever else happens to it meanwhile is kept. The first release has none. */
  readonly base?: Draft;
  readonly declined?: boolean;
}

/** What an entry of the history keeps of a proposal, for an undo to bring it back. */
export interface Accepted {
  readonly hacker: string;
  readonly proposal: Proposal;
}
