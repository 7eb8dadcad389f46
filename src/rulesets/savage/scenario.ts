import type { z } from 'zod';
import { scenarioRecord } from '../../kit/catalog.js';
import { heistFields } from '../../kit/heist-fields.js';
import { objectiveList } from '../../kit/objective-fields.js';
import type { ObjectiveKind } from '../../kit/objectives.js';
import { hackerList, nodeList, scenarioFields } from '../../kit/scenario-fields.js';
import { list, oneOf, record, toggle, wholeNumber } from '../../model/fields.js';
import { neighbors } from '../../model/network.js';
import { CREW } from './crew.js';
import { handsSchema } from './decking/poker.js';
import { TARGETS, targetSchema } from './decking/targets.js';
import { NETWORKS, type Network, networkSchema } from './network.js';
import { LOGOUT_PENALTIES } from './ratings.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';

export const OBJECTIVE_KINDS: readonly ObjectiveKind[] = [
  { id: 'breach', label: 'Breach', targets: ['node'] },
  { id: 'backdoor', label: 'Leave a backdoor in', targets: ['node'] },
  { id: 'download', label: 'Download', targets: ['file'] },
  { id: 'replace', label: 'Replace', targets: ['file'] },
  { id: 'edit', label: 'Edit', targets: ['file', 'device'] },
  { id: 'operate', label: 'Operate', targets: ['device'] },
  { id: 'disable', label: 'Disable', targets: ['device'] },
  { id: 'add-to-vci', label: 'Take over', targets: ['device'] },
  { id: 'defeat', label: 'Take out', targets: ['target'] },
];

const GOALS = OBJECTIVE_KINDS.map(({ id }) => id);

export const houseRuleFields = {
  logoutPenalty: oneOf(LOGOUT_PENALTIES).default('table'),
  breachAlarm: oneOf(['never', 'critical-failure', 'any-failure']).default('never'),
  attackNeeds: oneOf(['exact', 'area']).default('exact'),
  actionCards: toggle.default(false),
};

export const CATALOG = [NETWORKS, TARGETS];

export const scenarioSchema = scenarioRecord(
  {
    ...scenarioFields,
    ruleset: oneOf(['savage']),
    houseRules: record(houseRuleFields).prefault({}),
    /** Rounds until guards arrive, after each kind of location. */
    guards: record({ exact: wholeNumber(1, 1000).default(5), area: wholeNumber(1, 1000).default(10) }).prefault({}),
    nodes: nodeList(networkSchema).transform(withEntries),
    targets: list(targetSchema, 100),
    /** The Program Points that each hand gives when hacking on the fly. */
    hands: handsSchema,
    ...heistFields(GOALS, CREW),
    objectives: objectiveList(GOALS),
    hackers: hackerList(sheetSchema, STOCK_HACKER),
  },
  CATALOG,
);

export type Scenario = z.output<typeof scenarioSchema>;

/** Unless the GM says otherwise, the ways in are the first network and those that nothing links to. */
function withEntries(networks: Network[]): Network[] {
  return networks.map((network, index) => {
    const open = index === 0 || neighbors(networks, network).length === 0;
    return { ...network, entry: network.entry ?? (open ? 'both' : 'none') };
  });
}
