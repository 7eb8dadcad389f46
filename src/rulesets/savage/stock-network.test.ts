import { expect, test } from 'vitest';
import { knobs } from './knobs.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';
import { buildNetwork } from './stock-network.js';
import { outside } from './testing/runs.js';

const place = (name, more) => ({ name, grade: 1, depth: 0, links: [], files: [], devices: [], ...more });
const VAULT = place('Vault', { files: [{ name: 'Plans' }] });
const KITCHEN = place('Kitchen', { links: ['Vault'], files: [{ name: 'Sticky Note', password: 'Vault' }] });

const built = (...places) => outside(buildNetwork(places, sheetSchema.parse(STOCK_HACKER))).scenario;

test('Tripwires guard the network that a password opens, and the password needs no Datamine', () => {
  expect(built(KITCHEN, VAULT).nodes).toMatchObject([
    { modifiers: [], files: [{ listed: true, bonus: 2 }] },
    { modifiers: [{ label: 'Tripwires', value: -4 }] },
  ]);
});

test('a lone network has lighter Tripwires, and a thicker Firewall', () => {
  expect(built(VAULT).nodes).toMatchObject([{ rating: 2, firewall: 7, modifiers: [{ value: -2 }] }]);
});

test('tuning may weaken a password, but never hardens a network that the job only passes through', () => {
  const hardened = knobs(built(KITCHEN, VAULT)).flatMap(({ path, harder }) => (harder ? path.join('.') : []));
  expect(hardened.filter((path) => path.startsWith('nodes.0'))).toEqual(['nodes.0.files.0.bonus']);
  expect(hardened).toContain('nodes.1.rating');
});
