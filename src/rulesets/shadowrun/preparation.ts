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
  glossary,
  catalog: CATALOG,
};
