import { expect, test } from 'vitest';
import { rulesOf } from '../../kit/rule-sets.js';
import { scenarioShape } from '../../kit/shapes.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { EditableFile } from '../editable-file.js';
import { checkScenario } from '../scenario-file.js';
import { followingEntry } from './catalog-edits.js';

const rules = rulesOf(RULE_SETS, { ruleset: 'shadowrun' });
const file = new EditableFile(`format: 1
ruleset: shadowrun
title: Hellhound
catalog:
  ic: [{ name: Hellhound, kind: attack }, { name: Poodle, kind: scanning }, { name: attack }]
nodes:
  - { name: Lobby, links: [Hall, Vault], ic: [hellhound, Poodle, attack] }
  - { name: Hall, ic: Hellhound }
  - { name: Vault, ic: [{ kind: Hellhound }], files: [{ name: Ledger }] }
objectives: [{ do: download, target: Ledger }]
`);

function following(entry, value) {
  const edit = { path: ['catalog', 'ic', entry, 'name'], value };
  return [followingEntry(rules, file.data, scenarioShape(rules), edit), edit];
}

test("a catalog entry's uses follow its new name, however they are written", () => {
  const { data } = file.edited(following(0, 'Cerberus').flat());
  expect(data.nodes.map(({ ic }) => ic)).toEqual([
    ['Cerberus', 'Poodle', 'attack'],
    'Cerberus',
    [{ kind: 'Cerberus' }],
  ]);
  expect(data.title).toBe('Hellhound');
  expect(checkScenario(RULE_SETS, data).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test("uses do not pass to another entry, and a stock name's uses stay with the stock one", () => {
  expect(following(0, 'poodle')[0]).toEqual([]);
  expect(following(2, 'Reaper')[0]).toEqual([]);
});
