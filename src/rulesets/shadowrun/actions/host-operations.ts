import { compact } from 'es-toolkit';
import type { Action, Cost, Group } from '../../../kit/action.js';
import { disableDevice, onceOperated, operateDevice, whyDisabled } from '../../../kit/assets.js';
import { tell } from '../../../kit/character.js';
import { compiled } from '../../../model/compiled.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { EVENTS } from '../events.js';
import { type Device, type File, type Host, holdsData, isFile, type Subsystem, takesUploads } from '../host.js';
import { hostOf, type Icon, type Intruder } from '../icons.js';
import { sensesIc } from '../knowledge.js';
import { makeOperation, OPERATIONS, type OperationRule, operation } from '../operation.js';
import { COMPLEX, SIMPLE } from '../passes.js';
import { tallyRisk } from '../risks.js';
import { interrupt, keepGoing, TRIES, withStop } from '../standing-orders.js';
import type { Decker, Game, Task } from '../state.js';
import { beginTask, isUnderWay } from '../tasks.js';
import { transferTime } from '../transfers.js';
import { isInside } from './getting-in.js';
import { GROUPS, intruderAction } from './kinds.js';
import { finishIdlePass } from './passing.js';

/** An operation on the host that the intruder is inside, or on something that it holds. */
interface HostOperation<Target extends Named> extends OperationRule {
  readonly group: Group;
  readonly cost: Cost<Icon>;
  /** Those that the decker has not found are left off the list. */
  targets(host: Host): readonly Target[];
  applies?(decker: Decker, target: Target): boolean;
  closed?(decker: Decker, target: Target, host: Host): string | undefined;
  /** Where the subsystem depends on the target. */
  subsystemFor?(target: Target): Subsystem;
  takes?(icon: Intruder, target: Target, host: Host): string | undefined;
  /** What it costs, besides the tally. */
  readonly risk?: string;
  succeed(icon: Intruder, referee: Referee, target: Target, net: number): void;
}

function hostAction<Target extends Named>(declared: HostOperation<Target>): Action<Game> {
  const { group, cost, targets, applies, closed, subsystemFor, takes, risk, succeed, ...rule } = declared;
  return intruderAction({
    ...rule,
    group,
    targets(icon) {
      const host = hostOf(icon);
      return host && isInside(icon.decker, host) ? targets(host) : [];
    },
    applies: ({ decker, host }, target) =>
      (target.id === host || decker.now.known.assets.includes(target.id)) && (applies?.(decker, target) ?? true),
    closed: (icon, target) => closed?.(icon.decker, target, hostAround(icon)),
    cost,
    roll: (icon, target) =>
      operation(
        icon,
        subsystemFor ? { ...rule, subsystem: subsystemFor(target) } : rule,
        hostAround(icon),
        target.name,
      ),
    perform(icon, { referee, target, attempt }) {
      const { role, decker } = icon;
      const host = hostAround(icon);
      const net = makeOperation(decker, referee, host, attempt);
      if (net === undefined) return;
      if (net > 0) {
        // An Agent may have joined in, and a second Control would put the device back.
        if (decker.now.order?.action === rule.id) interrupt(decker);
        succeed(icon, referee, target, net);
        return;
      }
      tell(decker, referee, EVENTS.operationFailed(icon, host));
      if (role === 'persona' && !sensesIc(decker)) keepGoing(decker, rule.id, target.id, TRIES);
    },
    describe(icon, target) {
      const { role, decker } = icon;
      const host = hostAround(icon);
      const time = takes?.(icon, target, host);
      return {
        takes: role === 'persona' && !sensesIc(decker) ? withStop(decker, time, `up to ${TRIES} tries`) : time,
        risk: compact([tallyRisk(decker, rule, host), risk]).join(' · ') || undefined,
      };
    },
  });
}

function hostAround(icon: Intruder): Host {
  return hostOf(icon) as Host;
}

type Timing<Target extends Named> = Pick<HostOperation<Target>, 'cost' | 'takes' | 'succeed'>;

/** Net successes divide into the base time. */
function timed<Target extends Named>(
  kind: Task['kind'],
  baseTime: (host: Host, target: Target) => number,
): Timing<Target> {
  return {
    cost: COMPLEX,
    takes: (_, target, host) => `up to ${counted(baseTime(host, target), 'turn')}`,
    succeed: (icon, referee, target, net) =>
      beginTask(icon, referee, kind, target, { turns: Math.ceil(baseTime(hostAround(icon), target) / net) }),
  };
}

function transfer<Target extends Named>(
  kind: Task['kind'],
  size: (host: Host, target: Target) => number,
): Timing<Target> {
  return {
    cost: SIMPLE,
    takes: (icon, target, host) => counted(transferTime(icon, size(host, target)).turns, 'turn'),
    succeed: (icon, referee, target) =>
      beginTask(icon, referee, kind, target, transferTime(icon, size(hostAround(icon), target))),
  };
}

function isUnchanged(decker: Decker, kind: Task['kind'], { id }: Named): boolean {
  return !isUnderWay(decker, kind, id) && !decker.now.changes.includes(`${kind}/${id}`);
}

type Thing = Host | File | Device;

function isHost(thing: Thing): thing is Host {
  return 'devices' in thing;
}

