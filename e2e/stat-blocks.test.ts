import { expect, test } from 'vitest';
import { FOUNDRY } from '../src/prep/testing/characters.js';
import { NIGHT_SALE } from '../src/table/testing/heist-table.js';
import { fileWith, node, paydata } from './support/commands.js';
import {
  button,
  chooseFile,
  expectAccessible,
  gameNight,
  openFile,
  PHONE,
  textOf,
  turn,
} from './support/game-night.js';

const BLOCK = 'Kit Vance\nI.Q. 15, P.S. 9\nSkills: Computer Hacking 65% (+5%), Prowl 45%';

test('import reads a stat block of the game that is named, and accounts for every word', async () => {
  const { stdout, stderr } = await paydata(['import', fileWith(BLOCK), '--ruleset', 'palladium']);
  expect(stdout).toMatch(/ruleset: palladium\nname: Kit Vance\niq: 15\n.*hacking: 65/s);
  expect(stderr).toMatch(/Hacking 65, from "Computer Hacking 65% \(\+5%\)".*Stock values.*Not understood. "P.S. 9"/s);
  const refused = await paydata(['import', fileWith(BLOCK)]);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('--ruleset GAME')]);
});

test('import --crew prints an entry for the crew, from standard input too', async () => {
  const { child, ended } = node(['dist/cli/main.js', 'import', '-', '--ruleset', 'palladium', '--crew']);
  child.stdin.end(BLOCK);
  expect((await ended).stdout).toMatch(/^- name: Kit Vance\n {2}skills:\n {4}sneak: 45%\n {4}talk: 30%/);
});

const paste = (page, text) => page.getByLabel('Stat block', { exact: true }).fill(text);
const part = (page, name) => page.getByRole('region', { name });

test('a player pastes their hacker on a phone, corrects a value, and confirms before the GM sees anything', async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  const phone = await phoneFor('Juno');
  await phone.locator('.status').click();
  await button(phone, 'Change the sheet').click();
  await button(phone, 'Paste a stat block').click();
  await paste(phone, 'Vex\nAttributes: Smarts d10, Vigor d6, Vigor d8\nSkills: Hacking d10+1, Fighting d4');
  await textOf(part(phone, 'What was read')).toContain('Hacking d10+1');
  await textOf(part(phone, 'Not taken')).toContain('Vigor is given more than once');
  await textOf(part(phone, 'Not understood')).toContain('Fighting d4');
  const vigor = part(phone, 'Stock values').getByLabel('Vigor');
  await vigor.fill('d7');
  expect(await button(phone, 'Use this sheet').isDisabled()).toBe(true);
  await vigor.fill('d12');
  await expectAccessible(phone);
  await button(phone, 'Use this sheet').click();
  await textOf(phone.getByLabel('Derived values')).toMatch(/Toughness\s*8/);
  await button(phone, 'Send to the GM').click();
  await button(gm, 'Look it over').click();
  await textOf(gm.getByRole('dialog')).toContain('Juno → Vex');
});

test('a file joins the crew, a stat block changes their numbers, and the GM adds another', async () => {
  const { gm, open, linkFor } = await gameNight();
  await openFile(gm, 'job.yaml', NIGHT_SALE);
  const phone = await open(await linkFor('The crew'), PHONE);
  const bring = async (page, text) => {
    await button(page, 'From a stat block or a file').click();
    await paste(page, text);
    await button(page, 'Use these numbers').click();
  };
  await button(phone, 'From a stat block or a file').click();
  await chooseFile(phone, 'From a file', {
    name: 'wren.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify(FOUNDRY)),
  });
  await textOf(part(phone, 'What was read')).toContain('Notice d6');
  await button(phone, 'Use these numbers').click();
  await button(phone, 'Join').click();
  await textOf(turn(phone)).toContain('Assist');
  await textOf(gm.getByRole('log')).toMatch(/Wren joins the crew, with Stealth d4.*Notice d6/);

  await button(phone, /^Wren/).first().tap();
  await phone.getByText('Change the numbers').tap();
  await bring(phone, 'Thievery d12');
  // A tap this soon and this near the last one would be dropped as a double tap.
  await button(phone, 'Save').click();
  await textOf(gm.getByRole('log')).toMatch(/Wren now has .*Thievery d12/);

  await button(gm, 'Invite').click();
  await button(gm, 'Add a crew member').click();
  await bring(gm, 'Odile\nSkills: Persuasion d8');
  await button(gm, 'Add').click();
  await textOf(phone.locator('body')).toMatch(/Odile joins the crew, with Stealth d4, Persuasion d8/);
});

test('a new hacker in the library, and a crew member in the editor, come from stat blocks', async () => {
  const { gm } = await gameNight();
  await button(gm, 'New hacker').click();
  await gm.getByRole('menuitem', { name: 'Shadowrun' }).click();
  await button(gm, 'Paste a stat block').click();
  await paste(
    gm,
    'Static\nB Q S I W C E R\n2 4 2 6 (8) 5 2 3.2 5 (7)\nComputer (Decking) 5 (7), Stealth 4\nMPCP-7/6/5/5/5',
  );
  await button(gm, 'Use this sheet').click();
  await textOf(gm.getByLabel('Derived values')).toMatch(/Hacking Pool\s*5/);
  await gm.getByRole('link', { name: 'Back to the lobby' }).click();
  await gm.getByRole('link', { name: /^Static/ }).waitFor();

  await button(gm, 'New scenario').click();
  await gm.getByRole('menuitem', { name: 'Palladium' }).click();
  await gm.getByRole('tab', { name: 'Heist' }).click();
  await button(gm, 'Start a heist').click();
  await button(gm, 'From a stat block or a file').click();
  await paste(gm, BLOCK);
  await button(gm, 'Use these numbers').click();
  await textOf(gm.getByRole('tabpanel')).toContain('Kit Vance');
});
