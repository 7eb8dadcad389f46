import type { Cost } from '../../../kit/action.js';
import { downloadFile, whyDisabled } from '../../../kit/assets.js';
import { gather } from '../../../model/quick.js';
import type { Named } from '../../../model/vocabulary.js';
import type { Device, File, Network } from '../network.js';
import { isDevice } from '../network.js';
import { riskOfActing } from '../risks.js';
import { networkOf, openNetworks, type Runner } from '../runner.js';
import { GROUPS, ONE_ACTION, runnerAction, whyNoAction } from '../turns.js';
import type { TaskRule } from './tasks.js';
import { beginTask, tamper, taskAttempt, taskDetails } from './tasks.js';

const DATAMINE: TaskRule = {
  id: 'datamine',
  label: 'Datamine',
  help: 'A Research roll that turns up every file on the network. It takes one round, plus one for each point of Security Rating. A failure costs one round.',
  skill: 'research',
};

export const datamine = runnerAction({
  ...DATAMINE,
  group: GROUPS.data,
  targets: openNetworks,
  applies: (runner, network) => !isMined(runner, network),
  cost: ONE_ACTION,
  roll: (runner, network) => taskAttempt(runner, DATAMINE, network),
  perform: (runner, { referee, target, attempt }) => beginTask(runner, referee, DATAMINE, target, attempt),
  describe(runner, network) {
    const details = taskDetails(runner, DATAMINE, network);
    return { ...details, takes: `${details.takes} → finds its files` };
  },
});

export const download = runnerAction({
  id: 'download',
  label: 'Download',
  help: 'Copies a file that you have found, and lets you read it. One action, no roll.',
  group: GROUPS.data,
  targets: filesInReach,
  applies: (runner, file) => isFound(runner, file) && !runner.now.known.read.includes(file.id),
  cost: ONE_ACTION,
  perform: (runner, { referee, target: file }) => downloadFile(runner, referee, file),
  describe: (runner) => ({ risk: riskOfActing(runner) }),
});

/** One action. What is wrong with the file or device is said first, since recovering would not mend it. */
const TAMPERING: Cost<Runner> = { closed: (runner, own) => own ?? whyNoAction(runner), pay: ONE_ACTION.pay };

const EDIT: TaskRule = {
  id: 'edit',
  label: 'Edit',
  help: 'Changes a file or reprograms a device: a Hacking roll, and one round plus one for each point of Security Rating. A datamined file takes one action and no roll.',
  skill: 'hacking',
};

export const edit = runnerAction({
  ...EDIT,
  group: GROUPS.tamper,
  targets: (runner) => gather(openNetworks(runner), ({ files, devices }): (File | Device)[] => [...files, ...devices]),
  applies: (runner, asset) => (isDevice(asset) || isFound(runner, asset)) && !isTampered(runner, asset, 'edit'),
  closed: (runner, asset) => (isDevice(asset) ? whyDisabled(runner, asset) : undefined),
  cost: TAMPERING,
  roll: (runner, asset) => (isMinedFile(runner, asset) ? undefined : taskAttempt(runner, EDIT, asset)),
  perform(runner, { referee, target: asset, attempt }): void {
    if (attempt) beginTask(runner, referee, EDIT, asset, attempt);
    else tamper(runner, referee, asset, 'edit');
  },
  describe(runner, asset) {
    if (isMinedFile(runner, asset)) return { risk: riskOfActing(runner) };
    const details = taskDetails(runner, EDIT, asset);
    return isDevice(asset) ? { ...details, takes: `${details.takes} → ${asset.whenEdited}` } : details;
  },
});

export const replace = runnerAction({
  id: 'replace',
  label: 'Replace',
  help: 'Swaps a datamined file for one of your own. One action, no roll.',
  group: GROUPS.tamper,
  targets: filesInReach,
  applies: (runner, file) => isFound(runner, file) && !isTampered(runner, file, 'replace'),
  closed: (runner, file) => (isMinedFile(runner, file) ? undefined : `Datamine ${networkOf(runner, file).name} first.`),
  cost: TAMPERING,
  perform: (runner, { referee, target: file }) => tamper(runner, referee, file, 'replace'),
  describe: (runner) => ({ risk: riskOfActing(runner) }),
});

function filesInReach(runner: Runner): File[] {
  return gather(openNetworks(runner), ({ files }) => files);
}

function isFound({ now }: Runner, { id }: File): boolean {
  return now.known.assets.includes(id);
}

function isMined({ now }: Runner, { id }: Network): boolean {
  return now.known.mined.includes(id);
}

function isMinedFile(runner: Runner, asset: File | Device): boolean {
  return !isDevice(asset) && isMined(runner, networkOf(runner, asset));
}

function isTampered({ now }: Runner, { id }: Named, how: 'edit' | 'replace'): boolean {
  return now.tampered.some((change) => change.asset === id && change.how === how);
}
