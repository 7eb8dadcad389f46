import { characterOf } from '../../kit/character.js';
import type { Preparation } from '../../kit/preparation.js';
import type { Fact } from '../../model/view-parts.js';
import { initiativeOf, intruder } from './fighter.js';
import type { Scenario } from './scenario.js';
import { type Sheet, STOCK_HACKER } from './sheet.js';
import { skillWith } from './skills.js';
import { KINDS } from './software.js';
import { start } from './state.js';

export const archetypes: Preparation['archetypes'] = [
  { label: 'Netrunner', help: 'A professional, with a sound deck.', sheet: STOCK_HACKER },
  {
    label: 'Prodigy',
    help: 'Brilliant and frail, on a second-hand deck.',
    sheet: { name: 'Prodigy', iq: 15, ht: 9, hp: 8, skills: { hacking: 17, operation: 16 }, deck: { complexity: 4 } },
  },
  {
    label: 'Icebreaker',
    help: 'Less subtle, with military programs for when it comes to a fight.',
    sheet: {
      name: 'Icebreaker',
      iq: 12,
      dx: 12,
      ht: 12,
      hp: 12,
      skills: { hacking: 13, operation: 13 },
      deck: { complexity: 6 },
      software: ['intrusion', 'defensive', 'anti-software', 'anti-system'].map((kind) => ({ kind, complexity: 6 })),
    },
  },
];

export const essentials: Preparation['essentials'] = {
  'skills.hacking': 'Computer Hacking',
  'skills.operation': 'Computer Operation',
  iq: 'IQ',
  dx: 'DX',
  ht: 'HT',
  hp: 'HP',
  'deck.complexity': "Deck's Complexity",
};

export function derived(scenario: Scenario, sheet: Sheet): Fact[] {
  const fighter = intruder(characterOf({ scenario, state: start(scenario) }, sheet.id));
  const rolls = (['intrusion', 'defensive', 'anti-software'] as const).map((kind) => ({
    label: `${KINDS[kind]} roll`,
    value: String(skillWith(scenario, fighter, kind)),
  }));
  return [
    ...rolls,
    { label: 'Initiative', value: String(initiativeOf(fighter)) },
    { label: 'Deck IQ', value: String(sheet.deck.iq) },
  ];
}
