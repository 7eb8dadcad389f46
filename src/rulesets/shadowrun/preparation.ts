import type { Preparation } from '../../kit/preparation.js';
import { hostsFor, knobs } from './generated.js';
import { glossary } from './glossary.js';
import { CATALOG, type Scenario } from './scenario.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';
import { archetypes, derived, essentials } from './short-form.js';
import { statBlock } from './stat-block.js';

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  archetypes,
  essentials,
  derived,
  statBlock,
  crewFrom: ({ intelligence }) => statBlock.crew([{ name: 'Intelligence', level: String(intelligence) }]),
  localKeys: ['credentials', 'inRange'],
  objectiveFor: { steal: 'download', forge: 'edit', work: 'control', blind: 'disable' },
  buildNetwork: (places) => ({ nodes: hostsFor(places) }),
  knobs,
  procedure,
  glossary,
  catalog: CATALOG,
};

function procedure(): string[] {
  return [
    'A test rolls d6s, and each that reaches the target number is a success. A 6 is rolled again and added.',
    'The decker gets past the SAN, then Searches for devices and stores, and Browses for files.',
    "Every success that a host rolls raises its Security Tally. Take each of the host's steps as the tally reaches it.",
    'In combat, icons act from high initiative to low; then scores drop by 10, and those above 0 go again.',
    'They log off, or jack out and suffer dumpshock.',
  ];
}
