import { COUNTED_TALENTS, SLICING_TALENTS } from './talents.js';

// A character's file names things by their keys in OggDude's data set, which it does not hold.

const table = (names: Record<string, string>): ReadonlyMap<string, string> => new Map(Object.entries(names));

export const TALENTS = table({ ...SLICING_TALENTS, ...COUNTED_TALENTS });

export const CHARACTERISTICS = table({
  BR: 'Brawn',
  AG: 'Agility',
  INT: 'Intellect',
  CUN: 'Cunning',
  WIL: 'Willpower',
  PR: 'Presence',
});

const SKILLS_BY_CHARACTERISTIC = {
  Brawn: { ATHL: 'Athletics', BRAWL: 'Brawl', LTSABER: 'Lightsaber', MELEE: 'Melee', RESIL: 'Resilience' },
  Agility: {
    COORD: 'Coordination',
    GUNN: 'Gunnery',
    PILOTPL: 'Piloting (Planetary)',
    PILOTSP: 'Piloting (Space)',
    RANGHVY: 'Ranged (Heavy)',
    RANGLT: 'Ranged (Light)',
    STEAL: 'Stealth',
  },
  Intellect: {
    ASTRO: 'Astrogation',
    COMP: 'Computers',
    CORE: 'Core Worlds',
    EDU: 'Education',
    LORE: 'Lore',
    MECH: 'Mechanics',
    MED: 'Medicine',
    OUT: 'Outer Rim',
    UND: 'Underworld',
    WARF: 'Warfare',
    XEN: 'Xenology',
  },
  Cunning: { DECEP: 'Deception', PERC: 'Perception', SKUL: 'Skulduggery', SURV: 'Survival', SW: 'Streetwise' },
  Willpower: { COERC: 'Coercion', DISC: 'Discipline', VIGIL: 'Vigilance' },
  Presence: { CHARM: 'Charm', COOL: 'Cool', LEAD: 'Leadership', NEG: 'Negotiation' },
};

export const SKILLS: ReadonlyMap<string, { readonly name: string; readonly characteristic: string }> = new Map(
  Object.entries(SKILLS_BY_CHARACTERISTIC).flatMap(([characteristic, skills]) =>
    Object.entries(skills).map(([key, name]) => [key, { name, characteristic }]),
  ),
);
