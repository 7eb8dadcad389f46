import type { Cost } from '../../../kit/action.js';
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
import { EVENTS } from '../events.js';
import { standAt } from '../movement.js';
import type { Node } from '../network.js';
import { nodeAt, whyAbsent } from '../places.js';
import { siteOf } from '../sites.js';
import type { Cyberjacker } from '../state.js';
import { spendAction } from '../turns.js';
import { GROUPS } from './groups.js';
import { learnAddresses } from './moving.js';
import { skillAction } from './skill-action.js';

type File = Node['files'][number];

/** One action of work in the node where the hacker is, which is then the one that they face. */
const WORK_HERE: Cost<Cyberjacker> = {
  closed: (hacker, own) => whyAbsent(hacker, nodeAt(hacker) as Node) ?? own,
  pay(hacker, _referee, perform): void {
    standAt(hacker, hacker.now.at, hacker.now.at);
    spendAction(hacker, hacker.sheet.id);
    perform();
  },
};

function filesHere(hacker: Cyberjacker): File[] {
  return nodeAt(hacker)?.files.filter(({ id }) => hacker.now.known.assets.includes(id)) ?? [];
}

function devicesHere(hacker: Cyberjacker): Node['devices'] {
  return nodeAt(hacker)?.devices ?? [];
}

function whyEncrypted({ now }: Cyberjacker, { id, encrypted }: File): string | undefined {
  return encrypted && !now.known.decrypted.includes(id) ? 'It has to be decrypted first.' : undefined;
}

export const search = skillAction({
  id: 'search',
  label: 'Search',
  help: 'Computer Networks, less the color, turns up any hidden files in this node.',
  group: GROUPS.here,
  cost: WORK_HERE,
  skill: 'networks',
  targets: ({ scenario, now }) => (now.at === undefined ? [] : [siteOf(scenario, now.at)]),
  applies: ({ now }, { id }) => !now.known.searched.includes(id),
  succeed(hacker, referee, { node }): void {
    const { known } = hacker.now;
    const found = node.files.filter(({ id }) => !known.assets.includes(id));
    known.searched.push(node.id);
    for (const { id } of found) known.assets.push(id);
    tell(hacker, referee, EVENTS.searched(hacker.sheet, found));
  },
});

export const decrypt = skillAction({
  id: 'decrypt',
  label: 'Decrypt',
  help: 'Cryptography with decryption, less the color, opens an encrypted file.',
  group: GROUPS.here,
  cost: WORK_HERE,
  skill: 'cryptography',
  targets: filesHere,
  applies: (hacker, file) => whyEncrypted(hacker, file) !== undefined,
  succeed(hacker, referee, file): void {
    hacker.now.known.decrypted.push(file.id);
    tell(hacker, referee, EVENTS.decrypted(file));
  },
});

export const download = skillAction({
  id: 'download',
  label: 'Download',
  help: 'Computer Hacking, less the color, copies a file and lets you read it.',
  group: GROUPS.here,
  cost: WORK_HERE,
  skill: 'hacking',
  targets: filesHere,
  applies: ({ now }, { id }) => !now.known.read.includes(id),
  closed: whyEncrypted,
  succeed(hacker, referee, file): void {
    downloadFile(hacker, referee, file);
    if (file.reveals.length > 0) learnAddresses(hacker, referee, 'It', file.reveals);
    if (file.program) tell(hacker, referee, EVENTS.foundProgram(file.program));
  },
});

export const operate = skillAction({
  id: 'operate',
  label: 'Operate',
  help: 'Computer Hacking, less the color, uses a device that this node controls.',
  group: GROUPS.here,
  cost: WORK_HERE,
  skill: 'hacking',
  targets: devicesHere,
  closed: whyDisabled,
  succeed: operateDevice,
  note(hacker, device) {
    const result = onceOperated(hacker, device);
    return result && `→ ${result}`;
  },
});

export const disable = skillAction({
  id: 'disable',
  label: 'Disable',
  help: 'Computer Hacking, less the color, shuts a device down for the run.',
  group: GROUPS.tamper,
  cost: WORK_HERE,
  skill: 'hacking',
  targets: devicesHere,
  applies: (hacker, device) => !whyDisabled(hacker, device),
  succeed: disableDevice,
});

export const edit = skillAction({
  id: 'edit',
  label: 'Edit',
  help: 'Computer Hacking, less the color, changes a file or reprograms a device.',
  group: GROUPS.tamper,
  cost: WORK_HERE,
  skill: 'hacking',
  targets: (hacker) => [...filesHere(hacker), ...devicesHere(hacker)],
  applies: ({ now }, { id }) => !now.edited.includes(id),
  closed: (hacker, asset) => ('kind' in asset ? whyDisabled(hacker, asset) : whyEncrypted(hacker, asset)),
  succeed(hacker, referee, asset): void {
    hacker.now.edited.push(asset.id);
    tell(hacker, referee, EVENTS.edited(hacker.sheet, asset));
    if ('kind' in asset) switchDevice(hacker, referee, asset, asset.whenEdited);
    accomplish(hacker, 'edit', asset.id, referee);
  },
  note: (_, asset) => ('kind' in asset ? `→ ${asset.whenEdited}` : undefined),
});
