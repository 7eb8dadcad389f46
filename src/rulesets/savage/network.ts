import { compact } from 'es-toolkit';
import type { z } from 'zod';
import { type DeviceKind, deviceFields, stockDevice } from '../../kit/assets.js';
import { fileFields, nodeFields, withId } from '../../kit/scenario-fields.js';
import { compiled } from '../../model/compiled.js';
import { list, name, oneOf, record, reference, text, toggle, typed, wholeNumber } from '../../model/fields.js';
import type { Named } from '../../model/vocabulary.js';
import { HIGHEST_RATING, security } from './ratings.js';

/** Any other kind takes Electronics. */
const SKILLS: Partial<Record<DeviceKind, string>> = {
  camera: 'notice',
  turret: 'shooting',
  vehicle: 'driving',
  drone: 'piloting',
};

/** A bare name is enough. */
const operatorSchema = typed((words) => ({ name: words }), record({ name, toughness: wholeNumber(1, 50).default(5) }));

const deviceSchema = record({
  ...deviceFields,
  skill: reference.optional(),
  disableWith: reference.default('hacking'),
  firewall: wholeNumber(1, 50).optional(),
  /** With a jockey, a drone or vehicle is in Pilot mode. */
  jockey: operatorSchema.optional(),
}).transform((device) => ({ ...stockDevice(device), skill: device.skill ?? SKILLS[device.kind] ?? 'electronics' }));

const fileSchema = record({
  ...fileFields,
  /** In plain sight after the breach, with no need to datamine. */
  listed: toggle.default(false),
}).transform(withId);

export const networkSchema = record({
  ...nodeFields,
  rating: wholeNumber(1, HIGHEST_RATING).default(2),
  firewall: wholeNumber(1, 50).optional(),
  /** How it can be reached from outside. */
  entry: oneOf(['wireless', 'cabled', 'both', 'none']).optional(),
  /** What it projects into the world around it, which wireless plugs show and a cable does not. */
  overlay: text(400).optional(),
  /** Its security is active from the start. */
  alarm: toggle.default(false),
  sysop: operatorSchema.optional(),
  files: list(fileSchema, 100),
  devices: list(deviceSchema, 100),
}).transform(withId);

export type Network = z.output<typeof networkSchema>;
export type Device = Network['devices'][number];
export type File = Network['files'][number];

export const PLUGS = ['wireless', 'cabled'] as const;
export type Plug = (typeof PLUGS)[number];

/** A living person at work in a network, whom an ICE Pick can hurt. */
export interface Operator extends Named {
  readonly toughness: number;
  readonly network: string;
}

export function firewallOf(network: Network): number {
  return network.firewall ?? security(network.rating).firewall;
}

export function admits({ entry }: Network, plug: Plug): boolean {
  return entry === plug || entry === 'both';
}

export function isRemoteControlled({ kind }: Device): boolean {
  return kind === 'drone' || kind === 'vehicle';
}

export function isDevice(asset: File | Device): asset is Device {
  return 'kind' in asset;
}

export function sysopOf({ id, sysop }: Network): Operator | undefined {
  return sysop && { id: `${id}/sysop`, name: sysop.name, toughness: sysop.toughness, network: id };
}

export function jockeyOf({ id, jockey }: Device, network: Network): Operator | undefined {
  return jockey && { id: `${id}/jockey`, name: jockey.name, toughness: jockey.toughness, network: network.id };
}

export const operatorsOf = compiled((network: Network): readonly Operator[] =>
  compact([sysopOf(network), ...network.devices.map((device) => jockeyOf(device, network))]),
);

/** What a run needs to know of all of a scenario's networks. */
export const surveyOf = compiled((networks: readonly Network[]) => ({
  wireless: networks.filter((network) => admits(network, 'wireless')),
  cabled: networks.filter((network) => admits(network, 'cabled')),
  alarmed: networks.filter(({ alarm }) => alarm),
  operators: networks.flatMap(operatorsOf),
}));
