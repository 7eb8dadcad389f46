import type { z } from 'zod';
import { scenarioRecord } from '../../kit/catalog.js';
import { heistFields } from '../../kit/heist-fields.js';
import { objectiveList } from '../../kit/objective-fields.js';
import type { ObjectiveKind } from '../../kit/objectives.js';
import { hackerList, nodeList, scenarioFields } from '../../kit/scenario-fields.js';
import { list, oneOf, record, reference, toggle, wholeNumber } from '../../model/fields.js';
import { CREW } from './crew.js';
import { ICE } from './ice.js';
import { asNetwork, NODES, nodeSchema } from './network.js';
import { PROGRAMS } from './programs.js';
import { CARERS } from './saves.js';
import { TABLES } from './security-steps.js';
import { DECKS, STOCK_HACKER, sheetSchema } from './sheet.js';
import { percentField, SKILL_CAPS } from './skill-roll.js';
import { themeSchema } from './themes.js';

export const OBJECTIVE_KINDS: readonly ObjectiveKind[] = [
  { id: 'enter', label: 'Get into', targets: ['node'] },
  { id: 'download', label: 'Download', targets: ['file'] },
  { id: 'edit', label: 'Edit', targets: ['file', 'device'] },
  { id: 'operate', label: 'Operate', targets: ['device'] },
  { id: 'disable', label: 'Disable', targets: ['device'] },
  { id: 'obedience', label: 'Plant obedience in', targets: ['node'] },
  { id: 'personality', label: 'Rewrite the personality of', targets: ['node'] },
  { id: 'memories', label: 'Replace the memories of', targets: ['node'] },
];

const GOALS = OBJECTIVE_KINDS.map(({ id }) => id);

export const houseRuleFields = {
  skillCap: oneOf(SKILL_CAPS).default('after-color'),
  failedEntryCounts: toggle.default(true),
  combat: oneOf(['link', 'net']).default('link'),
  linkRoundsPerMelee: wholeNumber(1, 100).default(5),
  /** The least Cyberjacking that can ghosthack. The author gives no number, so without one ours is only a warning. */
  ghosthackingSkill: percentField(0, 200).optional(),
};

export const CATALOG = [PROGRAMS, DECKS, ICE, NODES, TABLES];

export const scenarioSchema = scenarioRecord(
  {
    ...scenarioFields,
    ruleset: oneOf(['palladium']),
    houseRules: record(houseRuleFields).prefault({}),
    /** It has no link to the Internet, so hackers have to be on site. */
    unconnected: toggle.default(false),
    /** The R.E.S. of every node that names none. */
    theme: reference.optional(),
    themes: list(themeSchema, 50),
    ...TABLES.fields,
    /** Who is at hand if a cyberjacker flatlines. */
    care: oneOf(CARERS).default('untrained'),
    nodes: nodeList(nodeSchema).transform(asNetwork),
    ...heistFields(GOALS, CREW),
    objectives: objectiveList(GOALS),
    hackers: hackerList(sheetSchema, STOCK_HACKER),
  },
  CATALOG,
);

export type Scenario = z.output<typeof scenarioSchema>;
