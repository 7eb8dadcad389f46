import type { z } from 'zod';
import { scenarioRecord } from '../../kit/catalog.js';
import { heistFields } from '../../kit/heist-fields.js';
import { objectiveList } from '../../kit/objective-fields.js';
import type { ObjectiveKind } from '../../kit/objectives.js';
import { hackerList, nodeList, scenarioFields, withEntries } from '../../kit/scenario-fields.js';
import { dateField } from '../../model/dates.js';
import { oneOf, record, toggle, wholeNumber } from '../../model/fields.js';
import { CREW } from './crew.js';
import { DECKS, STOCK_HACKER, sheetSchema } from './sheet.js';
import { OBSOLESCENCE_RULES, PROGRAMS } from './software.js';
import { SYSTEMS, systemSchema } from './system.js';

export const OBJECTIVE_KINDS: readonly ObjectiveKind[] = [
  { id: 'penetrate', label: 'Get an account on', targets: ['node'] },
  { id: 'crash', label: 'Crash', targets: ['node'] },
  { id: 'download', label: 'Download', targets: ['file'] },
  { id: 'edit', label: 'Edit', targets: ['file', 'device'] },
  { id: 'operate', label: 'Operate', targets: ['device'] },
  { id: 'disable', label: 'Disable', targets: ['device'] },
];

const GOALS = OBJECTIVE_KINDS.map(({ id }) => id);

export const houseRuleFields = {
  obsolescence: oneOf(OBSOLESCENCE_RULES).default('table'),
  initiative: oneOf(['fixed', 'rolled']).default('fixed'),
  retryPenalty: toggle.default(true),
  openPenetration: toggle.default(false),
};

export const CATALOG = [PROGRAMS, DECKS, SYSTEMS];

export const scenarioSchema = scenarioRecord(
  {
    ...scenarioFields,
    ruleset: oneOf(['gurps']),
    houseRules: record(houseRuleFields).prefault({}),
    date: dateField.default('2095-01-01'),
    /** The turns that a located hacker has left before the line is cut. */
    authorities: wholeNumber(1, 1000).default(5),
    nodes: nodeList(systemSchema).transform(withEntries),
    ...heistFields(GOALS, CREW),
    objectives: objectiveList(GOALS),
    hackers: hackerList(sheetSchema, STOCK_HACKER),
  },
  CATALOG,
);

export type Scenario = z.output<typeof scenarioSchema>;
