import type { Cost, Group } from '../../kit/action.js';
import { hackerActions } from '../../kit/action.js';
import { watchers } from './modifiers.js';
import type { Network, Plug } from './network.js';
import { warningOnStaying } from './risks.js';
import type { Runner } from './runner.js';
import { traceBy } from './security.js';
import { freshTurn, type Game } from './state.js';

export const GROUPS = {
  now: { label: 'Right now' },
  running: { label: 'Running a program', first: true },
  programs: { label: 'Programs' },
  onTheFly: { label: 'Improvise (Hack on the Fly)', folded: true },
  scene: { label: "The GM's calls", folded: true },
  getIn: { label: 'Get in' },
  data: { label: 'Data' },
  devices: { label: 'Devices' },
  fight: { label: 'Fight' },
  tamper: { label: 'Tamper', folded: true },
  breakers: { label: 'Boosts (IC-Breakers)', folded: true },
  leave: { label: 'Get out' },
  turn: { label: 'This turn', folded: true },
  defense: { label: 'Defense' },
} satisfies Record<string, Group>;

const declared = hackerActions<Game>();

/** Whatever spends an action on anything but logging out asks first, if the guards are at the door. */
export const runnerAction: typeof declared = (rules) => {
  if (!rules.cost || rules.group === GROUPS.leave) return declared(rules);
  return declared({
    ...rules,
    describe(runner, target) {
      const details = rules.describe?.(runner, target);
      return { ...details, warning: warningOnStaying(runner) ?? details?.warning };
    },
  });
};

export function endTurn({ state }: Game): void {
  for (const hacker of state.hackers) hacker.plan = undefined;
  state.order.shift();
  state.turn = freshTurn();
}

/** A hacker who is still in the run. */
export function isPlaying({ state }: Game, actor: string): boolean {
  return state.hackers.some(({ id, exit }) => id === actor && !exit);
}

export function whyShaken({ now }: Runner): string | undefined {
  if (now.stunned) return 'You are Stunned, so you cannot act.';
  return now.shaken ? 'You are Shaken, so you can take only free actions.' : undefined;
}

export function whyBusy({ now }: Runner): string | undefined {
  return now.task ? 'You are in the middle of a long task. Finish it or abandon it.' : undefined;
}

export function whyNoAction(runner: Runner): string | undefined {
  return whyShaken(runner) ?? whyBusy(runner);
}

/** One of the turn's actions. */
export const ONE_ACTION: Cost<Runner> = {
  closed: (runner, own) => whyNoAction(runner) ?? own,
  pay: (runner, _, perform) => takeAction(runner, perform),
};

/** Where a hacker is exposed without being inside: at a network that they try to breach. */
interface Approach {
  readonly network: Network;
  readonly plug: Plug;
}

export function takeAction(runner: Runner, perform: () => void, approach?: Approach): void {
  const { state, now } = runner;
  // Taken first, because the action that activates security does not itself draw a search.
  const active = watchers(runner, approach?.network);
  const { retry } = now;
  perform();
  if (now.retry === retry) now.retry = undefined;
  drawSearches(runner, active, approach);
  if (++state.turn.taken >= state.turn.declared || now.task || now.exit) endTurn(runner);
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
