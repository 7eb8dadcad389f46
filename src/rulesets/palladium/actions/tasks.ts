import type { Rule } from '../../../kit/action.js';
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
import { changed } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { listed } from '../../../model/words.js';
import { Attempt } from '../attempt.js';
import type { Node } from '../network.js';
import { nodeAt, seen, whyAbsent } from '../places.js';
import type { Skill } from '../sheet.js';
import type { Jacker } from '../state.js';
import { GROUPS, jackerAction, rolled } from '../turns.js';

type File = Node['files'][number];

/** A skill roll on something in the node where the hacker is. */
function task(jacker: Jacker, rule: Rule, target: Named, offer: OldOffer, skill: Skill = 'hacking'): OldOffer {
  const node = nodeAt(jacker) as Node;
  const offered = rolled(
    jacker,
    new Attempt(jacker, rule, { skill, node, on: target.name }),
    changed(offer, { target, closed: whyAbsent(jacker, node) ?? offer.closed }),
  );
  return changed(offered, {
    perform(referee: Referee): void {
      jacker.now.facing = node.id;
      offered.perform(referee);
    },
  });
}

function filesHere(jacker: Jacker): File[] {
  return nodeAt(jacker)?.files.filter(({ id }) => jacker.now.known.assets.includes(id)) ?? [];
}

function devicesHere(jacker: Jacker): Node['devices'] {
  return nodeAt(jacker)?.devices ?? [];
}

function whyEncrypted({ now }: Jacker, { id, encrypted }: File): string | undefined {
  return encrypted && !now.known.decrypted.includes(id) ? 'It has to be decrypted first.' : undefined;
}

export const search = jackerAction(
  { id: 'search', label: 'Search', help: 'Computer Networks, less the color, turns up any hidden files in this node.' },
  GROUPS.here,
  (jacker, rule) => {
    const { scenario, now } = jacker;
    const node = nodeAt(jacker);
    if (!node || now.known.searched.includes(node.id)) return [];
    const perform = (referee: Referee): void => {
      const found = node.files.filter(({ id }) => !now.known.assets.includes(id));
      now.known.searched.push(node.id);
      now.known.assets.push(...found.map(({ id }) => id));
      if (found.length > 0)
        tell(
          jacker,
          referee,
          `${jacker.sheet.name}'s search turns up ${listed(found.map(({ name }) => name))}.`,
          'good',
        );
      else tell(jacker, referee, 'Nothing is hidden here.');
    };
    return [task(jacker, rule, seen(scenario, node), { perform }, 'networks')];
  },
);

export const decrypt = jackerAction(
  { id: 'decrypt', label: 'Decrypt', help: 'Cryptography with decryption, less the color, opens an encrypted file.' },
  GROUPS.here,
  (jacker, rule) =>
    filesHere(jacker)
      .filter((file) => whyEncrypted(jacker, file))
      .map((file) => {
        const perform = (referee: Referee): void => {
          jacker.now.known.decrypted.push(file.id);
          tell(jacker, referee, `${file.name} is decrypted.`, 'good');
        };
        return task(jacker, rule, file, { perform }, 'cryptography');
      }),
);

function takeFile(jacker: Jacker, referee: Referee, file: File): void {
  const { scenario, now } = jacker;
  downloadFile(jacker, referee, file);
  for (const node of scenario.nodes.filter(({ id }) => file.reveals.includes(id) && !now.known.nodes.includes(id))) {
    now.known.nodes.push(node.id);
    tell(jacker, referee, `It gives the address of ${seen(scenario, node).name}.`, 'good');
  }
  if (file.program) tell(jacker, referee, `It holds ${file.program.name}, a program for the next run.`, 'good');
}

export const download = jackerAction(
  { id: 'download', label: 'Download', help: 'Computer Hacking, less the color, copies a file and lets you read it.' },
  GROUPS.here,
  (jacker, rule) =>
    filesHere(jacker)
      .filter(({ id }) => !jacker.now.known.read.includes(id))
      .map((file) =>
        task(jacker, rule, file, {
          closed: whyEncrypted(jacker, file),
          perform: (referee) => takeFile(jacker, referee, file),
        }),
      ),
);

export const operate = jackerAction(
  { id: 'operate', label: 'Operate', help: 'Computer Hacking, less the color, uses a device that this node controls.' },
  GROUPS.here,
  (jacker, rule) =>
    devicesHere(jacker).map((device) => {
      const result = onceOperated(jacker, device);
      return task(jacker, rule, device, {
        cost: result && `→ ${result}`,
        closed: whyDisabled(jacker, device),
        perform: (referee) => operateDevice(jacker, referee, device),
      });
    }),
);

export const disable = jackerAction(
  { id: 'disable', label: 'Disable', help: 'Computer Hacking, less the color, shuts a device down for the run.' },
  GROUPS.tamper,
  (jacker, rule) =>
    devicesHere(jacker)
      .filter((device) => !whyDisabled(jacker, device))
      .map((device) => task(jacker, rule, device, { perform: (referee) => disableDevice(jacker, referee, device) })),
);

export const edit = jackerAction(
  { id: 'edit', label: 'Edit', help: 'Computer Hacking, less the color, changes a file or reprograms a device.' },
  GROUPS.tamper,
  (jacker, rule) =>
    [...filesHere(jacker), ...devicesHere(jacker)]
      .filter(({ id }) => !jacker.now.edited.includes(id))
      .map((asset) =>
        task(jacker, rule, asset, {
          cost: 'kind' in asset ? `→ ${asset.whenEdited}` : undefined,
          closed: 'kind' in asset ? whyDisabled(jacker, asset) : whyEncrypted(jacker, asset),
          perform(referee: Referee): void {
            jacker.now.edited.push(asset.id);
            tell(jacker, referee, `${jacker.sheet.name} edits ${asset.name}.`, 'good');
            if ('kind' in asset) switchDevice(jacker, referee, asset, asset.whenEdited);
            accomplish(jacker, 'edit', asset.id, referee);
          },
        }),
      ),
);
