import type { z } from 'zod';
import { act, events, good } from '../model/events.js';
import { oneOf, text } from '../model/fields.js';
import { changesTheRun } from '../model/finds.js';
import type { Referee } from '../model/referee.js';
import type { Asset, DataFile, Device } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { addOnce, byId, type Named } from '../model/vocabulary.js';
import { type Character, tell } from './character.js';
import { deviceScenes } from './device-scenes.js';
import { isRead } from './finds.js';
import { confideFile } from './notes.js';
import { accomplish } from './objectives.js';
import { isOnThePlan } from './plan.js';
import { assetFields, withId } from './scenario-fields.js';

// What files and devices do once a hacker has them. How hard that is, each rule set says for itself.

export interface States {
  readonly state: string;
  /** Absent where operating changes nothing, as when looking through a camera. */
  readonly whenOperated?: string;
  readonly whenEdited: string;
}

export type Switchable = Device & States;

const KINDS = {
  machine: { state: 'running', whenOperated: 'stopped', whenEdited: 'reprogrammed' },
  door: { state: 'locked', whenOperated: 'open', whenEdited: 'keyed to the crew' },
  camera: { state: 'recording', whenEdited: 'looped' },
  elevator: { state: 'locked out', whenOperated: 'running', whenEdited: 'keyed to the crew' },
  comms: { state: 'online', whenOperated: 'jammed', whenEdited: 'spoofed' },
  turret: { state: 'armed', whenOperated: 'covering the crew', whenEdited: 'blind to the crew' },
  vehicle: { state: 'parked', whenOperated: 'moving', whenEdited: 'rerouted' },
  drone: { state: 'patrolling', whenOperated: 'following orders', whenEdited: 'rerouted' },
  datastore: { state: 'online', whenEdited: 'defaced' },
  datastream: { state: 'flowing', whenOperated: 'reset', whenEdited: 'at half speed' },
} satisfies Record<string, States>;

export type DeviceKind = keyof typeof KINDS;

export const DEVICE_KINDS = Object.keys(KINDS) as DeviceKind[];

export const deviceFields = {
  ...assetFields,
  kind: oneOf(DEVICE_KINDS).default('machine'),
  state: text(40).optional(),
  whenOperated: text(40).optional(),
  whenEdited: text(40).optional(),
};

/** Fills in the states that go with the device's kind. */
export function stockDevice<Given extends z.output<z.ZodObject<typeof deviceFields>>>(
  device: Given,
): Omit<Given, keyof States> & Named & States {
  const stock: States = KINDS[device.kind];
  return {
    ...withId(device),
    state: device.state ?? stock.state,
    whenOperated: device.whenOperated ?? stock.whenOperated,
    whenEdited: device.whenEdited ?? stock.whenEdited,
  };
}

const TAKING = [
  'The last block comes down the line.',
  'The copy checks out.',
  'It unpacks, page after page.',
  'The bar creeps to the end.',
];

const EVENTS = events({
  used: (sheet: Named, verb: string, asset: Asset) => ({
    ...act(sheet.id, sheet, `${verb} ${asset.name}.`, 'good'),
    quote: asset.private ? undefined : asset.text,
    ...(!('kind' in asset) && { scenes: TAKING }),
  }),
  switched: (world: World, device: Device, from: string, to: string) => ({
    ...good(`${device.name} is now ${to}.`),
    scenes: from === to ? undefined : deviceScenes(device.kind, to),
    ...(!letsPass(device, from) && opensTheWay(world, device, to) && { highlight: 'door' as const }),
  }),
});

export const DISABLED = 'disabled';

export function letsPass({ whenOperated, whenEdited }: Device, state: string): boolean {
  return state === whenOperated || state === whenEdited || state === DISABLED;
}

/** Off the plan no rule says what a device keeps out, so only the plainest cases count. */
function opensTheWay(world: World, device: Device, to: string): boolean {
  if (isOnThePlan(world, device.id)) return letsPass(device, to);
  return device.kind === 'door' ? to === 'open' : device.kind === 'camera' && (to === 'looped' || to === DISABLED);
}

export function deviceState({ state }: World, device: string): string {
  return byId(state.devices, device).state;
}

export function whyDisabled(world: World, { id }: Device): string | undefined {
  return deviceState(world, id) === DISABLED ? 'It is disabled.' : undefined;
}

/** Operating a device a second time puts it back. */
export function onceOperated(world: World, device: Switchable): string | undefined {
  return deviceState(world, device.id) === device.whenOperated ? device.state : device.whenOperated;
}

/** `goal` is the kind of objective that it finishes, and `verb` follows the hacker's name. */
export interface Wording {
  readonly goal: string;
  readonly verb: string;
}

export function downloadFile(
  hacker: Character,
  referee: Referee,
  file: DataFile,
  { goal, verb }: Wording = { goal: 'download', verb: 'downloads' },
): void {
  const { state } = hacker;
  if (changesTheRun(file) && !isRead(state, file.id)) state.finds = [...(state.finds ?? []), file.id];
  addOnce(hacker.now.known.read, file.id);
  tell(hacker, referee, EVENTS.used(hacker.sheet, verb, file));
  if (file.private) confideFile(state, referee, hacker.sheet.id, file);
  accomplish(hacker, goal, file.id, referee);
}

export function operateDevice(
  hacker: Character,
  referee: Referee,
  device: Switchable,
  { goal, verb }: Wording = { goal: 'operate', verb: 'operates' },
): void {
  const result = onceOperated(hacker, device);
  addOnce(hacker.now.known.read, device.id);
  tell(hacker, referee, EVENTS.used(hacker.sheet, verb, device));
  if (result) switchDevice(hacker, referee, device, result);
  accomplish(hacker, goal, device.id, referee);
}

export function disableDevice(world: World, referee: Referee, device: Device): void {
  switchDevice(world, referee, device, DISABLED);
  accomplish(world, 'disable', device.id, referee);
}

/** Every hacker who knows of the device sees it change, and so does the crew. */
export function switchDevice(world: World, referee: Referee, device: Device, to: string): void {
  const { state } = world;
  const now = byId(state.devices, device.id);
  const switched = EVENTS.switched(world, device, now.state, to);
  now.state = to;
  const aware = state.hackers.filter(({ known }) => known.assets.includes(device.id)).map(({ id }) => id);
  referee.tell(switched, state.heist && isOnThePlan(world, device.id) ? 'everyone' : aware);
}
