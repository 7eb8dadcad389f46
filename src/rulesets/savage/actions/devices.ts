import { disableDevice, onceOperated, operateDevice, whyDisabled } from '../../../kit/assets.js';
import { tell } from '../../../kit/character.js';
import { accomplish } from '../../../kit/objectives.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import { gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { byId } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import { Attempt } from '../attempt.js';
import { SKILLWIRE, strengthOf } from '../breakers.js';
import { dropFromScene } from '../decking/scene.js';
import { type Device, firewallOf, isRemoteControlled, jockeyOf, type Network } from '../network.js';
import { openNetworks, type Runner } from '../runner.js';
import { isTrained } from '../sheet.js';
import { succeeded } from '../trait.js';
import { GROUPS, regular, runnerAction } from '../turns.js';

function eachDevice(runner: Runner, offer: (device: Device, network: Network) => OldOffer | undefined): OldOffer[] {
  const offers = gather(openNetworks(runner), (network) => network.devices.map((device) => offer(device, network)));
  return offers.filter((made) => made !== undefined).map((made) => regular(runner, made));
}

export const operate = runnerAction(
  {
    id: 'operate',
    label: 'Operate',
    help: 'Uses a device, with the skill that it calls for. You must have that skill, and a drone must be on your VCI.',
  },
  GROUPS.devices,
  (runner, rule) =>
    eachDevice(runner, (device, network) => {
      const { now } = runner;
      const modifiers = [{ label: SKILLWIRE.label, value: strengthOf(now, SKILLWIRE, device.skill) }];
      const attempt = new Attempt(runner, rule, { skill: device.skill, on: device.name, network, modifiers });
      const result = onceOperated(runner, device);
      return {
        target: device,
        cost: result ? `${attempt.skill} → ${result}` : attempt.skill,
        closed: whyDisabled(runner, device) ?? whyInoperable(runner, device),
        headline: attempt.headline,
        perform(referee: Referee): void {
          if (succeeded(attempt.manipulate(referee, network))) operateDevice(runner, referee, device);
        },
      };
    }),
);

function whyInoperable(runner: Runner, device: Device): string | undefined {
  if (!isTrained(runner.sheet, device.skill)) return `It needs the ${titled(device.skill)} skill.`;
  if (device.kind === 'drone' && !runner.now.vci.includes(device.id))
    return 'A drone has to be added to your VCI first.';
  return undefined;
}

export const disable = runnerAction(
  {
    id: 'disable',
    label: 'Disable',
    help: 'Shuts a device down for the rest of the run. It takes Hacking, unless the GM has named another skill.',
  },
  GROUPS.devices,
  (runner, rule) =>
    eachDevice(runner, (device, network) => {
      if (whyDisabled(runner, device)) return undefined;
      const attempt = new Attempt(runner, rule, { skill: device.disableWith, on: device.name, network });
      return {
        target: device,
        cost: attempt.skill,
        headline: attempt.headline,
        perform(referee: Referee): void {
          if (!succeeded(attempt.manipulate(referee, network))) return;
          disableDevice(runner, referee, device);
          dropFromScene(runner, referee, device.id, 'is disabled');
        },
      };
    }),
);

export const addToVci = runnerAction(
  {
    id: 'add-to-vci',
    label: 'Take over',
    help: "Adds a drone or vehicle to your VCI, with Hacking against its Firewall. If a jockey is piloting it, they must be Shaken or down first. From then on, your game's drone rules apply.",
  },
  GROUPS.devices,
  (runner, rule) =>
    eachDevice(runner, (device, network) => {
      const { sheet, now } = runner;
      if (!isRemoteControlled(device) || now.vci.includes(device.id)) return undefined;
      const firewall = device.firewall ?? firewallOf(network);
      const attempt = new Attempt(runner, rule, { skill: 'hacking', on: device.name, network, firewall });
      return {
        target: device,
        cost: attempt.skill,
        closed: whyDisabled(runner, device) ?? whyOutOfReach(runner, device),
        headline: attempt.headline,
        perform(referee: Referee): void {
          if (!succeeded(attempt.manipulate(referee, network))) return;
          now.vci.push(device.id);
          tell(runner, referee, `${device.name} now answers to ${sheet.name}'s VCI.`, 'good');
          accomplish(runner, 'add-to-vci', device.id, referee);
          dropFromScene(runner, referee, device.id, 'has changed sides');
        },
      };
    }),
);

function whyOutOfReach(runner: Runner, device: Device): string | undefined {
  if (!runner.sheet.vci) return 'It needs a VCI.';
  const jockey = jockeyOf(device);
  const piloted = jockey && byId(runner.state.operators, jockey.id).condition === 'alert';
  return piloted ? `${jockey.name} is piloting it, and has to be Shaken first.` : undefined;
}
