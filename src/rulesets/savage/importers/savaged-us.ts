import { sum } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../../../dice/input-error.js';
import { type Importer, leftOut, looseNumber, partOf, rowsOf } from '../../../kit/importing.js';
import { slug } from '../../../model/words.js';
import type { Trait } from '../trait.js';
import { ATTRIBUTES, imported, rankAt, traitOf } from './character.js';

const names = rowsOf(z.object({ name: z.string() }).transform(({ name }) => name));

const exportFile = z.object({
  name: z.string(),
  wildcard: z.boolean(),
  // A setting can rename its Ranks, so the name serves only where the number is missing.
  rank: z.number().optional(),
  rankName: z.string(),
  toughnessTotalNoArmor: z.number(),
  armorValue: looseNumber,
  benniesMax: z.number().optional(),
  // An attribute's modifier is only in `mod`, and a skill's only in `value`.
  attributes: z.array(z.object({ name: z.string(), dieValue: z.number(), mod: looseNumber })),
  skills: rowsOf(z.object({ name: z.string(), value: z.string() })),
  edges: names,
  hindrances: names,
  abs: rowsOf(z.object({ powers: names })),
});

export const savagedUs: Importer = {
  tool: 'savaged.us',
  recognizes: (data) => 'toughnessTotal' in data || 'attribute_assignments' in data,
  read(data) {
    if (!('toughnessTotal' in data))
      throw new InputError(`the site's own save file holds no totals; use its "Generic JSON" export instead`);
    const file = partOf(exportFile, data);
    const attributes = ATTRIBUTES.map((id) => {
      const attribute = file.attributes.find(({ name }) => slug(name) === id);
      if (!attribute) throw new InputError(`it holds no die for ${id}; export it again`);
      return [id, traitOf(attribute.dieValue, attribute.mod)];
    });
    const skills = file.skills.map(({ name, value }) => ({ name, trait: traitIn(value) }));
    const result = imported({
      name: file.name,
      wildCard: file.wildcard,
      rank: file.rank === undefined ? slug(file.rankName) : rankAt(file.rank),
      toughness: file.toughnessTotalNoArmor,
      armor: file.armorValue,
      bennies: file.benniesMax,
      attributes: Object.fromEntries(attributes),
      skills: skills.flatMap(({ name, trait }) => (trait ? [[name, trait] as const] : [])),
      edges: file.edges,
      hindrances: file.hindrances,
      powers: file.abs.flatMap(({ powers }) => powers),
    });
    const dieless = skills.filter(({ trait }) => !trait).map(({ name }) => name);
    return { ...result, left: [...result.left, ...leftOut('Skills that have no die', dieless)] };
  },
};

/** The site writes each bonus after the last, as in "d12+1+2", and "-" for a skill without a die. */
function traitIn(value: string): Trait | undefined {
  const [, sides, bonuses = ''] = /^d(\d+)((?:[+-]\d+)*)$/.exec(value.replace(/\s/g, '')) ?? [];
  return sides ? traitOf(Number(sides), sum(bonuses.split(/(?=[+-])/).map(Number))) : undefined;
}
