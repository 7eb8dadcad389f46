import type { Preparation } from '../../kit/preparation.js';
import type { Fact } from '../../model/view-parts.js';
import { skillDice } from './difficulty.js';
import { type Scenario, type Sheet, STOCK_HACKER } from './scenario.js';

export const archetypes: Preparation['archetypes'] = [
  { label: 'Slicer', help: 'Clever and trained.', sheet: STOCK_HACKER },
  {
    label: 'Outlaw Tech',
    help: 'A mechanic who slices when they must.',
    sheet: { name: 'Outlaw Tech', intellect: 3, computers: 1, strain: 14, wounds: 13 },
  },
  {
    label: 'Astromech',
    help: 'Built for it, and easily rattled.',
    sheet: { name: 'Astromech', intellect: 4, computers: 4, strain: 10, wounds: 11 },
  },
];

export const essentials: Preparation['essentials'] = {
  intellect: 'Intellect',
  computers: 'Computers',
  strain: 'Strain threshold',
  wounds: 'Wound threshold',
};

export function derived(_: Scenario, { intellect, computers }: Sheet): Fact[] {
  const { ability, proficiency } = skillDice(intellect, computers);
  return [
    { label: 'Proficiency dice', value: String(proficiency) },
    { label: 'Ability dice', value: String(ability) },
  ];
}
