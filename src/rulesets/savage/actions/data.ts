import type { Rule } from '../../../kit/action.js';
import { downloadFile, whyDisabled } from '../../../kit/assets.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import { changed, gather } from '../../../model/quick.js';
import type { Named } from '../../../model/vocabulary.js';
import type { File, Network } from '../network.js';
import { openNetworks, type Runner } from '../runner.js';
import { GROUPS, regular, runnerAction } from '../turns.js';
import { longTask, tamper } from './tasks.js';

export const datamine = runnerAction(
  {
    id: 'datamine',
    label: 'Datamine',
    help: 'A Research roll that turns up every file on the network. It takes one round, plus one for each point of Security Rating. A failure costs one round.',
  },
  GROUPS.data,
  (runner, rule) =>
    openNetworks(runner)
      .filter(({ id }) => !runner.now.known.mined.includes(id))
      .map((network) => longTask(runner, rule, { action: 'datamine', skill: 'research', network, target: network })),
);

export const download = runnerAction(
  {
    id: 'download',
    label: 'Download',
    help: 'Copies a file that you have found, and lets you read it. One action, no roll.',
  },
  GROUPS.data,
  (runner) => {
    const { now } = runner;
    const unread = openNetworks(runner)
      .flatMap((network) => foundFiles(runner, network))
      .filter(({ id }) => !now.known.read.includes(id));
    return unread.map((file) =>
      regular(runner, { target: file, perform: (referee) => downloadFile(runner, referee, file) }),
    );
  },
);

export const edit = runnerAction(
  {
    id: 'edit',
    label: 'Edit',
    help: 'Changes a file or reprograms a device: a Hacking roll, and one round plus one for each point of Security Rating. A datamined file takes one action and no roll.',
  },
  GROUPS.tamper,
  (runner, rule) =>
    gather(openNetworks(runner), (network) => [
      ...untouched(runner, foundFiles(runner, network), 'edit').map((file) =>
        isMined(runner, network) ? atOnce(runner, file, 'edit') : slowEdit(runner, rule, network, file),
      ),
      ...untouched(runner, network.devices, 'edit').map((device) => {
        const offer = slowEdit(runner, rule, network, device);
        return changed(offer, {
          cost: `${offer.cost} → ${device.whenEdited}`,
          closed: whyDisabled(runner, device) ?? offer.closed,
        });
      }),
    ]),
);

export const replace = runnerAction(
  { id: 'replace', label: 'Replace', help: 'Swaps a datamined file for one of your own. One action, no roll.' },
  GROUPS.tamper,
  (runner) =>
    gather(openNetworks(runner), (network) =>
      untouched(runner, foundFiles(runner, network), 'replace').map((file) => {
        const offer = atOnce(runner, file, 'replace');
        return isMined(runner, network) ? offer : changed(offer, { closed: `Datamine ${network.name} first.` });
      }),
    ),
);

function slowEdit(runner: Runner, rule: Rule, network: Network, target: Named): OldOffer {
  return longTask(runner, rule, { action: 'edit', skill: 'hacking', network, target });
}

function atOnce(runner: Runner, file: File, how: 'edit' | 'replace'): OldOffer {
  return regular(runner, { target: file, perform: (referee) => tamper(runner, referee, file, how) });
}

function isMined({ now }: Runner, network: Network): boolean {
  return now.known.mined.includes(network.id);
}

function foundFiles({ now }: Runner, { files }: Network): File[] {
  return files.filter(({ id }) => now.known.assets.includes(id));
}

function untouched<Asset extends Named>({ now }: Runner, assets: readonly Asset[], how: 'edit' | 'replace'): Asset[] {
  return assets.filter(({ id }) => !now.tampered.some((change) => change.asset === id && change.how === how));
}
