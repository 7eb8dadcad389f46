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
  procedure,
  glossary,
};

function procedure(): string[] {
  return [
    'A wireless hacker pings the area and identifies the network. A cabled one is already at a port.',
    'They breach its Firewall with Hacking, then mine its files and work its devices.',
    'Once one of those rolls fails, security wakes: it penalizes every skill roll, and rolls Notice after each action, at −2 against wireless.',
    'A success sends the guards. With the exact location (cabled, or a raise), the network also attacks each round.',
    'They log out before the guards come.',
  ];
}
