import { compact } from 'es-toolkit';
import type { z } from 'zod';
import { type DeviceKind, deviceFields, stockDevice } from '../../kit/assets.js';
import { CatalogSection } from '../../kit/catalog-section.js';
import { fileFields, nodeFields, withId } from '../../kit/scenario-fields.js';
import { compiled } from '../../model/compiled.js';
import { list, name, oneOf, record, reference, text, toggle, typed, wholeNumber } from '../../model/fields.js';
import type { Named } from '../../model/vocabulary.js';
import { HIGHEST_RATING, type SecurityRating, security } from './ratings.js';
import { traitSchema } from './trait.js';

/** Any other kind takes Electronics. */
const SKILLS: Partial<Record<DeviceKind, string>> = {
  camera: 'notice',
  turret: 'shooting',
  vehicle: 'driving',
  drone: 'piloting',
};

export function usualSkill(kind: DeviceKind): string {
  return SKILLS[kind] ?? 'electronics';
}

/** A bare name is enough. */
const operatorSchema = typed((words) => ({ name: words }), record({ name, toughness: wholeNumber(1, 50).default(5) }));

const deviceSchema = record({
  ...deviceFields,
  skill: reference.optional(),
  disableWith: reference.default('hacking'),
  firewall: wholeNumber(1, 50).optional(),
  /** With a jockey, a drone or vehicle is in Pilot mode. */
  jockey: operatorSchema.optional(),
}).transform((device) => ({ ...stockDevice(device), skill: device.skill ?? usualSkill(device.kind) }));

const fileSchema = record({
  ...fileFields,
  /** In plain sight after the breach, with no need to datamine. */
  listed: toggle.default(false),
}).transform(withId);

/** The sides of an attack's two damage dice. */
const ATTACKS = { none: undefined, '2d4': 4, '2d6': 6, '2d8': 8, '2d10': 10, '2d12': 12 };

/** Each number that is left out is the Rating's. */
export const NETWORKS = new CatalogSection('networks', 'rating', {
  rating: wholeNumber(1, HIGHEST_RATING).default(2),
  firewall: wholeNumber(1, 50).optional(),
  penalty: wholeNumber(-20, 0).optional(),
  securityDie: traitSchema.optional(),
  wildDie: toggle.optional(),
  attack: oneOf(Object.keys(ATTACKS) as (keyof typeof ATTACKS)[]).optional(),
  lethal: toggle.optional(),
  /** Its security is active from the start. */
  alarm: toggle.default(false),
  sysop: operatorSchema.optional(),
});

export const networkSchema = record({
  ...nodeFields,
  ...NETWORKS.fields,
  /** How it can be reached from outside. */
  entry: oneOf(['wireless', 'cabled', 'both', 'none']).optional(),
  /** What it projects into the world around it, which wireless plugs show and a cable does not. */
  overlay: text(400).optional(),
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

/** Its Rating's row of the table, with any numbers of its own. */
export const securityOf = compiled((network: Network): SecurityRating => {
  const { rating, penalty, securityDie, wildDie, attack, lethal } = network;
  const row = security(rating);
  const sides = attack ? ATTACKS[attack] : row.damage?.sides;
  return {
    rating,
    penalty: penalty ?? row.penalty,
    firewall: firewallOf(network),
    skill: securityDie ?? row.skill,
    wild: wildDie ?? row.wild,
    damage: sides === undefined ? undefined : { sides, lethal: lethal ?? row.damage?.lethal ?? false },
  };
});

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
