import { type Conversion, gradeOf } from '../../kit/conversion.js';
import { colorPenalty } from './colors.js';
import type { Scenario } from './scenario.js';

export const conversion: Conversion<Scenario, number> = {
  survey: ({ nodes }) =>
    nodes.map(({ color, penalty = colorPenalty(color).value, entry, ice }) => ({
      grade: gradeOf(-penalty, [10, 15, 20, 30]),
      isWayIn: entry,
      watcher: ice.find(({ kind, name }) => kind === 'administrator' && name)?.name,
    })),
  defenses: ['steps', 'color', 'penalty', 'iceColor', 'ice', 'stockIce', 'system', 'entry'],
  purposes: { obedience: 'enter', personality: 'enter', memories: 'enter' },
  rolls: { enter: ['enter'], steal: ['download'], forge: ['edit'], work: ['operate'], blind: ['disable'] },
  crewLevels: [15, 30, 45, 60, 75, 90],
  sizeOf: (percent) => percent,
  stockDefender: 'Combat ICE',
  jargon: [
    ...['Cryptography', 'D.T.C.', 'R.E.S.', 'Security Step', 'Security Total', 'T.D.C.', 'V.D.C.', 'cyberjacker'],
    ...['ghost key', 'ghostdive', 'ghostdived', 'ghosthack', 'tracer', 'wrecker'],
  ],
};
