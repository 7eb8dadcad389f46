import { makeCheck } from '../consequences.js';
import { pointsHidden, SPOOF_DIFFICULTY } from '../difficulty.js';
import { EVENTS } from '../events.js';
import { computersAttempt, type Task } from '../slicer-attempt.js';
import { GROUPS, slicerAction, WHOLE_TURN } from '../turns.js';

const SPOOFING: Task = {
  steps: [],
  other: { id: 'spoof', label: 'Ident Spoofing' },
  help: 'An Average check that Intrusion Points never upgrade. Each success hides one point through your next turn, and each 2 advantage add a round. It replaces any earlier spoof, and can itself add points.',
  level: SPOOF_DIFFICULTY,
  upgrades: 0,
};

export const spoof = slicerAction({
  id: 'spoof',
  label: 'Spoof your ident',
  help: SPOOFING.help,
  group: GROUPS.slice,
  cost: WHOLE_TURN,
  roll: (slicer) => computersAttempt(slicer, SPOOFING),
  perform(slicer, { referee, attempt }) {
    const { state, sheet, now } = slicer;
    makeCheck(slicer, referee, attempt, (symbols) => {
      const rounds = 1 + Math.floor(now.spare / 2);
      now.spare %= 2;
      state.spoof = { points: pointsHidden(symbols), by: sheet.id, until: state.round + rounds };
      referee.tell(EVENTS.spoofed(sheet, state.spoof.points, rounds), 'everyone');
    });
  },
  describe: () => ({ takes: 'hides Intrusion Points for a while' }),
});
