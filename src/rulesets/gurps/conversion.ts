import { type Conversion, gradeOf } from '../../kit/conversion.js';
import type { Scenario } from './scenario.js';

export const conversion: Conversion<Scenario, number> = {
  survey: ({ nodes }) =>
    nodes.map(({ operation, iq, complexity, entry, sysop }) => ({
      grade: gradeOf((operation ?? iq) + complexity, [14, 17, 20, 23]),
      isWayIn: entry,
      watcher: sysop?.name,
    })),
  defenses: [
    ...['authorities', 'type', 'complexity', 'iq', 'ai', 'operation', 'skills', 'software', 'stockSoftware', 'sysop'],
    ...['entry', 'access'],
  ],
  purposes: { crash: 'enter' },
  rolls: { enter: ['penetrate'] },
  crewLevels: [7, 10, 11, 12, 14, 16],
  sizeOf: (level) => level,
  stockDefender: 'Anti-Software',
  jargon: [
    ...['Anti-Software', 'Anti-System', 'Black ICE', 'Complexity', 'Counter-Intrusion', 'Penetration', 'Quick Contest'],
    ...['Wipe', 'Zap', 'full account', 'limited account'],
  ],
};
