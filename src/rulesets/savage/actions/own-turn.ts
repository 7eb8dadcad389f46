import { signed } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { waitingForCrew } from '../../../kit/waiting.js';
import { resultOf } from '../../../model/checks.js';
import { attributeAttempt } from '../attempt.js';
import { benniesLeft, spendBenny } from '../bennies.js';
import { EVENTS } from '../events.js';
import { PER_EXTRA_ACTION } from '../modifiers.js';
import { warningOnStaying } from '../risks.js';
import { type Runner, tellOfBody } from '../runner.js';
import type { Game } from '../state.js';
import { succeeded } from '../trait.js';
import { endTurn, GROUPS, runnerAction, whyBusy, whyNoAction } from '../turns.js';

export function mustRally({ state, now }: Runner): boolean {
  return now.shaken && !state.turn.rallied;
}

const RALLY: Rule = {
  id: 'rally',
  label: 'Recover',
  help: 'A free Spirit roll, at the start of each turn, to stop being Shaken.',
};

/** No reroll is offered, since the same Benny would end Shaken for certain. */
export const rally = runnerAction({
  ...RALLY,
  group: GROUPS.now,
  applies: mustRally,
  perform(runner, { referee }): void {
    const { state, sheet, now } = runner;
    state.turn.rallied = true;
    now.shaken = !succeeded(resultOf(attributeAttempt(runner, RALLY, 'spirit'), referee));
    tellOfBody(runner, referee, now.shaken ? EVENTS.stayedShaken(sheet) : EVENTS.recovered(sheet));
  },
  describe: () => ({ takes: 'Spirit · free' }),
});

export const shakeOff = runnerAction({
  id: 'shake-off',
  label: 'Shake it off',
  help: 'Spends a Benny to stop being Shaken, so that you can act this turn.',
  group: GROUPS.now,
  applies: ({ now }) => now.shaken,
  closed: ({ now }) => (now.bennies > 0 ? undefined : 'You have no Bennies left.'),
  perform(runner, { referee }): void {
    runner.now.shaken = false;
    spendBenny(runner, referee, 'to stop being Shaken');
    tellOfBody(runner, referee, EVENTS.recovered(runner.sheet));
  },
  describe: ({ now }) => ({ takes: benniesLeft(now) }),
});

const MULTI_ACTIONS = [
  { id: '2', name: 'two actions', penalty: PER_EXTRA_ACTION },
  { id: '3', name: 'three actions', penalty: 2 * PER_EXTRA_ACTION },
];

export const multiAction = runnerAction({
  id: 'multi-action',
  label: 'Declare',
  help: 'Takes up to three actions this turn, at −2 on all of them for each extra one. Active security searches after each.',
  group: GROUPS.turn,
  targets: ({ state }) => (state.turn.declared > 1 ? [] : MULTI_ACTIONS),
  closed: whyNoAction,
  perform(runner, { referee, target }): void {
    runner.state.turn.declared = Number(target.id);
    tell(runner, referee, EVENTS.declared(runner.sheet, target, target.penalty));
  },
  describe: (_, { penalty }) => ({ takes: `${signed(penalty)} on each` }),
});

export const wait = runnerAction({
  id: 'wait',
  label: 'End the turn',
  help: 'Does nothing more this round. Security searches only when you act.',
  group: GROUPS.turn,
  perform(runner, { referee }): void {
    tell(runner, referee, EVENTS.waited(runner.sheet));
    endTurn(runner);
  },
  describe: (runner) => ({ warning: runner.now.shaken ? undefined : warningOnStaying(runner) }),
});

export const waitForCrew = waitingForCrew<Game>({
  closed: whyBusy,
  pay(runner, _referee, perform) {
    perform();
    endTurn(runner);
  },
});
