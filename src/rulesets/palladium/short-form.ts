import type { Preparation } from '../../kit/preparation.js';
import type { Fact } from '../../model/view-parts.js';
import type { Scenario } from './scenario.js';
import { interfaceOf, type Sheet, STOCK_HACKER, vdcOf, vppOf } from './sheet.js';
import { storageFact } from './storage.js';

export const archetypes: Preparation['archetypes'] = [
  { label: 'Cyberjacker', help: 'An all-rounder, with a program for each need.', sheet: STOCK_HACKER },
  {
    label: 'Infiltrator',
    help: 'Seldom seen, and unarmed.',
    sheet: {
      name: 'Infiltrator',
      iq: 16,
      hitPoints: 15,
      skills: { operation: 85, programming: 65, hacking: 75, networks: 70, cyberjacking: 55, cryptography: 60 },
      programs: [
        { kind: 'decryption', percent: 20 },
        { kind: 'stealth', percent: 70 },
      ],
    },
  },
  {
    label: 'Net Warrior',
    help: 'Expects to be caught, and to win the fight.',
    sheet: {
      name: 'Net Warrior',
      me: 15,
      pe: 14,
      hitPoints: 32,
      skills: { operation: 70, programming: 80, hacking: 50, networks: 50, cyberjacking: 80, cryptography: 30 },
      cyberspaceCombat: 'elite',
      programs: [
        { kind: 'stealth', percent: 40 },
        { kind: 'melee', damage: '8d6' },
        { kind: 'ranged', damage: '4d6' },
      ],
    },
  },
];

export const essentials: Preparation['essentials'] = {
  'skills.hacking': 'Hacking %',
  'skills.operation': 'Operation %',
  'skills.programming': 'Programming %',
  'skills.networks': 'Networks %',
  'skills.cyberjacking': 'Cyberjacking %',
  'skills.cryptography': 'Cryptography %',
  iq: 'I.Q.',
  me: 'M.E.',
  hitPoints: 'Hit Points',
};

export function derived(_: Scenario, sheet: Sheet): Fact[] {
  return [
    { label: 'V.D.C.', value: String(vdcOf(sheet)) },
    { label: 'V.P.P.', value: String(vppOf(sheet)) },
    { label: 'Interface', value: String(interfaceOf(sheet)) },
    storageFact(sheet),
  ];
}
