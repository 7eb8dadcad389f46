import type { Group } from '../../../kit/action.js';
import { disableDevice, onceOperated, operateDevice, whyDisabled } from '../../../kit/assets.js';
import { tell } from '../../../kit/character.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { type Device, type File, type Host, holdsData } from '../host.js';
import { hostOf, type Intruder } from '../icons.js';
import { Operation, type OperationRule } from '../operation.js';
import type { Decker, Game, Task } from '../state.js';
import { beginTask, isUnderWay, transferTime } from '../tasks.js';
import { GROUPS, intruderAction, taking } from '../turns.js';
import { isInside } from './getting-in.js';

interface Job {
  readonly target: Named;
  readonly cost?: string;
  readonly closed?: string;
  /** Where it is not the rule's own. */
  readonly subsystem?: OperationRule['subsystem'];
  succeed(referee: Referee, net: number, icon: Intruder): void;
}

function hostAction(
  rule: OperationRule,
  group: Group,
  speed: 'simple' | 'complex',
  jobs: (decker: Decker, host: Host) => Job[],
): OldAction<Game> {
  return intruderAction(rule, group, (icon) => {
    const host = hostOf(icon.decker, icon);
    if (!host || !isInside(icon.decker, host)) return [];
    return jobs(icon.decker, host).map((job) => taking(icon.decker, icon, speed, offerOf(icon, rule, host, job)));
  });
}

function offerOf(
  icon: Intruder,
  rule: OperationRule,
  host: Host,
  { target, cost, closed, subsystem = rule.subsystem, succeed }: Job,
): OldOffer {
  const operation = new Operation(icon, { ...rule, subsystem }, host, target.name);
  return {
    target,
    cost,
    closed,
    headline: operation.headline,
    perform(referee: Referee): void {
      const net = operation.make(referee);
      if (net === undefined) return;
      if (net > 0) succeed(referee, net, icon);
      else tell(icon.decker, referee, `${host.name} holds ${icon.name} off.`, 'bad');
    },
  };
}

/** Net successes divide into the base time. */
function timed(decker: Decker, kind: Task['kind'], target: Named, baseTime: number): Job[] {
  if (isUnderWay(decker, kind, target.id) || decker.now.changes.includes(`${kind}/${target.id}`)) return [];
  const succeed: Job['succeed'] = (referee, net, icon) =>
    beginTask(icon, referee, kind, target, Math.ceil(baseTime / net));
  return [{ target, cost: `up to ${counted(baseTime, 'turn')}`, succeed }];
}

function transfer(decker: Decker, kind: Task['kind'], target: Named, size: number): Job[] {
  if (isUnderWay(decker, kind, target.id) || decker.now.changes.includes(`${kind}/${target.id}`)) return [];
  const turns = transferTime(decker, size);
  return [
    {
      target,
      cost: counted(turns, 'turn'),
      succeed: (referee, _, icon) => beginTask(icon, referee, kind, target, turns),
    },
  ];
}

function found<Asset extends Named>({ now }: Decker, assets: readonly Asset[]): Asset[] {
  return assets.filter(({ id }) => now.known.assets.includes(id));
}

function whyUnavailable(decker: Decker, host: Host, file: File): string | undefined {
  const store = host.devices.find(({ id }) => id === file.in);
  return store && whyDisabled(decker, store) && `${store.name} is disabled.`;
}

export const search = hostAction(
  {
    id: 'search',
    label: 'Search',
    help: "Finds the host's devices, datastores and datastreams. Computer against Access, resisted against your Sensors. Net successes divide into the base time.",
    skill: 'computer',
    subsystem: 'access',
    resistedBy: 'sensors',
  },
  GROUPS.host,
  'complex',
  (decker, host) =>
    decker.now.known.searched.includes(host.id) ? [] : timed(decker, 'search', host, host.baseTimes.search),
);

