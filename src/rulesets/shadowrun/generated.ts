import { compact } from 'es-toolkit';
import { dial, type Knob, stepDial } from '../../kit/knobs.js';
import { waysTo } from '../../kit/objectives.js';
import type { Place } from '../../kit/preparation.js';
import { nodeOf } from '../../model/network.js';
import type { Path } from '../../model/problems.js';
import type { Draft } from '../../model/scenario.js';
import { type Host, SUBSYSTEMS } from './host.js';
import type { Scenario } from './scenario.js';

// The generator's hosts, and the tuner's knobs.

/** Hosts play well only in this narrow range. `skill` is their IC's, and `weapon` that of the second IC to attack. */
const GRADES = [
  { color: 'blue', security: 4, subsystem: 3, skill: 4, weapon: 'attack' },
  { color: 'green', security: 4, subsystem: 3, skill: 5, weapon: 'attack' },
  { color: 'green', security: 4, subsystem: 4, skill: 6, weapon: 'killjoy' },
  { color: 'orange', security: 5, subsystem: 4, skill: 6, weapon: 'killjoy' },
  { color: 'red', security: 5, subsystem: 4, skill: 6, weapon: 'black-hammer' },
] as const;

/** A decker is through this host before its IC wakes, unless they stay. */
const ON_THE_WAY = { tallies: [12, 18], baseTime: 3, fileSize: undefined, subsystem: undefined, listed: true };

/** The rolls here are easy, but the work is long and the IC early, so a decker has to choose between fighting and hurrying. */
const AT_THE_JOB = { tallies: [4, 11], baseTime: 5, fileSize: 400, subsystem: 3, listed: false };

/** IC that can be found and crashed, whatever its skill. Stock IC's ratings all rise with it, which is too coarse to tune. */
const IC_PERSONA = { bod: 4, evasion: 4, masking: 4, sensors: 5 };

const IC_WEAPON_RATING = 5;

/** The usual 3 leaves the job's host either trivial with its password or hopeless without. */
const PASSWORD_BONUS = 1;

export function hostsFor(places: readonly Place[]): Draft[] {
  const job = places.find(({ holdsJob }) => holdsJob);
  return places.map((place) => hostFor(place, job));
}

function hostFor(place: Place, job: Place | undefined): Draft {
  const { name, description, grade, depth, links, holdsJob, isolated, watcher, files, devices } = place;
  const { color, security, skill, weapon, ...usual } = GRADES[grade];
  // A heist's decker has to stay for the crew, and cannot hurry.
  const role = holdsJob && !isolated ? AT_THE_JOB : ON_THE_WAY;
  const { tallies, baseTime, fileSize, subsystem = usual.subsystem, listed } = role;
  const armed = (kind: string): Draft => ({ skill, ...IC_PERSONA, programs: [{ kind, rating: IC_WEAPON_RATING }] });
  return {
    name,
    description,
    color,
    security,
    subsystems: Object.fromEntries(SUBSYSTEMS.map((each) => [each, subsystem])),
    deception: 3,
    entry: depth === 0,
    wireless: depth === 0 || undefined,
    // Legwork, so that the first choice of a way in comes with odds.
    known: depth === 0 ? ['security', 'access'] : [],
    baseTimes: { search: baseTime, browse: baseTime, edit: 4 },
    ic: watcher ? ['scanning'] : [],
    steps: [
      { at: tallies[0], ic: [armed('attack')] },
      { at: tallies[1], ic: [{ name: 'Hunter', ...armed(weapon) }] },
      { at: 24, shutdown: true },
    ],
    links,
    files: files.map((file) => ({
      ...file,
      size: fileSize,
      bonus: job && file.password === job.name ? PASSWORD_BONUS : undefined,
    })),
    devices: devices.map((device) => ({ ...device, listed })),
  };
}

/** The hosts on the way are never made harder, since a run that is lost on one has hardly begun. */
export function knobs({ nodes, objectives, tasks }: Scenario): Knob[] {
  const goals = objectives.filter(({ optional }) => !optional).flatMap(waysTo);
  // A task that is one way to do the job may wait for the decker to work a device or read a file.
  const awaited = tasks
    .filter(({ id }) => goals.some((goal) => goal.do === 'finish' && goal.target === id))
    .flatMap(({ needs }) => compact([needs?.device, needs?.read]));
  const jobs = [...goals.map(({ target }) => target), ...awaited].flatMap((id) => nodeOf(nodes, id) ?? []);
  return nodes.flatMap((host, index) => {
    const own = hostKnobs(host, ['nodes', index]);
    return jobs.length === 0 || jobs.includes(host) ? own : own.map((knob) => ({ ...knob, harder: undefined }));
  });
}

function hostKnobs(host: Host, path: Path): Knob[] {
  const ic = icKnobs(host, path);
  const used = { access: true, control: host.devices.length > 0, files: host.files.length > 0 };
  return [
    ...ic,
    { path: [...path, 'security'], ...dial(host.security, 1, 14), lastResort: ic.length > 0 },
    { path: [...path, 'deception'], ...dial(host.deception, 2, 30, 2), lastResort: ic.length > 0 },
    // A point of a subsystem is worth several of anything else.
    ...SUBSYSTEMS.filter((subsystem) => used[subsystem]).map((subsystem) => ({
      path: [...path, 'subsystems', subsystem],
      ...dial(host.subsystems[subsystem], 2, 12),
      lastResort: ic.length > 0,
    })),
    // This one rewrites every step, and would undo the turns of the IC's own knobs.
    ...(ic.length > 0 ? [] : [{ path: [...path, 'steps'], ...stepDial(host.steps, 60, 4), lastResort: true }]),
  ];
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
