import type { Preparation } from '../../kit/preparation.js';
import { titled } from '../../model/words.js';
import { glossary } from './glossary.js';
import { foundry } from './importers/foundry.js';
import { savagedUs } from './importers/savaged-us.js';
import { knobs } from './knobs.js';
import { CATALOG, type Scenario } from './scenario.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';
import { archetypes, derived, essentials } from './short-form.js';
import { statBlock } from './stat-block.js';
import { buildNetwork } from './stock-network.js';

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  archetypes,
  essentials,
  derived,
  statBlock,
  crewFrom: ({ skills }) => statBlock.crew(Object.entries(skills).map(([id, level]) => ({ name: titled(id), level }))),
  catalog: CATALOG,
  importers: [savagedUs, foundry],
  localKeys: [],
  objectiveFor: { steal: 'download', forge: 'edit', work: 'operate', blind: 'disable' },
  buildNetwork,
  knobs,
  glossary,
};
