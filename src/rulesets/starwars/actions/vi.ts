import type { Modifier } from '../../../dice/roll.js';
import { actionsOf, type Cost } from '../../../kit/action.js';
import { characterOf, tell } from '../../../kit/character.js';
import { distractionOf } from '../../../kit/helps.js';
import { leaveQueue, type Turn } from '../../../kit/turns.js';
import { resultOf } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import { advanceTrace, alertOf, BLUE, HARM, harmTrack, isLocated, WHITE } from '../alerts.js';
import { lockedOut } from '../consequences.js';
import { EVENTS } from '../events.js';
import { succeeded } from '../narrative-dice.js';
import type { Game, Slicer } from '../state.js';
import { VI } from '../steps.js';
import { fall, GROUPS } from '../turns.js';
import { viAttempt } from '../vi-attempt.js';

const viAction = actionsOf((game: Game, id) => (id === VI ? game : undefined));

const VI_TURN: Cost<Game> = {
  pay({ state }, _referee, perform) {
    leaveQueue(state.order, VI);
    perform();
  },
};

export const counterSlice = viAction({
  id: 'counter-slice',
  label: 'Counter-slice',
  help: "Its pool, upgraded once for each Intrusion Point, against a Difficulty die for each of the slicer's ranks in Computers.",
  group: GROUPS.defense,
  closed: (game) => (canCounter(game) ? undefined : 'It is tied up, or there is no alert.'),
  cost: VI_TURN,
  perform(game, { referee }): void {
    let distraction = distractionOf(game, VI);
    for (const now of game.state.hackers) {
      if (!now.connected || now.exit || (alertOf(game) < BLUE && isLocated(now))) continue;
      hunt(characterOf(game, now.id), referee, distraction);
      distraction = [];
    }
  },
});

export const idle = viAction({
  id: 'idle',
  label: 'Do nothing',
  help: 'With no alert, or while it is seized, the VI lets its turn pass.',
  group: GROUPS.defense,
  cost: VI_TURN,
  perform({ state }) {
    state.seized = Math.max(0, state.seized - 1);
  },
});

export function viTurn(game: Game): Turn {
  return { actor: VI, move: { action: canCounter(game) ? counterSlice.id : idle.id } };
}

function canCounter(game: Game): boolean {
  return game.state.seized === 0 && alertOf(game) >= WHITE;
}

function hunt(slicer: Slicer, referee: Referee, distraction: readonly Modifier[]): void {
  const { sheet, now } = slicer;
  const attempt = viAttempt(slicer, counterSlice, distraction);
  if (lockedOut(slicer, referee, attempt.terms.pool) || !succeeded(resultOf(attempt, referee))) return;
  const wasLocated = isLocated(now);
  advanceTrace(slicer, referee);
  if (alertOf(slicer) < BLUE) return;
  const track = harmTrack(slicer);
  now[track] += HARM;
  tell(slicer, referee, EVENTS.harmed(sheet, HARM, track, wasLocated));
  if (now[track] > sheet[track]) fall(slicer, referee, `was incapacitated by ${track}`);
}