export const browse = hostAction(
  {
    id: 'browse',
    label: 'Browse',
    help: "Finds the files in the host's main store, or in a datastore or datastream. Computer against Files, resisted against your Sensors. Net successes divide into the base time.",
    skill: 'computer',
    subsystem: 'files',
    resistedBy: 'sensors',
  },
  GROUPS.host,
  'complex',
  (decker, host) =>
    [
      ...timed(decker, 'browse', host, host.baseTimes.browse),
      ...found(decker, host.devices)
        .filter(holdsData)
        .flatMap((store) =>
          timed(decker, 'browse', store, store.browseTime ?? host.baseTimes.browse).map((job) => ({
            ...job,
            closed: whyDisabled(decker, store),
          })),
        ),
    ].filter(({ target }) => !decker.now.known.browsed.includes(target.id)),
);

const IO = { skill: 'computer', subsystem: 'files', resistedBy: 'masking' } as const;
const IO_HELP = "resisted against your Masking. The transfer then takes its size over your deck's I/O in turns.";

export const download = hostAction(
  { ...IO, id: 'download', label: 'Download', help: `I/O: Computer against Files, ${IO_HELP}` },
  GROUPS.host,
  'simple',
  (decker, host) =>
    found(decker, host.files)
      .filter(({ id }) => !decker.now.known.read.includes(id))
      .flatMap((file) =>
        transfer(decker, 'download', file, file.size).map((job) => ({
          ...job,
          closed: whyUnavailable(decker, host, file),
        })),
      ),
);

export const upload = hostAction(
  { ...IO, id: 'upload', label: 'Upload to', help: `I/O that plants a file: Computer against Files, ${IO_HELP}` },
  GROUPS.tamper,
  'simple',
  (decker, host) => transfer(decker, 'upload', host, host.uploadSize),
);

export const loadIcon = hostAction(
  {
    ...IO,
    subsystem: 'control',
    id: 'load-icon',
    label: 'Load a new icon into',
    help: `I/O that plants an icon: Computer against Control, ${IO_HELP}`,
  },
  GROUPS.tamper,
  'simple',
  (decker, host) => transfer(decker, 'load-icon', host, host.uploadSize),
);

export const edit = hostAction(
  {
    id: 'edit',
    label: 'Edit',
    help: 'Changes something in a way that it was not built for, such as looping a camera or leaving graffiti. Programming against Files for a file, or else Control, resisted against your Masking. Net successes divide into the base time, and meanwhile you can only resist.',
    skill: 'programming',
    subsystem: 'control',
    resistedBy: 'masking',
  },
  GROUPS.tamper,
  'complex',
  (decker, host) => {
    const jobs = (target: File | Device, more: Partial<Job>): Job[] =>
      timed(decker, 'edit', target, target.editTime ?? host.baseTimes.edit).map((job) => ({ ...job, ...more }));
    return [
      ...found(decker, host.files).flatMap((file) =>
        jobs(file, { subsystem: 'files', closed: whyUnavailable(decker, host, file) }),
      ),
      ...found(decker, host.devices).flatMap((device) => jobs(device, { closed: whyDisabled(decker, device) })),
      ...timed(decker, 'edit', host, host.baseTimes.edit),
    ];
  },
);

const CONTROL = { skill: 'decking', subsystem: 'control', resistedBy: 'masking' } as const;
const CONTROL_HELP = 'Decking against Control, resisted against your Masking.';

export const control = hostAction(
  { ...CONTROL, id: 'control', label: 'Control', help: `Uses a device as it was built to be used. ${CONTROL_HELP}` },
  GROUPS.host,
  'simple',
  (decker, host) =>
    found(decker, host.devices).map((device) => {
      const result = onceOperated(decker, device);
      return {
        target: device,
        cost: result && `→ ${result}`,
        closed: whyDisabled(decker, device),
        succeed: (referee) => operateDevice(decker, referee, device, { deed: 'control', verb: 'controls' }),
      };
    }),
);

export const disable = hostAction(
  {
    ...CONTROL,
    id: 'disable',
    label: 'Disable',
    help: `Control that shuts a device, datastore or datastream down. ${CONTROL_HELP}`,
  },
  GROUPS.tamper,
  'simple',
  (decker, host) =>
    found(decker, host.devices)
      .filter((device) => !whyDisabled(decker, device))
      .map((device) => ({ target: device, succeed: (referee) => disableDevice(decker, referee, device) })),
);
