import { expect, test } from 'vitest';
import { simulate } from '../src/forecast/simulate.js';
import { loadScenario } from '../src/prep/scenario-file.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { gameNight, openFile, tap, textOf, turn, typeDice, useRealDice } from './support/game-night.js';
import { lockpick } from './support/lockpick.js';

// Only this test's server is given the sixth game. The web app was built without it.
const ruleSets = [...RULE_SETS, lockpick];

const JOB = `
format: 1
ruleset: lockpick
title: Two Doors
deadline: 2
nodes: [{ name: Porch, lock: 3, links: Safe }, { name: Safe, lock: 5 }]
objectives: [{ do: pick, target: Safe }]
`;

test('a new rule set plays in the unchanged web app, with exact odds, real dice and a debrief', async () => {
  const { gm, phoneFor } = await gameNight('game night', ruleSets);
  await openFile(gm, 'job.yaml', JOB);
  const phone = await phoneFor('Picker');
  await useRealDice(phone, 'Picker');
  await textOf(turn(phone)).toMatch(/Pick Porch.*83%/s);
  await tap(phone, /^Pick Porch/);
  await typeDice(phone, '2');
  await textOf(phone.getByLabel('Map')).toContain('Lock 5');
  await gm.getByRole('button', { name: 'Undo' }).click();
  await typeDice(phone, '6');
  await tap(phone, /^Pick Safe/);
  await typeDice(phone, '4');
  await tap(phone, /^Leave/);
  await textOf(turn(gm)).toContain('Run won');
});

test('and is forecast by the same rules', () => {
  const { low, high } = simulate(ruleSets, loadScenario(ruleSets, JOB).scenario, { runs: 4000, seed: 1 }).won;
  // Two rounds for two locks, at 5/6 and 1/2.
  expect([low < 5 / 12, high > 5 / 12]).toEqual([true, true]);
});
