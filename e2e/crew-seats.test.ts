import { expect, test } from 'vitest';
import { NIGHT_SALE } from '../src/table/testing/heist-table.js';
import { TWO_HACKERS } from '../src/table/testing/scenarios.js';
import { qrCode } from '../src/web/seats/qr-code.js';
import { button, expectAccessible, gameNight, openFile, PHONE, textOf, turn } from './support/game-night.js';

const main = (page) => page.getByRole('main');
const banner = (page) => page.getByRole('banner');

async function playing(scenario) {
  const night = await gameNight();
  await openFile(night.gm, 'job.yaml', scenario);
  return night;
}

async function joinAs(phone, name) {
  await phone.getByLabel('Your name').fill(name);
  await phone.keyboard.press('Enter');
}

test("the TV shows its own link's code once phones can join, and two who scan it at once both get in", async () => {
  const { gm, open, crewScreen } = await playing(TWO_HACKERS);
  const tv = await crewScreen();
  await button(gm, 'Invite').click();
  await button(gm, 'Let phones join').click();
  const code = await tv.getByRole('img', { name: 'QR code to join the crew' }).getAttribute('src');
  await gm.getByRole('img', { name: 'QR code for The crew' }).waitFor();
  const link = await gm.getByLabel('Link for The crew').inputValue();
  expect(code).toBe(qrCode(link));
  await expectAccessible(tv);

  const [uma, vic] = [await open(link, PHONE), await open(link, PHONE)];
  await uma.getByText('Type my own numbers').tap();
  await uma.getByRole('textbox', { name: 'Notice' }).fill('d7');
  await joinAs(uma, 'Ada');
  await textOf(uma.getByRole('alert').first()).toContain('Somebody here is called Ada already');
  await joinAs(uma, 'Uma');
  await textOf(uma.getByRole('alert').first()).toContain('Notice cannot be "d7"');
  await expectAccessible(uma);
  await uma.getByRole('textbox', { name: 'Notice' }).fill('d12');
  await Promise.all([joinAs(uma, 'Uma'), joinAs(vic, 'Vic')]);
  for (const phone of [uma, vic]) await textOf(turn(phone)).toContain('Assist');
  await textOf(tv.getByRole('log')).toMatch(/Uma joins the crew.*Notice d12/);

  await uma.goto(link);
  await uma.getByRole('link', { name: 'Go back to playing Uma' }).tap();
  await textOf(turn(uma)).toContain('Assist');
  await vic.goto(link);
  await button(vic, 'Just watch').tap();
  await vic.reload();
  await button(vic, 'Join the crew').waitFor();
});

test('an undone arrival closes the phone, and a redo opens it again', async () => {
  const { gm, phoneFor } = await playing(TWO_HACKERS);
  const phone = await phoneFor('The crew');
  await joinAs(phone, 'Uma');
  await textOf(gm.getByRole('log')).toContain('Uma joins the crew');
  await turn(phone).waitFor();
  await button(gm, /^Undo/).click();
  await textOf(main(phone)).toContain('This crew member is not in the run now');
  await gm.keyboard.press('y');
  await textOf(turn(phone)).toContain('Assist');
});

test('the GM adds a crew member, looks through their seat without taking it, and hands it back', async () => {
  const { gm, phoneFor, stopServer, startServerAgain } = await playing(NIGHT_SALE);
  await button(gm, 'Invite').click();
  await button(gm, 'Add a crew member').click();
  await gm.getByRole('textbox', { name: 'Name' }).fill('Wren');
  await button(gm, 'Add').click();
  await gm.getByRole('link', { name: 'See as Wren' }).click();
  await textOf(banner(gm)).toContain('The autopilot plays Wren');
  await gm.getByRole('link', { name: 'Back to GM' }).click();

  const phone = await phoneFor('Wren');
  await textOf(banner(gm)).toContain('waiting for Marrow and Wren');
  await button(phone, /^Wren/).first().tap();
  await phone.getByText('Change the numbers').tap();
  await phone.getByRole('textbox', { name: 'Thievery' }).fill('d12');
  await expectAccessible(phone);
  await button(phone, 'Save').tap();
  await textOf(gm.getByRole('log')).toMatch(/Wren now has .*Thievery d12/);
  await button(phone, 'Close').tap();

  await button(gm, 'Invite').click();
  await button(gm, 'Hand Wren to the autopilot').click();
  await textOf(banner(phone)).toContain('The autopilot plays Wren');
  await stopServer();
  await textOf(phone.getByRole('alert')).toContain('Offline');
  await startServerAgain();
  await textOf(phone.getByRole('alert')).toBe('');
  await button(phone, 'Take Wren over').tap();
  await textOf(turn(phone)).toContain('Keep watch');
});
