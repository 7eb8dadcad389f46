import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { card, downloaded, editingTheShop, pick, tab, type } from './support/editor.js';
import { button, edgesOf, expectAccessible, fromMore, gameNight, PHONE, textOf } from './support/game-night.js';

const SHOP = readFileSync(new URL('../src/heist/testing/night-sale.yaml', import.meta.url), 'utf8')
  .replace('Night Sale', 'Shop')
  .replace('Front of House', 'Lobby')
  .replace('- { name: Street }', '- { name: Street } # where the van waits');

const fileOf = (page) => downloaded(page, () => button(page, 'Download').click());
const dataOf = async (page) => parse(await fileOf(page));
const field = (page, label) => page.getByLabel(label, { exact: true }).last();
const choose = (page, label, option) => field(page, label).selectOption({ label: option });
const unfold = (page, summary) => page.locator('summary', { hasText: summary }).click();
const hasFocus = (locator) => expect.poll(() => locator.evaluate((element) => element === document.activeElement));

/** Does something that leads to a field, and waits until the caret is there. */
async function reaching(locator, act) {
  await act();
  await hasFocus(locator).toBe(true);
}

async function addNamed(page, list, name) {
  await reaching(field(page, 'Name'), () => button(page, `Add to ${list}`).click());
  await type(page, 'Name', name);
}

test('a heist is built by hand from an empty scenario, and played', { timeout: 120_000 }, async () => {
  const { gm } = await gameNight();
  await pick(gm, 'New scenario', 'Savage Worlds');
  await addNamed(gm, 'Devices', 'Side Door');
  await choose(gm, 'Kind', 'Door');

  await tab(gm, 'Heist');
  await reaching(field(gm, 'Name'), () => button(gm, 'Start a heist').click());
  await type(gm, 'Name', 'Rook');
  await type(gm, 'Thievery', 'd12');
  await addNamed(gm, 'Clocks', 'Patrol');
  await type(gm, 'Segments', '40');
  await choose(gm, 'Ticks by itself', 'Round');

  await card(gm, 'Place: Inside').click();
  await choose(gm, 'Barred by', 'Side Door');
  await button(gm, 'Add a place').click();
  await type(gm, 'Name', 'Vault');
  await addNamed(gm, 'Tasks here', 'Lift the case');
  await reaching(field(gm, 'Words'), () => pick(gm, 'Add to On a success', 'Tell'));
  await type(gm, 'Words', 'It is lighter than it looks.');
  await choose(gm, 'To', 'Rook');
  await textOf(gm.getByRole('tabpanel')).not.toContain('On a failure');
  await expectAccessible(gm);

  await tab(gm, 'Heist');
  await addNamed(gm, 'Beats', 'Sirens');
  await reaching(field(gm, 'Task'), () => pick(gm, 'Add to When', 'A task is done'));
  await choose(gm, 'Condition', 'All of these');
  await reaching(field(gm, 'Clock'), () => pick(gm, 'Add a condition', 'A clock is full'));
  await choose(gm, 'Condition', 'Not this');
  await reaching(field(gm, 'Words'), () => pick(gm, 'Add to Then', 'Tell'));
  await type(gm, 'Words', 'Sirens, a long way off.');
  await expectAccessible(gm);

  await tab(gm, 'Job');
  await reaching(field(gm, 'Goal'), () => button(gm, 'Add to Objectives').click());
  await choose(gm, 'Goal', 'Get the crew to');
  await choose(gm, 'Target', 'Outside');
  await reaching(field(gm, 'Task'), () => pick(gm, 'Add to Counts only while', 'A task is done'));

  expect(await dataOf(gm)).toMatchObject({
    crew: [{ name: 'Rook', skills: { tinker: 'd12' } }],
    places: [{ name: 'Outside' }, { barredBy: 'Side Door' }, { name: 'Vault', from: ['Inside'] }],
    tasks: [{ at: 'Vault', success: [{ tell: 'It is lighter than it looks.', to: 'Rook' }] }],
    clocks: [{ name: 'Patrol', segments: 40, ticks: 'round' }],
    beats: [{ when: { all: [{ done: 'Lift the case' }, { not: { full: 'Patrol' } }] } }],
    objectives: [{ do: 'reach', target: 'Outside', needs: { done: 'Lift the case' } }],
  });
  expect(await gm.getByRole('list', { name: 'Problems' }).count()).toBe(0);

  await button(gm, 'What the player first sees').click();
  await textOf(gm.getByRole('dialog')).toMatch(/The building.*Vault/s);
  await button(gm, 'Close').click();

  await button(gm, 'Play').click();
  await fromMore(gm, 'Quick-resolve');
  await gm.locator('.debrief').waitFor();
  await textOf(gm.locator('body')).toContain('Sirens, a long way off.');
});

test('a scenario with no heist shows nothing of one but its tab', async () => {
  const { gm } = await editingTheShop();
  await card(gm, 'Office').click();
  await unfold(gm, 'Ledger');
  await field(gm, 'In plain sight').waitFor();
  await textOf(gm.locator('.forms')).not.toMatch(/Private|place|crew/);
  await tab(gm, 'Job');
  await unfold(gm, 'Download Ledger');
  await field(gm, 'Goal').waitFor();
  await textOf(gm.getByRole('tabpanel')).not.toMatch(/Counts only|another way|Get the crew|Finish/);
});

