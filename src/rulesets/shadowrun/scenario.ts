import type { z } from 'zod';
import { scenarioRecord } from '../../kit/catalog.js';
import { heistFields } from '../../kit/heist-fields.js';
import { objectiveList } from '../../kit/objective-fields.js';
import type { ObjectiveKind } from '../../kit/objectives.js';
import { hackerList, nodeList, scenarioFields, withEntries } from '../../kit/scenario-fields.js';
import { oneOf, record, toggle } from '../../model/fields.js';
import { CREW } from './crew.js';
import { HOSTS, hostSchema, IC } from './host.js';
import { PROGRAMS } from './programs.js';
import { AGENTS, DECKS, STOCK_HACKER, sheetSchema } from './sheet.js';

export const OBJECTIVE_KINDS: readonly ObjectiveKind[] = [
  { id: 'deception', label: 'Get into', targets: ['node'] },
  { id: 'validation', label: 'Get credentials for', targets: ['node'] },
  { id: 'download', label: 'Download', targets: ['file'] },
  { id: 'upload', label: 'Upload to', targets: ['node', 'device'] },
  { id: 'load-icon', label: 'Load a new icon into', targets: ['node'] },
  { id: 'edit', label: 'Edit', targets: ['file', 'device', 'node'] },
  { id: 'control', label: 'Control', targets: ['device'] },
  { id: 'disable', label: 'Disable', targets: ['device'] },
];

export const CATALOG = [PROGRAMS, DECKS, AGENTS, IC, HOSTS];

const GOALS = OBJECTIVE_KINDS.map(({ id }) => id);

export const scenarioSchema = scenarioRecord(
  {
    ...scenarioFields,
    ruleset: oneOf(['shadowrun']),
    houseRules: record({
      tally: oneOf(['all-successes', 'net-successes']).default('all-successes'),
      lostRollsSubtract: toggle.default(false),
      tiesToDecker: toggle.default(false),
      gracefulLogoff: toggle.default(true),
      icPool: toggle.default(false),
    }).prefault({}),
    nodes: nodeList(hostSchema).transform(withEntries),
    ...heistFields(GOALS, CREW),
    objectives: objectiveList(GOALS),
    hackers: hackerList(sheetSchema, STOCK_HACKER),
  },
  CATALOG,
);

export type Scenario = z.output<typeof scenarioSchema>;
