import { exitRun } from '../../kit/character.js';
import { resultOf } from '../../model/checks.js';
import type { Referee } from '../../model/referee.js';
import { GM } from '../../model/vocabulary.js';
import { alertOf, BLACK, isLocated } from './alerts.js';
import { EVENTS } from './events.js';
import { isTooBig, succeeded } from './narrative-dice.js';
import type { Game, HackerState, Slicer } from './state.js';
import { viAttempt } from './vi-attempt.js';

const PURSUE = {
  label: 'Pursue',
  help: 'As a located slicer leaves under Black Alert, the VI makes its usual check to stay on their trail.',
};

export function isPursued(game: Game, now: HackerState): boolean {
  return now.exit ? now.pursued : isLocated(now) && alertOf(game) >= BLACK;
}

export function isAnyonePursued(game: Game): boolean {
  return game.state.hackers.some((now) => isPursued(game, now));
}

/** Takes a slicer out of the run with the pursuit at their heels. What it does to them is played at the table. */
export function flee(slicer: Slicer, referee: Referee): void {
  const { scenario, sheet, now } = slicer;
  const outcome = staysOnTrail(slicer, referee) ? askGm(slicer, referee) : 'lost';
  if (outcome === 'caught') {
    exitRun(slicer, referee, false, 'was run down by the pursuit');
    return;
  }
  now.pursued = outcome === 'follows';
  exitRun(slicer, referee, true, 'disconnected');
  referee.tell(SEQUELS[outcome](sheet, scenario.vi.name), 'everyone');
}

const SEQUELS = { lost: EVENTS.trailLost, follows: EVENTS.pursued, 'drawn-off': EVENTS.pursuitDrawnOff };

/** A pool that is too big to throw cannot miss. */
function staysOnTrail(slicer: Slicer, referee: Referee): boolean {
  if (slicer.state.seized > 0) return false;
  const attempt = viAttempt(slicer, PURSUE, []);
  return isTooBig(attempt.terms.pool) || succeeded(resultOf(attempt, referee));
}

function askGm({ scenario, sheet: { name } }: Slicer, referee: Referee): 'follows' | 'drawn-off' | 'caught' {
  const question = {
    actor: GM,
    topic: 'pursuit',
    label: `${scenario.vi.name} stays on the trail of ${name}. What happens?`,
    help: 'Play it out with the rest of the crew if you like. A pursuit that goes on hampers the crew, and outlasts the run.',
    usual: 'follows',
  };
  return referee.choose(question, [
    { id: 'follows', label: `It follows ${name} home` },
    { id: 'drawn-off', label: 'The crew draws it off' },
    { id: 'caught', label: `It runs ${name} down`, warning: `${name} is out, and the run is lost.` },
  ]);
}
