import type { Doing, Rule } from '../../../kit/action.js';
import { disableDevice, onceOperated, operateDevice, whyDisabled } from '../../../kit/assets.js';
import { tell } from '../../../kit/character.js';
import { accomplish } from '../../../kit/objectives.js';
import { gather } from '../../../model/quick.js';
import { titled } from '../../../model/words.js';
import type { TraitAttempt } from '../attempt.js';
import { skillAttempt } from '../attempt.js';
import { SKILLWIRE, strengthOf } from '../breakers.js';
import { TAKEN_OVER } from '../decking/scene.js';
import { dropFromScene } from '../decking/target-harm.js';
import { EVENTS } from '../events.js';
import { type Device, firewallOf, isRemoteControlled, jockeyOf } from '../network.js';
import { riskOfManipulating } from '../risks.js';
import { networkOf, openNetworks, operatorCondition, type Runner } from '../runner.js';
import { isTrained } from '../sheet.js';
import { succeeded } from '../trait.js';
import { GROUPS, ONE_ACTION, runnerAction } from '../turns.js';
import { manipulate } from './manipulation.js';

export function devicesInReach(runner: Runner): Device[] {
  return gather(openNetworks(runner), ({ devices }) => devices);
}

function manipulates(runner: Runner, { referee, target, attempt }: Doing<Device, TraitAttempt>): boolean {
  return succeeded(manipulate(runner, referee, attempt, networkOf(runner, target)));
}

function riskAt(runner: Runner, device: Device): string | undefined {
  return riskOfManipulating(runner, networkOf(runner, device));
}

const OPERATE: Rule = {
  id: 'operate',
  label: 'Operate',
  help: 'Uses a device, with the skill that it calls for. You must have that skill, and a drone must be on your VCI.',
};

export const operate = runnerAction({
  ...OPERATE,
  group: GROUPS.devices,
  targets: devicesInReach,
  closed: (runner, device) => whyDisabled(runner, device) ?? whyInoperable(runner, device),
  cost: ONE_ACTION,
  roll(runner, device) {
    const { skill, name } = device;
    const modifiers = [{ label: SKILLWIRE.label, value: strengthOf(runner.now, SKILLWIRE, skill) }];
    return skillAttempt(runner, OPERATE, { skill, on: name, network: networkOf(runner, device), modifiers });
  },
  perform(runner, doing): void {
    if (manipulates(runner, doing)) operateDevice(runner, doing.referee, doing.target);
  },
  describe(runner, device) {
    const result = onceOperated(runner, device);
    return {
      takes: result ? `${titled(device.skill)} → ${result}` : titled(device.skill),
      risk: riskAt(runner, device),
    };
  },
});

function whyInoperable(runner: Runner, device: Device): string | undefined {
  if (!isTrained(runner.sheet, device.skill)) return `It needs the ${titled(device.skill)} skill.`;
  if (device.kind === 'drone' && !runner.now.vci.includes(device.id)) return 'A drone has to be taken over first.';
  return undefined;
}

const DISABLE: Rule = {
  id: 'disable',
  label: 'Disable',
  help: 'Shuts a device down for the rest of the run. It takes Hacking, unless the GM has named another skill.',
};

export const disable = runnerAction({
  ...DISABLE,
  group: GROUPS.devices,
  targets: devicesInReach,
  applies: (runner, device) => !whyDisabled(runner, device),
  cost: ONE_ACTION,
  roll: (runner, device) =>
    skillAttempt(runner, DISABLE, { skill: device.disableWith, on: device.name, network: networkOf(runner, device) }),
  perform(runner, doing): void {
    if (!manipulates(runner, doing)) return;
    const { referee, target: device } = doing;
    disableDevice(runner, referee, device);
    dropFromScene(runner, referee, device.id, 'is disabled');
  },
  describe: (runner, device) => ({
    takes: titled(device.disableWith),
    risk: riskAt(runner, device),
  }),
});

const ADD_TO_VCI: Rule = {
  id: 'add-to-vci',
  label: 'Take over',
  help: "Adds a drone or vehicle to your VCI, with Hacking against its Firewall. If a jockey is piloting it, they must be Shaken or down first. From then on, your game's drone rules apply.",
};

export const addToVci = runnerAction({
  ...ADD_TO_VCI,
  group: GROUPS.devices,
  targets: devicesInReach,
  applies: ({ now }, device) => isRemoteControlled(device) && !now.vci.includes(device.id),
  closed: (runner, device) => whyDisabled(runner, device) ?? whyOutOfReach(runner, device),
  cost: ONE_ACTION,
  roll(runner, device) {
    const network = networkOf(runner, device);
    const firewall = device.firewall ?? firewallOf(network);
    return skillAttempt(runner, ADD_TO_VCI, { skill: 'hacking', on: device.name, network, firewall });
  },
  perform(runner, doing): void {
    if (!manipulates(runner, doing)) return;
    const { referee, target: device } = doing;
    runner.now.vci.push(device.id);
    tell(runner, referee, EVENTS.tookOver(runner.sheet, device));
    accomplish(runner, 'add-to-vci', device.id, referee);
    dropFromScene(runner, referee, device.id, TAKEN_OVER);
  },
  describe: (runner, device) => ({ takes: 'Hacking', risk: riskAt(runner, device) }),
});

function whyOutOfReach(runner: Runner, device: Device): string | undefined {
  if (!runner.sheet.vci) return 'It needs a vehicle control interface (VCI).';
  const jockey = jockeyOf(device, networkOf(runner, device));
  const piloted = jockey && operatorCondition(runner, jockey) === 'alert';
  return piloted ? `${jockey.name} is piloting it, and has to be Shaken first.` : undefined;
}
