import { isPlainObject, sum, uniq } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../../../dice/input-error.js';
import { type Importer, leftOut, partOf } from '../../../kit/importing.js';
import { imported, type Skill } from './character.js';
import { CHARACTERISTICS, SKILLS, TALENTS } from './oggdude-keys.js';

/** An element with no children is read as empty text. */
function element<Value>(children: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess((given) => given || {}, children).prefault({});
}

/** The children of one name, of which there may be none or one. */
function each<Row>(tag: string, row: z.ZodType<Row>): z.ZodType<Row[]> {
  const rows = z.preprocess((given) => [given || []].flat(), z.array(row)).default([]);
  return element(z.object({ [tag]: rows })).transform((parent) => parent[tag] ?? []);
}

const words = z.string().default('');
/** OggDude stores no total, only how much of a number came from each source. */
const ledger = element(z.record(z.string(), z.coerce.number().int()));
const talents = each(
  'CharTalent',
  z.object({ Key: words, Purchased: words, Ranks: z.coerce.number().int().min(0).max(100).default(1) }),
);
const named = z.object({ Name: words });
const power = named.extend({ ForceAbilities: each('CharForceAbility', z.object({ Purchased: words })) });

const person = z.object({
  Characteristics: each('CharCharacteristic', z.object({ Key: words, Rank: ledger })),
  Skills: each('CharSkill', z.object({ Key: words, Rank: ledger, CharKeyOverride: words })),
  Attributes: element(z.object({ WoundThreshold: ledger, StrainThreshold: ledger })),
  Gear: each('CharGear', z.object({ ItemKey: words, Rename: words })),
});

const character = person
  .extend({
    Description: element(z.object({ CharName: words })),
    Specializations: each('CharSpecialization', z.object({ Talents: talents })),
    ForcePowers: each('CharForcePower', power),
    SigAbilities: each('CharSigAbility', named),
  })
  .transform(({ Description, Specializations, ForcePowers, SigAbilities, ...rest }) => ({
    ...rest,
    Name: Description.CharName,
    Type: 'Character',
    // The file lists every tree whole, and every Force power.
    Talents: Specializations.flatMap(({ Talents }) => Talents).filter(isPurchased),
    Abilities: [...ForcePowers.filter(({ ForceAbilities }) => ForceAbilities.some(isPurchased)), ...SigAbilities],
    Items: [],
  }));

/** From OggDude's GM Tools. */
const adversary = person.extend({
  Name: words,
  Type: words,
  Talents: talents,
  Abilities: each('AdvAbility', named),
  Items: each('AdvItem', named),
});

const SOURCES = 'Starting Species Career Purchased Talent Char Obligation Duty Item Attach Cyber'
  .split(' ')
  .map((source) => `${source}Ranks`);
/** How many of the purchased ranks cost extra, and so no ranks of its own. */
const PRICED_HIGHER = 'NonCareerRanks';

export const oggDude: Importer = {
  tool: "OggDude's generator",
  recognizes: ({ Character, Adversary, CharVehicle, Vehicle }) => {
    const root = Character ?? Adversary ?? CharVehicle ?? Vehicle;
    return isPlainObject(root) && ('Key' in root || 'Characteristics' in root);
  },
  read({ Character, Adversary }) {
    if (!Character && !Adversary) throw new InputError('it holds a vehicle, and no character; export a character');
    const file = Character ? partOf(character, Character) : partOf(adversary, Adversary);
    if (file.Characteristics.length === 0) throw new InputError('it holds no characteristics; export it again');
    const { WoundThreshold, StrainThreshold } = file.Attributes;
    const result = imported({
      name: file.Name,
      kind: file.Type.toLowerCase(),
      characteristics: new Map(
        file.Characteristics.map(({ Key, Rank }) => [CHARACTERISTICS.get(Key) ?? Key, total(Rank)]),
      ),
      wounds: total(WoundThreshold),
      strain: total(StrainThreshold),
      skills: skillsOf(file.Skills),
      talents: file.Talents.flatMap(({ Key, Ranks }) => Array<string>(Ranks || 1).fill(TALENTS.get(Key) ?? Key)),
      abilities: [...file.Abilities, ...file.Items].flatMap(({ Name }) => Name || []),
      modifiers: [],
    });
    const ledgers = [
      WoundThreshold,
      StrainThreshold,
      ...[...file.Characteristics, ...file.Skills].map(({ Rank }) => Rank),
    ];
    const unknown = ledgers.flatMap(Object.keys).filter((source) => ![...SOURCES, PRICED_HIGHER].includes(source));
    return {
      ...result,
      filled: [
        ...result.filled,
        ...(file.Type === 'Minion' ? ['This is one minion, with no ranks from a group.'] : []),
      ],
      left: [
        ...result.left,
        ...leftOut(
          'Any dice from gear',
          file.Gear.flatMap(({ ItemKey, Rename }) => Rename || ItemKey || []),
        ),
        ...leftOut('Sources of ranks that were not understood', unknown),
      ],
    };
  },
};

function isPurchased({ Purchased }: { readonly Purchased: string }): boolean {
  return Purchased === 'true';
}

function total(ranks: Readonly<Record<string, number>>): number {
  return sum(SOURCES.map((source) => ranks[source] ?? 0));
}

/** An adversary lists only the skills that it is trained in. */
function skillsOf(listed: z.output<typeof person>['Skills']): Skill[] {
  const byKey = new Map(listed.map((skill) => [skill.Key, skill]));
  return uniq([...byKey.keys(), ...SKILLS.keys()]).map((key) => {
    const { Rank = {}, CharKeyOverride = '' } = byKey.get(key) ?? {};
    const { name = key, characteristic } = SKILLS.get(key) ?? {};
    return { name, characteristic: CHARACTERISTICS.get(CharKeyOverride) ?? characteristic, ranks: total(Rank) };
  });
}
