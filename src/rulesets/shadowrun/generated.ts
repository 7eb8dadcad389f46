import { dial, type Knob, stepDial } from '../../kit/knobs.js';
import type { Place } from '../../kit/preparation.js';
import type { Path } from '../../model/problems.js';
import type { Draft } from '../../model/scenario.js';
import { type Host, SUBSYSTEMS } from './host.js';
import type { Scenario } from './scenario.js';

// The generator's hosts, and the tuner's knobs.

/** Hosts play well only in this narrow range. `weapon` is that of the second IC to attack. */
const GRADES = [
  { color: 'blue', security: 4, subsystem: 3, deception: 4, weapon: 'attack' },
  { color: 'green', security: 4, subsystem: 3, deception: 5, weapon: 'attack' },
  { color: 'green', security: 4, subsystem: 4, deception: 5, weapon: 'killjoy' },
  { color: 'orange', security: 5, subsystem: 4, deception: 6, weapon: 'killjoy' },
  { color: 'red', security: 6, subsystem: 4, deception: 6, weapon: 'black-hammer' },
] as const;

/** Its SAN is short and its shutdown late, so that a run is decided inside, against IC that can be fought. */
export function hostFor({ name, description, grade, depth, links, watcher, files, devices }: Place): Draft {
  const { color, security, subsystem, deception, weapon } = GRADES[grade];
  return {
    name,
    description,
    color,
    security,
    subsystems: Object.fromEntries(SUBSYSTEMS.map((each) => [each, subsystem])),
    deception,
    entry: depth === 0,
    wireless: depth === 0 || undefined,
    // Legwork, so that the first choice of a way in comes with odds.
    known: depth === 0 ? ['security', 'access'] : [],
    baseTimes: { search: 4, browse: 4, edit: 4 },
    ic: watcher ? ['scanning'] : [],
    steps: [
      { at: 7, ic: [{ skill: security - 1 }] },
      { at: 13, ic: [{ name: 'Hunter', skill: security - 1, programs: [{ kind: weapon, rating: security }] }] },
      { at: 22, shutdown: true },
    ],
    links,
    files,
    devices: devices.map((device) => ({ ...device, listed: true })),
  };
}

export function knobs({ nodes }: Scenario): Knob[] {
  return nodes.flatMap((host, index): Knob[] => {
    const path = ['nodes', index];
    const ic = icKnobs(host, path);
    const used = { access: true, control: host.devices.length > 0, files: host.files.length > 0 };
    return [
      ...ic,
      { path: [...path, 'security'], ...dial(host.security, 1, 14) },
      { path: [...path, 'deception'], ...dial(host.deception, 2, 30, 2) },
      // A point of a subsystem is worth several of anything else.
      ...SUBSYSTEMS.filter((subsystem) => used[subsystem]).map((subsystem) => ({
        path: [...path, 'subsystems', subsystem],
        ...dial(host.subsystems[subsystem], 2, 12),
        lastResort: ic.length > 0,
      })),
      // This one rewrites every step, and would undo the turns of the IC's own knobs.
      ...(ic.length > 0 ? [] : [{ path: [...path, 'steps'], ...stepDial(host.steps, 60, 4), lastResort: true }]),
    ];
  });
}

/** How skilled each step's fighting IC is, and how soon it comes, where the host gives it a skill of its own. */
function icKnobs({ steps }: Host, host: Path): Knob[] {
  return steps.flatMap(({ at, ic: [first] }, place) => {
    if (!first?.skill || first.kind === 'scanning') return [];
    const path = [...host, 'steps', place];
    return [
      { path: [...path, 'ic', 0, 'skill'], ...dial(first.skill, 2, 12) },
      { path: [...path, 'at'], ...dial(at, 60, 1, 2) },
    ];
  });
}
