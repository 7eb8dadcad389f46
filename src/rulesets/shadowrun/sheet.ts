import type { z } from 'zod';
import { CatalogSection } from '../../kit/catalog-section.js';
import { hackerFields, withId } from '../../kit/scenario-fields.js';
import { items, list, name, oneOf, record, referenceTo, toggle, typed, wholeNumber } from '../../model/fields.js';
import { titled } from '../../model/words.js';
import { loadedSize, programSchema, ratingField } from './programs.js';

export const PERSONA = ['bod', 'evasion', 'masking', 'sensors'] as const;
export type Persona = Record<(typeof PERSONA)[number], number>;

const DNI_REALITIES = ['plain', 'er', 'vr'] as const;

/** The keyboard is only for a decker with no direct neural interface (DNI). */
export const REALITIES = [...DNI_REALITIES, 'keyboard'] as const;
export type Reality = (typeof REALITIES)[number];
export const REALITY_NAMES: Record<Reality, string> = {
  plain: 'Plain Reality',
  er: 'Enhanced Reality',
  vr: 'full VR',
  keyboard: 'the keyboard',
};

const STOCK_DECKS = {
  sparrow: { mpcp: 3, memory: 200, io: 100 },
  magpie: { mpcp: 5, memory: 500, io: 200 },
  kestrel: { mpcp: 6, memory: 700, io: 240 },
  raven: { mpcp: 8, memory: 1000, io: 360 },
  condor: { mpcp: 10, memory: 2000, io: 480 },
};

export const personaFields = {
  bod: ratingField.optional(),
  evasion: ratingField.optional(),
  masking: ratingField.optional(),
  sensors: ratingField.optional(),
};

export function personaOf(given: Partial<Persona>, otherwise: number): Persona {
  const { bod = otherwise, evasion = otherwise, masking = otherwise, sensors = otherwise } = given;
  return { bod, evasion, masking, sensors };
}

const memoryField = wholeNumber(0, 1_000_000).optional();
const ioField = wholeNumber(1, 1_000_000).optional();

export const DECKS = new CatalogSection('decks', 'model', {
  model: oneOf(Object.keys(STOCK_DECKS) as (keyof typeof STOCK_DECKS)[]).default('kestrel'),
  name: name.optional(),
  mpcp: ratingField.optional(),
  ...personaFields,
  memory: memoryField,
  io: ioField,
  responseIncrease: wholeNumber(0, 10).default(0),
});

/** A stock deck's name is enough. */
const deckSchema = typed(
  (model) => ({ model }),
  record(DECKS.fields).transform((deck) => {
    const stock = STOCK_DECKS[deck.model];
    const { name = titled(deck.model), mpcp = stock.mpcp, memory = stock.memory, io = stock.io } = deck;
    return { ...deck, name, mpcp, memory, io, ...personaOf(deck, Math.max(1, Math.floor((3 * mpcp) / 4))) };
  }),
);

export const programsField = items(programSchema, 30);

/** What the base game calls a Smart Frame is only a weak Agent. */
const STOCK_AGENTS = { agent: { name: 'Agent', skill: 4 }, 'smart-frame': { name: 'Smart Frame', skill: 2 } };

export const AGENTS = new CatalogSection('agents', 'kind', {
  kind: oneOf(['agent', 'smart-frame']).default('agent'),
  name: name.optional(),
  skill: ratingField.optional(),
  ...personaFields,
  programs: programsField.default([]),
  /** Unlike a Frame, it cannot ride on the deck. */
  hardware: toggle.default(true),
  memory: memoryField,
  io: ioField,
});

/** A bare kind is enough. */
const agentSchema = typed(
  (kind) => ({ kind }),
  record(AGENTS.fields).transform((agent) => {
    const stock = STOCK_AGENTS[agent.kind];
    const { name = stock.name, skill = stock.skill } = agent;
    return { ...agent, name, skill, ...personaOf(agent, skill) };
  }),
);

const skill = wholeNumber(0, 30).default(0);

export const sheetSchema = record({
  ...hackerFields,
  intelligence: ratingField.default(5),
  willpower: ratingField.default(4),
  body: ratingField.default(3),
  reaction: ratingField.default(4),
  /** Bodily boosts, which count outside VR only. */
  reactionBoost: wholeNumber(0, 30).default(0),
  initiativeDice: wholeNumber(1, 10).default(1),
  skills: record({ computer: skill, decking: skill, programming: skill }).prefault({}),
  deck: deckSchema.prefault({}),
  programs: programsField.default([]),
  agent: agentSchema.optional(),
  reality: oneOf(DNI_REALITIES).default('vr'),
  /** A datajack or trodes. */
  dni: toggle.default(true),
  trodes: toggle.default(false),
  /** A headware radio or a wireless module, which Enhanced Reality and a wireless link need. */
  transmitter: toggle.default(true),
  link: oneOf(['wired', 'wireless']).default('wired'),
  /** The transmitter's, in meters. */
  range: wholeNumber(0, 1_000_000).default(100),
  /** Without it no hub is in range, however near. */
  inRange: toggle.default(true),
  /** The hosts on which they are already validated. */
  credentials: list(referenceTo('node'), 500),
}).transform(withId);

export type Sheet = z.output<typeof sheetSchema>;
export type Skill = keyof Sheet['skills'];

export const SKILL_NAMES: Record<Skill, string> = {
  computer: 'Computer',
  decking: 'Decking',
  programming: 'Programming',
};

export const STOCK_HACKER = {
  name: 'Decker',
  skills: { computer: 5, decking: 6, programming: 4 },
  deck: { model: 'kestrel', bod: 4, evasion: 4, masking: 5, sensors: 5, responseIncrease: 1 },
  programs: [
    { kind: 'attack', level: 'serious', rating: 6 },
    { kind: 'armor', rating: 3 },
  ],
};

export function startingReality({ reality, dni }: Sheet): Reality {
  return dni || reality === 'plain' ? reality : 'keyboard';
}

export function hackingPool(intelligence: number, mpcp: number, reality: Reality, trodes: boolean): number {
  const full = Math.floor((intelligence + mpcp) / 3);
  if (reality === 'plain' || reality === 'keyboard' || (reality === 'er' && trodes)) return 0;
  return reality === 'er' || trodes ? Math.floor(full / 2) : full;
}

/** In VR, Response Increase takes the place of bodily boosts. Trodes allow one level of it. */
export function initiativeOf(sheet: Sheet, reality: Reality): { reaction: number; dice: number } {
  if (reality !== 'vr') return { reaction: sheet.reaction + sheet.reactionBoost, dice: sheet.initiativeDice };
  const levels = sheet.trodes ? Math.min(1, sheet.deck.responseIncrease) : sheet.deck.responseIncrease;
  return { reaction: sheet.reaction + 2 * levels, dice: 1 + levels };
}

export function memoryText({ programs, deck }: Sheet): string {
  return `${loadedSize(programs)} of ${deck.memory} Mp`;
}
