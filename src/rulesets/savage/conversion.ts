import { type Conversion, gradeOf } from '../../kit/conversion.js';
import type { Draft } from '../../model/scenario.js';
import { usualSkill } from './network.js';
import type { Scenario } from './scenario.js';
import { isTrained } from './sheet.js';
import { bonusOf, sidesOf, type Trait } from './trait.js';

export const conversion: Conversion<Scenario, Trait> = {
  survey: ({ nodes }) =>
    nodes.map(({ rating, entry, sysop }) => ({
      grade: gradeOf(rating, [2, 3, 4, 5]),
      isWayIn: entry !== 'none',
      watcher: sysop?.name,
    })),
  defenses: [
    ...['guards', 'rating', 'firewall', 'penalty', 'securityDie', 'wildDie', 'attack', 'lethal', 'sysop', 'entry'],
    'listed',
  ],
  purposes: { backdoor: 'enter', replace: 'forge', 'add-to-vci': 'work', defeat: 'blind' },
  rolls: { enter: ['breach'], steal: ['datamine'], forge: ['edit'], work: ['operate'], blind: ['disable'] },
  crewLevels: ['d4-2', 'd4', 'd6', 'd8', 'd10', 'd12'],
  sizeOf: (trait) => sidesOf(trait) + 2 * bonusOf(trait),
  jargon: [
    ...['Benny', 'Bennies', 'Breach', 'Combat Decker', 'Counter', 'Datamine', 'Firewall', 'ICE Pick', 'Rating'],
    ...['Secure Logout', 'Shaken', 'Unplugged', 'VCI', 'Wild Card', 'cabled'],
  ],
  // Only the trained can operate a device, and the job has to be possible.
  fit: (node, { devices }, _, hacker) => ({
    ...node,
    devices: devices.map(
      (device): Draft => ({
        ...device,
        skill: isTrained(hacker, usualSkill(device.kind)) ? undefined : 'hacking',
      }),
    ),
  }),
  equip: (places) => (places.some(({ devices }) => devices.some(({ kind }) => kind === 'drone')) ? { vci: true } : {}),
};
