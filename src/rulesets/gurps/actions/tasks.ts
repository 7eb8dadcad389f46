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
import { nodeById } from '../../../model/network.js';
import { connectedSystems, hasAccess } from '../access.js';
import { EVENTS } from '../events.js';
import { fightWith, startFight } from '../fights.js';
import { dangersOf } from '../risks.js';
import type { Hacker } from '../state.js';
import type { Asset, System } from '../system.js';
import { ACCESS_WORDS, assetsOf, isDevice } from '../system.js';
import { GROUPS, HACKER_TURN, hackerAction } from '../turns.js';

// A task takes a turn and no roll, and is closed to an account below the access that its target names.

/** What the hacker has seen, on the systems to which they are connected. */
function atHand<Kind extends Asset>(hacker: Hacker, among: (system: System) => readonly Kind[]): Kind[] {
  const assets: Kind[] = [];
  for (const system of connectedSystems(hacker))
    for (const asset of among(system)) if (hacker.now.known.assets.includes(asset.id)) assets.push(asset);
  return assets;
}

function homeOf({ scenario }: Hacker, { id }: Asset): System {
  return nodeById(scenario.nodes, id);
}

function whyLocked(hacker: Hacker, asset: Asset): string | undefined {
  return hasAccess(hacker, homeOf(hacker, asset), asset.access) ? undefined : `It needs ${ACCESS_WORDS[asset.access]}.`;
}

export const download = hackerAction({
  id: 'download',
  label: 'Download',
  help: 'Copies a file that your access covers, and lets you read it.',
  group: GROUPS.tasks,
  targets: (hacker) => atHand(hacker, ({ files }) => files),
  applies: ({ now }, file) => !now.known.read.includes(file.id),
  closed: (hacker, asset) => whyLocked(hacker, asset),
  cost: HACKER_TURN,
  perform: (hacker, { referee, target: file }) => downloadFile(hacker, referee, file),
  describe: (hacker) => dangersOf(hacker),
});

export const operate = hackerAction({
  id: 'operate',
  label: 'Operate',
  help: 'Uses a device that your access covers, as its operators would.',
  group: GROUPS.tasks,
  targets: (hacker) => atHand(hacker, ({ devices }) => devices),
  closed: (hacker, device) => whyLocked(hacker, device) ?? whyDisabled(hacker, device),
  cost: HACKER_TURN,
  perform: (hacker, { referee, target: device }) => operateDevice(hacker, referee, device),
  describe(hacker, device) {
    const result = onceOperated(hacker, device);
    return { takes: result && `→ ${result}`, ...dangersOf(hacker) };
  },
});

export const disable = hackerAction({
  id: 'disable',
  label: 'Disable',
  help: 'Shuts down a device that your access covers, for the rest of the run.',
  group: GROUPS.tamper,
  targets: (hacker) => atHand(hacker, ({ devices }) => devices),
  applies: (hacker, device) => !whyDisabled(hacker, device),
  closed: (hacker, asset) => whyLocked(hacker, asset),
  cost: HACKER_TURN,
  perform: (hacker, { referee, target: device }) => disableDevice(hacker, referee, device),
  describe: (hacker) => dangersOf(hacker),
});

export const edit = hackerAction({
  id: 'edit',
  label: 'Edit',
  help: 'Changes a file, or reprograms a device, that your access covers.',
  group: GROUPS.tamper,
  targets: (hacker) => atHand(hacker, assetsOf),
  applies: ({ now }, asset) => !now.edited.includes(asset.id),
  closed: (hacker, asset) => whyLocked(hacker, asset) ?? (isDevice(asset) ? whyDisabled(hacker, asset) : undefined),
  cost: HACKER_TURN,
  perform(hacker, { referee, target: asset }): void {
    hacker.now.edited.push(asset.id);
    tell(hacker, referee, EVENTS.edited(hacker.sheet, asset));
    if (isDevice(asset)) switchDevice(hacker, referee, asset, asset.whenEdited);
    accomplish(hacker, 'edit', asset.id, referee);
  },
  describe: (hacker, asset) => ({ takes: isDevice(asset) ? `→ ${asset.whenEdited}` : undefined, ...dangersOf(hacker) }),
});

export const overreach = hackerAction({
  id: 'overreach',
  label: 'Rattle the lock on',
  help: 'Tries something above your access. It fails, and the AI, which ignores whatever is usual for an account, gets a fix on you.',
  group: GROUPS.other,
  targets: (hacker) => atHand(hacker, assetsOf),
  applies: (hacker, asset) => whyLocked(hacker, asset) !== undefined && !fightWith(hacker.now, homeOf(hacker, asset)),
  cost: HACKER_TURN,
  perform(hacker, { referee, target: asset }): void {
    tell(hacker, referee, EVENTS.overreached(hacker.sheet, asset));
    startFight(hacker, referee, homeOf(hacker, asset));
  },
  describe: (hacker) => dangersOf(hacker, 'Always fails, and starts combat'),
});
