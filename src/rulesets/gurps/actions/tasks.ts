import {
  disableDevice,
  downloadFile,
  onceOperated,
  operateDevice,
  switchDevice,
  whyDisabled,
} from '../../../kit/assets.js';
import { tell } from '../../../kit/character.js';
import { accomplish } from '../../../kit/objectives.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import { changed, gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { ACCESS_WORDS, connectedSystems, hasAccess } from '../access.js';
import { fightWith, startFight } from '../fights.js';
import type { Runner } from '../state.js';
import { type Asset, assetsOf, type System } from '../system.js';
import { GROUPS, runnerAction, turnOf } from '../turns.js';

/** A task takes a turn and no roll, and is closed to an account below the access that its target names. */
function tasks<Kind extends Asset>(
  runner: Runner,
  among: (system: System) => readonly Kind[],
  offer: (asset: Kind) => OldOffer | undefined,
): OldOffer[] {
  return gather(connectedSystems(runner), (system) =>
    gather(among(system), (asset) => {
      const task = runner.now.known.assets.includes(asset.id) && offer(asset);
      if (!task) return [];
      const locked = hasAccess(runner, system, asset.access) ? undefined : `It needs ${ACCESS_WORDS[asset.access]}.`;
      return [turnOf(runner, changed(task, { target: asset, closed: locked ?? task.closed }))];
    }),
  );
}

export const download = runnerAction(
  { id: 'download', label: 'Download', help: 'Copies a file that your access covers, and lets you read it.' },
  GROUPS.tasks,
  (runner) =>
    tasks(
      runner,
      ({ files }) => files,
      (file) =>
        runner.now.known.read.includes(file.id)
          ? undefined
          : { perform: (referee) => downloadFile(runner, referee, file) },
    ),
);

export const operate = runnerAction(
  { id: 'operate', label: 'Operate', help: 'Uses a device that your access covers, as its operators would.' },
  GROUPS.tasks,
  (runner) =>
    tasks(
      runner,
      ({ devices }) => devices,
      (device) => {
        const result = onceOperated(runner, device);
        return {
          cost: result && `→ ${result}`,
          closed: whyDisabled(runner, device),
          perform: (referee) => operateDevice(runner, referee, device),
        };
      },
    ),
);

export const disable = runnerAction(
  { id: 'disable', label: 'Disable', help: 'Shuts down a device that your access covers, for the rest of the run.' },
  GROUPS.tamper,
  (runner) =>
    tasks(
      runner,
      ({ devices }) => devices,
      (device) =>
        whyDisabled(runner, device) ? undefined : { perform: (referee) => disableDevice(runner, referee, device) },
    ),
);

export const edit = runnerAction(
  { id: 'edit', label: 'Edit', help: 'Changes a file, or reprograms a device, that your access covers.' },
  GROUPS.tamper,
  (runner) =>
    tasks(runner, assetsOf, (asset) => {
      const { sheet, now } = runner;
      if (now.edited.includes(asset.id)) return undefined;
      const device = 'kind' in asset ? asset : undefined;
      return {
        cost: device && `→ ${device.whenEdited}`,
        closed: device && whyDisabled(runner, device),
        perform(referee: Referee): void {
          now.edited.push(asset.id);
          tell(runner, referee, `${sheet.name} edits ${asset.name}.`, 'good');
          if (device) switchDevice(runner, referee, device, device.whenEdited);
          accomplish(runner, 'edit', asset.id, referee);
        },
      };
    }),
);

export const overreach = runnerAction(
  {
    id: 'overreach',
    label: 'Rattle the lock on',
    help: 'Tries something above your access. It fails, and the AI, which ignores whatever is usual for an account, gets a fix on you.',
  },
  GROUPS.other,
  (runner) => {
    const { sheet, now } = runner;
    return connectedSystems(runner)
      .filter((system) => !fightWith(now, system))
      .flatMap((system) =>
        assetsOf(system)
          .filter(({ id, access }) => now.known.assets.includes(id) && !hasAccess(runner, system, access))
          .map((asset) =>
            turnOf(runner, {
              target: asset,
              cost: 'fails, and starts combat',
              perform(referee: Referee): void {
                tell(runner, referee, `${sheet.name} tries ${asset.name}, which is unusual for that account.`, 'bad');
                startFight(runner, referee, system);
              },
            }),
          ),
      );
  },
);
