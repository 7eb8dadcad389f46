import type { Preparation } from '../../kit/preparation.js';
import type { Fact } from '../../model/view-parts.js';
import type { Scenario } from './scenario.js';
import { hackingPool, initiativeOf, memoryText, type Sheet, STOCK_HACKER, startingReality } from './sheet.js';

export const archetypes: Preparation['archetypes'] = [
  { label: 'Decker', help: 'An all-rounder, on a mid-range deck.', sheet: STOCK_HACKER },
  {
    label: 'Phantom',
    help: 'All Masking and Sensors, with little to fight with.',
    sheet: {
      name: 'Phantom',
      intelligence: 6,
      skills: { computer: 6, decking: 6, programming: 5 },
      deck: { model: 'kestrel', bod: 3, evasion: 3, masking: 6, sensors: 6 },
      programs: [
        { kind: 'cloak', rating: 4 },
        { kind: 'attack', level: 'light', rating: 4 },
      ],
    },
  },
  {
    label: 'Combat Decker',
    help: 'Fast, armored and loud.',
    sheet: {
      name: 'Razor',
      willpower: 6,
      body: 5,
      reaction: 5,
      skills: { computer: 4, decking: 6, programming: 3 },
      deck: { model: 'raven', bod: 8, evasion: 7, masking: 4, sensors: 5, responseIncrease: 2 },
      programs: [
        { kind: 'attack', level: 'deadly', rating: 7 },
        { kind: 'armor', rating: 6 },
        { kind: 'medic', rating: 4 },
      ],
    },
  },
];

export const essentials: Preparation['essentials'] = {
  'skills.computer': 'Computer',
  'skills.decking': 'Decking',
  'skills.programming': 'Programming',
  intelligence: 'Intelligence',
  willpower: 'Willpower',
  body: 'Body',
  reaction: 'Reaction',
  'deck.model': 'Deck',
  reality: 'Reality',
};

export function derived(_: Scenario, sheet: Sheet): Fact[] {
  const { intelligence, deck, trodes } = sheet;
  const reality = startingReality(sheet);
  const { reaction, dice } = initiativeOf(sheet, reality);
  return [
    { label: 'Hacking Pool', value: String(hackingPool(intelligence, deck.mpcp, reality, trodes)) },
    { label: 'Initiative', value: `${reaction} + ${dice}d6` },
    { label: 'MPCP', value: String(deck.mpcp) },
    { label: 'Memory used', value: memoryText(sheet) },
  ];
}