test('places stand beside the network, are linked, moved, renamed and deleted as nodes are, and comments stay', async () => {
  const { gm } = await editingTheShop(SHOP);
  const ways = gm.getByRole('group', { name: /^Way from/ });
  const [node, place] = [await edgesOf(card(gm, 'Lobby')), await edgesOf(card(gm, 'Place: Street'))];
  expect(place.left).toBeGreaterThan(node.right);
  expect(place.top).toBeCloseTo(node.top);
  await card(gm, 'Lobby').locator('.source').dragTo(card(gm, 'Place: Office').locator('.target'));
  await card(gm, 'Place: Street').locator('.source').dragTo(card(gm, 'Place: Office').locator('.target'));
  await expect.poll(() => ways.count()).toBe(4);
  expect((await dataOf(gm)).places[2].from).toEqual(['Gallery', 'Street']);
  await gm.getByRole('group', { name: 'Way from Street to Office' }).press('Delete');
  await expect.poll(() => ways.count()).toBe(3);

  await card(gm, 'Place: Street').press('Enter');
  await type(gm, 'Name', 'Lobby');
  await card(gm, 'Place: Lobby').press('ArrowDown');
  await button(gm, 'Tidy').click();
  expect(await fileOf(gm)).toMatch(/- \{ name: Lobby \} # where the van waits.*do: reach, target: Lobby/s);

  await card(gm, 'Place: Office').press('Delete');
  await gm.getByText('was named by the task "Plant the tap" and the task "Read the desk blotter"').waitFor();
  await expectAccessible(gm);
  await reaching(field(gm, 'Where'), () => button(gm, /Read the desk blotter: no place/).click());
  expect(await field(gm, 'Where').getAttribute('aria-invalid')).toBe('true');
  await button(gm, 'Undo').click();
  await gm.getByText('was named by').waitFor({ state: 'detached' });
  expect(await button(gm, 'Play').isEnabled()).toBe(true);
});

test('the keyboard alone adds an effect, fills it in, moves it up and removes another', async () => {
  const { gm } = await editingTheShop(SHOP);
  const { keyboard } = gm;
  await tab(gm, 'Heist');
  await gm.locator('summary', { hasText: 'The patrol' }).press('Enter');
  await reaching(gm.getByRole('menuitem').first(), () => button(gm, 'Add to Then').press('Enter'));
  await reaching(field(gm, 'Words'), () => keyboard.press('Enter'));
  await keyboard.type('Boots.');
  await keyboard.press('Tab');
  await keyboard.type('Linnet');
  await reaching(button(gm, 'Add to Then'), () => button(gm, 'Move up: Tell').press('Enter'));
  const then = async () => (await dataOf(gm)).beats[1].then;
  expect(await then()).toMatchObject([{ tell: 'Boots.', to: 'Linnet' }, { end: 'lost' }]);
  await reaching(button(gm, 'Add to Then'), () => button(gm, 'Remove: End the run').press('Enter'));
  expect(await then()).toHaveLength(1);
});

test('an effect whose words are emptied stays, and says what it lacks', async () => {
  const { gm } = await editingTheShop(SHOP);
  await tab(gm, 'Heist');
  await unfold(gm, 'Vane works late');
  await type(gm, 'Words', '');
  await textOf(gm.getByRole('group', { name: 'Then' })).toMatch(/Words.*cannot be empty/s);
});

test("a Star Wars crew member's skill is typed as one text, however the file has it", async () => {
  const { gm } = await editingTheShop(`format: 1
ruleset: starwars
title: Shop
nodes: [{ name: Lobby }]
crew: [{ name: Rook, skills: { sneak: { characteristic: 3, ranks: 2 }, talk: 4/1 } }]
`);
  await tab(gm, 'Heist');
  await unfold(gm, 'Rook');
  expect([await field(gm, 'Stealth').inputValue(), await field(gm, 'Deception').inputValue()]).toEqual(['3/2', '4/1']);
  await type(gm, 'Stealth', '5/3');
  expect((await dataOf(gm)).crew[0].skills).toEqual({ sneak: '5/3', talk: '4/1' });
});

test('on a phone the selected card can be read, and the other tabs have the screen to themselves', async () => {
  const { gm, open } = await editingTheShop(SHOP);
  const phone = await open(gm.url(), PHONE);
  await card(phone, 'Place: Strongroom').press('Enter');
  const isLegible = async () => {
    const { x, width } = await card(phone, 'Place: Strongroom').boundingBox();
    return x > 0 && width > 140 && x + width < PHONE.viewport.width;
  };
  await expect.poll(isLegible).toBe(true);
  await tab(phone, 'Heist');
  await unfold(phone, 'Read the desk blotter');
  const panel = phone.getByRole('tabpanel').last();
  expect((await panel.boundingBox()).height).toBeGreaterThan(500);
  expect(await panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await expectAccessible(phone);
});
