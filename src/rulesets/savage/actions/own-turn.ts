import { signed } from '../../../dice/roll.js';
import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import { benniesLeft, spendBenny } from '../bennies.js';
import { attributeRoll } from '../harm.js';
import { PER_EXTRA_ACTION } from '../modifiers.js';
import { type Runner, tellOfBody } from '../runner.js';
import { succeeded } from '../trait.js';
import { endTurn, GROUPS, runnerAction, whyBusy, whyShaken } from '../turns.js';

export function mustRally({ state, now }: Runner): boolean {
  return now.shaken && !state.turn.rallied;
}

/** No reroll is offered, since the same Benny would end Shaken for certain. */
export const rally = runnerAction(
  { id: 'rally', label: 'Recover', help: 'A free Spirit roll, at the start of each turn, to stop being Shaken.' },
  GROUPS.now,
  (runner, rule) => {
    const { state, sheet, now } = runner;
    const perform = (referee: Referee): void => {
      const { ask, roll } = attributeRoll(runner, rule, 'spirit');
      state.turn.rallied = true;
      now.shaken = !succeeded(referee.roll(ask, roll));
      tellOfBody(
        runner,
        referee,
        `${sheet.name} is ${now.shaken ? 'still' : 'no longer'} Shaken.`,
        now.shaken ? 'bad' : 'good',
      );
    };
    return mustRally(runner) ? [{ cost: 'Spirit · free', perform }] : [];
  },
);

export const shakeOff = runnerAction(
  {
    id: 'shake-off',
    label: 'Shake it off',
    help: 'Spends a Benny to stop being Shaken, so that you can act this turn.',
  },
  GROUPS.now,
  (runner) => {
    const { sheet, now } = runner;
    const perform = (referee: Referee): void => {
      now.shaken = false;
      spendBenny(runner, referee, 'to stop being Shaken');
      tellOfBody(runner, referee, `${sheet.name} is no longer Shaken.`, 'good');
    };
    return now.shaken
      ? [{ cost: benniesLeft(now), closed: now.bennies > 0 ? undefined : 'You have no Bennies left.', perform }]
      : [];
  },
);

const MULTI_ACTIONS = [
  { id: '2', name: 'two actions' },
  { id: '3', name: 'three actions' },
];

export const multiAction = runnerAction(
  {
    id: 'multi-action',
    label: 'Declare',
    help: 'Takes up to three actions this turn, at −2 on all of them for each extra one. Active security searches after each.',
  },
  GROUPS.turn,
  (runner) => {
    const { turn } = runner.state;
    if (turn.declared > 1) return [];
    return MULTI_ACTIONS.map((target) => {
      const cost = `${signed(PER_EXTRA_ACTION * (Number(target.id) - 1))} on each`;
      const perform = (referee: Referee): void => {
        turn.declared = Number(target.id);
        tell(runner, referee, `${runner.sheet.name} declares ${target.name}, at ${cost}.`);
      };
      return { target, cost, closed: whyShaken(runner) ?? whyBusy(runner), perform };
    });
  },
);

export const wait = runnerAction(
  { id: 'wait', label: 'End the turn', help: 'Does nothing more this round. Security searches only when you act.' },
  GROUPS.turn,
  (runner) => [
    {
      perform(referee: Referee): void {
        tell(runner, referee, `${runner.sheet.name} lets the round pass.`);
        endTurn(runner);
      },
    },
  ],
);
