import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  button,
  edgesOf,
  expectAccessible,
  fromMore,
  gameNight,
  openFile,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
  wholeLog,
} from './support/game-night.js';

const NIGHT_SALE = readFileSync(new URL('../src/heist/testing/night-sale.yaml', import.meta.url), 'utf8');

const plan = (page) => page.getByRole('region', { name: 'Plan' });

async function takeOver(phoneFor, name) {
  const phone = await phoneFor('The crew');
  await button(phone, new RegExp(`^Play ${name}`)).click();
  await turn(phone).waitFor();
  return phone;
}

/** Rook and Linnet on their phones, in the street. Linnet has real dice. */
async function nightSale() {
  const night = await gameNight();
  await openFile(night.gm, 'night-sale.yaml', NIGHT_SALE);
  const [rook, linnet] = [await takeOver(night.phoneFor, 'Rook'), await takeOver(night.phoneFor, 'Linnet')];
  await useRealDice(linnet, 'Linnet');
  return { ...night, rook, linnet };
}

test("another player's move shifts no button, and loses no dice or words half typed", async () => {
  const { gm, rook, linnet, phoneFor } = await nightSale();
  const marrow = await phoneFor('Marrow');
  const rows = () =>
    turn(rook)
      .getByRole('listitem')
      .evaluateAll((items) => items.map((item) => item.getBoundingClientRect().toJSON()));
  const before = await rows();

  await tap(linnet, /^Work open Side Door/);
  await linnet.getByLabel('What your dice show').fill('7');
  await tap(marrow, /^Ping/);
  await textOf(turn(marrow)).toContain('Ping the area is queued');
  expect(await linnet.getByLabel('What your dice show').inputValue()).toBe('7');
  await useRealDice(marrow, 'Marrow');
  await typeDice(linnet, '7 2');

  await textOf(button(rook, /^Force Side Door/)).toContain('No longer possible');
  expect(await button(rook, /^Go to Gallery/).isEnabled()).toBe(true);
  expect(await rows()).toEqual(before);

  await button(rook, /^Assist Marrow/).click();
  await rook.getByLabel('How do you help?').fill('I hold the aerial');
  await expectAccessible(rook);
  await typeDice(marrow, '7 2');
  await button(rook, /^Athletics 85%/).click();
  await textOf(gm.getByRole('log')).toContain('Rook helps Marrow: “I hold the aerial”.');
  await textOf(turn(rook)).toContain('Waiting for Marrow…');
});

test('every screen shows the plan and whom the round waits for, and the GM skips and undoes by name', async () => {
  const { gm, rook, linnet, phoneFor, crewScreen } = await nightSale();
  const [marrow, tv] = [await phoneFor('Marrow'), await crewScreen()];
  await textOf(turn(marrow)).toMatch(/Needed now: .*Front of House/);
  await button(marrow, 'Plan').click();
  await plan(marrow).getByRole('img', { name: 'Barred by Side Door' }).waitFor();

  await tap(linnet, /^Work open Side Door/);
  await typeDice(linnet, '7 2');
  await textOf(turn(linnet)).toMatch(/Waiting for Marrow and Rook….*You work open Side Door/s);
  await textOf(tv.getByRole('banner')).toContain('waiting for Marrow and Rook');
  await textOf(tv.getByRole('region', { name: 'Devices' })).toMatch(/Side Door\s+open/);
  await textOf(gm.getByRole('list', { name: 'Clocks' })).toContain('Patrol returns');
  expect(await tv.locator('body').innerText()).not.toContain('Patrol returns');

  for (const page of [gm, tv]) {
    const network = await edgesOf(page.getByRole('region', { name: 'Map' }));
    expect(network.left).toBeGreaterThanOrEqual((await edgesOf(plan(page))).right);
  }

  await button(gm, 'Skip Rook').click();
  await textOf(turn(rook)).toContain('Waiting for Marrow…');
  await button(gm, "Undo Rook's step").click();
  await textOf(turn(gm)).toContain("Took back Rook's step.");
  await textOf(turn(rook)).toContain("The GM took back Rook's step.");

  for (const page of [gm, tv, rook, linnet, marrow]) {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }

  await fromMore(gm, 'See as', { label: 'Linnet' });
  await plan(gm).getByRole('img', { name: 'Linnet (you)' }).waitFor();
});

const LONG_WALK = `
format: 1
ruleset: savage
title: Long Walk
nodes: [{ name: Desk, entry: wireless }, { name: Safe, entry: none }]
hackers: [{ name: Ada, plugs: wireless, skills: { hacking: d8 } }]
crew: [{ name: Rook, skills: { tinker: d10 } }, { name: Linnet }]
places:
  - { name: Street }
  - { name: Hall, from: [Street] }
  - { name: Stairs, from: [Hall] }
  - { name: Attic, from: [Stairs] }
tasks: [{ name: Tap, at: Attic, skill: tinker, success: [{ entry: Safe }] }]
objectives: [{ do: breach, target: Safe }]
`;

test('each phone shows its standing order, and no round waits for it', async () => {
  const { gm, phoneFor } = await gameNight();
  await openFile(gm, 'long-walk.yaml', LONG_WALK);
  const ada = await phoneFor('Ada');
  const [rook, linnet] = [await takeOver(phoneFor, 'Rook'), await takeOver(phoneFor, 'Linnet')];
  expect(await button(rook, /^Walk to Stairs/).isVisible()).toBe(false);
  await tap(rook, /^Walk to Attic/);
  await tap(ada, /^Wait for the crew/);
  await tap(linnet, /^Wait(?! until)/);
  await textOf(turn(rook)).toContain('Walking to Attic. The rounds go on without you');
  await textOf(turn(ada)).toContain('Waiting for the crew. The rounds go on without you');
  await textOf(turn(gm)).toContain('Waiting for Linnet.');
  await tap(linnet, /^Wait until you are needed/);
  await textOf(turn(linnet)).toContain('Standing by. The rounds go on without you');
  await textOf(turn(gm)).toContain('Waiting for Rook.');
  await textOf(turn(rook)).toContain('Your part: Tap.');
});

test("a hacker's roll stays on their phone and on the TV, when a defender and the autopilot have rolled since", async () => {
  const { gm, phoneFor, crewScreen } = await gameNight();
  await button(gm, 'Play The Tithe Barge').click();
  const [slicer, tv] = [await phoneFor('R6-Tock'), await crewScreen()];
  for (const name of [/^Raise the alarm/, 'Inspection']) await button(gm, name).click();
  await textOf(tv.getByRole('log')).toContain('Agent Sorrel takes over');
  await tap(slicer, /^Decrypt Fuel Coupling/);
  await textOf(await wholeLog(tv)).toMatch(/R6-Tock · Decrypt.*Agent Sorrel · .*Big Orm · /s);
  await button(tv, 'Close').click();
  await textOf(tv.getByRole('region', { name: 'The latest' })).toContain('R6-Tock · Decrypt Fuel Coupling');
  await button(slicer, /^Last:/).click();
  await textOf(slicer.getByRole('dialog')).toContain('R6-Tock · Decrypt Fuel Coupling');
});