function whyUnavailable(decker: Decker, thing: Thing, host: Host): string | undefined {
  if (isHost(thing)) return undefined;
  if (!isFile(thing)) return whyDisabled(decker, thing);
  const store = host.devices.find(({ id }) => id === thing.in);
  return store && whyDisabled(decker, store) && `${store.name} is disabled.`;
}

export const search = hostAction<Host>({
  id: 'search',
  label: 'Search',
  help: "Finds the host's devices, datastores and datastreams, and the hosts on a public grid. Computer against Access, resisted against your Sensors. Net successes divide into the base time.",
  ...OPERATIONS.search,
  group: GROUPS.host,
  targets: (host) => [host],
  applies: (decker, { id }) => !decker.now.known.searched.includes(id) && !isUnderWay(decker, 'search', id),
  ...timed('search', ({ baseTimes }) => baseTimes.search),
});

export const browse = hostAction<Host | Device>({
  id: 'browse',
  label: 'Browse',
  help: "Finds the files in the host's main store, or in a datastore or datastream. Computer against Files, resisted against your Sensors. Net successes divide into the base time.",
  ...OPERATIONS.browse,
  group: GROUPS.host,
  targets: compiled((host: Host) => [host, ...host.devices.filter(holdsData)]),
  applies: (decker, { id }) => !decker.now.known.browsed.includes(id) && !isUnderWay(decker, 'browse', id),
  closed: whyUnavailable,
  ...timed<Host | Device>(
    'browse',
    ({ baseTimes }, store) => (isHost(store) ? undefined : store.browseTime) ?? baseTimes.browse,
  ),
});

const IO_HELP = 'resisted against your Masking. It takes its size over your I/O in turns.';

export const download = hostAction<File>({
  ...OPERATIONS.io,
  id: 'download',
  label: 'Download',
  help: `I/O: Computer against Files, ${IO_HELP}`,
  group: GROUPS.host,
  targets: ({ files }) => files,
  applies: (decker, { id }) => !decker.now.known.read.includes(id) && !isUnderWay(decker, 'download', id),
  closed: whyUnavailable,
  ...transfer('download', (_, { size }: File) => size),
});

export const upload = hostAction<Host | Device>({
  ...OPERATIONS.io,
  id: 'upload',
  label: 'Upload to',
  help: `I/O that plants a file in the host's main store, or in a datastore: Computer against Files, ${IO_HELP}`,
  group: GROUPS.tamper,
  targets: compiled((host: Host) => [host, ...host.devices.filter(takesUploads)]),
  applies: (decker, store) => isUnchanged(decker, 'upload', store),
  closed: whyUnavailable,
  ...transfer<Host | Device>('upload', ({ uploadSize }) => uploadSize),
});

export const loadIcon = hostAction<Host>({
  ...OPERATIONS.loadIcon,
  id: 'load-icon',
  label: 'Load a new icon into',
  help: `I/O that plants an icon: Computer against Control, ${IO_HELP}`,
  group: GROUPS.tamper,
  targets: (host) => [host],
  applies: (decker, host) => isUnchanged(decker, 'load-icon', host),
  ...transfer<Host>('load-icon', ({ uploadSize }) => uploadSize),
});

export const edit = hostAction<Thing>({
  id: 'edit',
  label: 'Edit',
  help: 'An unintended change, such as looping a camera. Programming against Files for a file, or else Control, resisted against your Masking. Net successes divide into the base time, and meanwhile you can only resist.',
  ...OPERATIONS.edit,
  subsystemFor: (thing) => (isFile(thing) ? 'files' : 'control'),
  group: GROUPS.tamper,
  targets: compiled((host: Host) => [...host.files, ...host.devices, host]),
  applies: (decker, thing) => isUnchanged(decker, 'edit', thing),
  closed: whyUnavailable,
  risk: 'No fighting back meanwhile',
  ...timed<Thing>('edit', ({ baseTimes }, thing) => (isHost(thing) ? undefined : thing.editTime) ?? baseTimes.edit),
});

const CONTROL_HELP = 'Decking against Control, resisted against your Masking.';

export const control = hostAction<Device>({
  ...OPERATIONS.control,
  id: 'control',
  label: 'Control',
  help: `Uses a device as it was built to be used. ${CONTROL_HELP}`,
  group: GROUPS.host,
  cost: SIMPLE,
  targets: ({ devices }) => devices,
  closed: whyDisabled,
  takes({ decker }, device) {
    const result = onceOperated(decker, device);
    return result && `→ ${result}`;
  },
  succeed(icon, referee, device) {
    operateDevice(icon.decker, referee, device, { goal: 'control', verb: 'controls' });
    finishIdlePass(icon);
  },
});

export const disable = hostAction<Device>({
  ...OPERATIONS.control,
  id: 'disable',
  label: 'Disable',
  help: `Control that shuts a device, datastore or datastream down. ${CONTROL_HELP}`,
  group: GROUPS.tamper,
  cost: SIMPLE,
  targets: ({ devices }) => devices,
  applies: (decker, device) => !whyDisabled(decker, device),
  risk: 'It cannot be started again',
  succeed(icon, referee, device) {
    disableDevice(icon.decker, referee, device);
    finishIdlePass(icon);
  },
});
