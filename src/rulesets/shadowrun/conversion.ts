import { type Conversion, gradeOf } from '../../kit/conversion.js';
import type { Draft } from '../../model/scenario.js';
import { COLORS, type Host } from './host.js';
import type { Scenario } from './scenario.js';

export const conversion: Conversion<Scenario, number> = {
  survey: ({ nodes }) =>
    nodes.map((host) => ({
      grade: gradeOf(2 * COLORS.indexOf(host.color) + host.security, [6, 7, 9, 11]),
      isWayIn: host.entry,
      watcher: securityDeckerOf(host),
    })),
  defenses: [
    ...[
      'color',
      'dumpshock',
      'security',
      'subsystems',
      'deception',
      'validation',
      'specialized',
      'slots',
      'ic',
      'steps',
    ],
    ...['baseTimes', 'known', 'wireless', 'entry', 'size', 'uploadSize', 'editTime', 'browseTime', 'listed'],
  ],
  purposes: { validation: 'enter', upload: 'forge', 'load-icon': 'enter' },
  rolls: { enter: ['deception'], steal: ['download'], forge: ['edit'], work: ['control'], blind: ['disable'] },
  crewLevels: [1, 2, 3, 4, 6, 8],
  sizeOf: (dice) => dice,
  stockDefender: 'Attack IC',
  isTraceless: true,
  jargon: [
    'Browse',
    'Enhanced Reality',
    'Frame',
    'IC',
    'Masking',
    'SAN',
    'VR',
    'decker',
    'deckers',
    'dumpshock',
    'tally',
  ],
  fit: (host, { watcher }) => (watcher ? { ...host, steps: withSecurityDecker(host.steps as Draft[], watcher) } : host),
};

function securityDeckerOf({ ic, steps }: Host): string | undefined {
  return [...ic, ...steps.flatMap((step) => step.ic)].find(({ kind, name }) => kind === 'sysop' && name)?.name;
}

/** They take the place of the first IC that the tally brings. */
function withSecurityDecker(steps: readonly Draft[], name: string): Draft[] {
  const [{ at, ic }] = steps as [{ at: number; ic: [Draft] }];
  return steps.with(0, { at, ic: [{ kind: 'sysop', name, ...ic[0] }] });
}
