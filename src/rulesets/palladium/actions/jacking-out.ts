import { hackerActions } from '../../../kit/action.js';
import { exitRun, tell } from '../../../kit/character.js';
import { hackersAreDone, warningOnLeaving } from '../../../kit/objectives.js';
import { type Preference, preferred } from '../../../kit/preferences.js';
import type { Referee } from '../../../model/referee.js';
import { EVENTS } from '../events.js';
import { foesInSight, isHunted } from '../foes.js';
import type { Cyberjacker, Game } from '../state.js';
import { spendAction } from '../turns.js';
import { GROUPS } from './groups.js';

export const LAST_CHANCE: Preference = {
  id: 'last-chance',
  label: 'Before a jack-out completes',
  help: 'In a fight it completes as your next action begins, and you can abort it until then.',
  options: [
    { id: 'usual', label: 'Ask me if the job is undone, or a teammate is in the fight' },
    { id: 'always', label: 'Always ask me' },
  ],
};

const FINISH_OR_STAY = [
  { id: 'finish', label: 'Finish jacking out' },
  { id: 'stay', label: 'Abort it, and stay in' },
];

export const jackOut = hackerActions<Game>()({
  id: 'jack-out',
  label: 'Jack out',
  help: 'Leaves the Link with no ill effects, and ends your run. It completes as your next action begins, and you cannot defend until then unless you abort it.',
  group: GROUPS.leave,
  perform(hacker, { referee }): void {
    if (!hacker.now.jackingOut) begin(hacker, referee);
    else if (mayWantToStay(hacker) && choosesToStay(hacker, referee)) abortJackOut(hacker, referee);
    else finish(hacker, referee);
  },
  describe(hacker) {
    if (hacker.now.jackingOut) return {};
    const takes = isHunted(hacker) ? 'defenseless until your next action' : 'ends your run';
    return { takes, warning: warningOnLeaving(hacker) };
  },
});

function begin(hacker: Cyberjacker, referee: Referee): void {
  spendAction(hacker, hacker.sheet.id);
  if (!isHunted(hacker)) {
    finish(hacker, referee);
    return;
  }
  hacker.now.jackingOut = true;
  tell(hacker, referee, EVENTS.beganJackingOut(hacker.sheet));
}

function finish(hacker: Cyberjacker, referee: Referee): void {
  exitRun(hacker, referee, true, 'jacked out');
}

export function abortJackOut(hacker: Cyberjacker, referee: Referee): void {
  hacker.now.jackingOut = false;
  tell(hacker, referee, EVENTS.stoppedJackingOut(hacker.sheet));
}

/** Whoever has done the job and leaves nobody in the lurch is spared the question. */
function mayWantToStay(hacker: Cyberjacker): boolean {
  const { now } = hacker;
  if (preferred(now, LAST_CHANCE) === 'always' || !hackersAreDone(hacker)) return true;
  return foesInSight(hacker).some(({ quarry }) => quarry !== now.id);
}

function choosesToStay({ sheet }: Cyberjacker, referee: Referee): boolean {
  const question = {
    actor: sheet.id,
    topic: 'jack-out',
    usual: 'finish',
    label: 'You are almost out',
    help: 'If you abort, you take this action as usual. The one that you spent on jacking out is lost.',
  };
  return referee.choose(question, FINISH_OR_STAY) === 'stay';
}
