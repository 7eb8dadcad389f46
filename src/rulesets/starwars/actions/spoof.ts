import { range } from 'es-toolkit';
import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import { counted } from '../../../model/words.js';
import { makeCheck, POINT_AT_RISK } from '../consequences.js';
import { pointsHidden, SPOOF_DIFFICULTY } from '../difficulty.js';
import { EVENTS } from '../events.js';
import { computersAttempt, type Task } from '../slicer-attempt.js';
import type { Slicer } from '../state.js';
import { GROUPS, slicerAction, WHOLE_TURN } from '../turns.js';

const SPOOFING: Task = {
  steps: [],
  other: { id: 'spoof', label: 'Ident Spoofing' },
  help: 'An Average check that Intrusion Points never upgrade. Each success hides one point through your next turn, and you may spend 2 advantage on each further round. It replaces any earlier spoof, and can itself add points.',
  difficulty: SPOOF_DIFFICULTY,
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
    const { state, sheet } = slicer;
    makeCheck(slicer, referee, attempt, (symbols) => {
      const rounds = 1 + buyRounds(slicer, referee);
      state.spoof = { points: pointsHidden(symbols), by: sheet.id, until: state.round + rounds };
      referee.tell(EVENTS.spoofed(sheet, state.spoof.points, rounds), 'everyone');
    });
  },
  describe: () => ({ takes: 'hides Intrusion Points for a while', risk: POINT_AT_RISK }),
});

export const ADVANTAGE_A_ROUND = 2;

/** An unattended run buys all that it can, since a round of hiding is worth more than one Boost. */
function buyRounds(slicer: Slicer, referee: Referee): number {
  const { sheet, now } = slicer;
  const most = Math.floor(now.spare / ADVANTAGE_A_ROUND);
  if (most === 0) return 0;
  const question = {
    actor: sheet.id,
    topic: 'spoof',
    label: `The spoof works, with ${now.spare} advantage. Make it last longer?`,
    help: 'Each further round costs 2 advantage. What you keep can buy a Boost, or recover strain.',
    usual: String(most),
  };
  const options = range(most, -1, -1).map((rounds) => ({
    id: String(rounds),
    label:
      rounds > 0
        ? `${counted(rounds, 'more round')}, for ${ADVANTAGE_A_ROUND * rounds} advantage`
        : 'Keep the advantage',
  }));
  const bought = Number(referee.choose(question, options));
  now.spare -= ADVANTAGE_A_ROUND * bought;
  if (bought > 0) tell(slicer, referee, EVENTS.lengthenedSpoof(sheet, ADVANTAGE_A_ROUND * bought, bought));
  return bought;
}
