import type { Group } from '../../kit/action.js';
import { type OldOffer, oldHackerAction } from '../../kit/old-actions.js';
import { changed } from '../../model/quick.js';
import type { Referee } from '../../model/referee.js';
import { watchers } from './modifiers.js';
import type { Network, Plug } from './network.js';
import type { Runner } from './runner.js';
import { traceBy } from './security.js';
import { freshTurn, type Game } from './state.js';

export const GROUPS = {
  now: { label: 'Right now' },
  running: { label: 'Running a program', first: true },
  programs: { label: 'Programs' },
  onTheFly: { label: 'Hack on the Fly', folded: true },
  scene: { label: "The GM's calls", folded: true },
  getIn: { label: 'Get in' },
  data: { label: 'Data' },
  devices: { label: 'Devices' },
  fight: { label: 'Fight' },
  tamper: { label: 'Tamper', folded: true },
  breakers: { label: 'IC-Breakers', folded: true },
  leave: { label: 'Get out' },
  turn: { label: 'This turn', folded: true },
  defense: { label: 'Defense' },
} satisfies Record<string, Group>;

export const runnerAction = oldHackerAction<Game>;

export function endTurn({ state }: Game): void {
  for (const hacker of state.hackers) hacker.plan = undefined;
  state.order.shift();
  state.turn = freshTurn();
}

export function whyShaken({ now }: Runner): string | undefined {
  if (now.stunned) return 'You are Stunned, so you cannot act.';
  return now.shaken ? 'You are Shaken, so you can take only free actions.' : undefined;
}

export function whyBusy({ now }: Runner): string | undefined {
  return now.task ? 'You are in the middle of a long task. Finish it or abandon it.' : undefined;
}

/** Where a hacker is exposed without being inside: at a network that they try to breach. */
interface Approach {
  readonly network: Network;
  readonly plug: Plug;
}

/** Makes an offer cost one of the turn's actions. */
export function regular(runner: Runner, offer: OldOffer, approach?: Approach): OldOffer {
  const perform = (referee: Referee): void => {
    const { state, now } = runner;
    // Taken first, because the action that activates security does not itself draw a search.
    const active = watchers(runner, approach?.network);
    offer.perform(referee);
    drawSearches(runner, active, approach);
    if (++state.turn.taken >= state.turn.declared || now.task || now.exit) endTurn(runner);
  };
  return changed(offer, { closed: whyShaken(runner) ?? whyBusy(runner) ?? offer.closed, perform });
}

/** Each active network that the hacker is still exposed to looks for them, until it has them exactly. */
export function drawSearches({ state, now }: Runner, active: readonly Network[], approach?: Approach): void {
  for (const network of active) {
    const exposure =
      network === approach?.network ? approach : now.sessions.find((session) => session.network === network.id);
    if (exposure && traceBy(now, network)?.level !== 'exact') {
      state.searches.push({ network: network.id, hacker: now.id, plug: exposure.plug });
    }
  }
}
