import { expect, test } from 'vitest';
import { FOUNDRY, GCS, OGGDUDE } from '../src/prep/testing/characters.js';
import { fileWith, paydata } from './support/commands.js';
import { button, expectAccessible, fromMore, gameNight, textOf } from './support/game-night.js';

async function drop(page, name, text) {
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

test('import prints a hacker that --hacker takes, as YAML or as JSON, and says what it filled in', async () => {
  const file = fileWith(JSON.stringify(GCS));
  const [yaml, json] = [await paydata(['import', file]), await paydata(['import', file, '--json'])];
  expect(JSON.parse(json.stdout)).toMatchObject({
    ruleset: 'gurps',
    name: 'Zoë 李',
    iq: 14,
    operation: 10,
    hacking: 16,
  });
  expect(json.stderr).toContain('no Computer Operation');
  const simulate = (...more) => paydata(['simulate', 'fresh-bread', '--runs', '200', '--seed', '1', '--json', ...more]);
  const { stdout } = await simulate('--hacker', file);
  for (const printed of [yaml, json])
    expect((await simulate('--hacker', fileWith(printed.stdout))).stdout).toBe(stdout);
  expect((await simulate()).stdout).not.toBe(stdout);
  expect((await paydata(['validate', fileWith(yaml.stdout)])).stdout).toContain('"Zoë 李" is ready to play');
});

test("another game's hacker is refused by name", async () => {
  const { stderr } = await paydata(['play', 'fresh-bread', '--auto', '--hacker', fileWith(JSON.stringify(FOUNDRY))]);
  expect(stderr).toContain('Wren is a hacker for Savage Worlds, and cannot play GURPS.');
});

test('a dropped character is shown before it is saved, and a file of another kind changes nothing', async () => {
  const { gm } = await gameNight();
  await button(gm, 'Import').waitFor();
  await drop(gm, 'sheet.json', '%PDF-1.7');
  await textOf(gm.getByRole('dialog')).toContain('sheet.json: this is a PDF');
  await button(gm, 'Close').click();
  await drop(gm, 'Char0.xml', OGGDUDE);
  await textOf(gm.getByRole('dialog')).toMatch(/Vesh & Zoë.*from OggDude.*Codebreaker 2.*Intellect\s*5/is);
  await gm.keyboard.press('Escape');
  await drop(gm, 'wren.txt', JSON.stringify(FOUNDRY));
  await textOf(gm.getByRole('dialog')).toMatch(
    /from Foundry VTT.*The Firewall is the stock one.*Brave.*Toughness.*7/is,
  );
  expect(await gm.locator('.saved').count()).toBe(0);
  await button(gm, 'Save to the library').click();
  await gm.getByRole('link', { name: /Wren/ }).click();
  await textOf(gm.getByLabel('Derived values')).toMatch(/Toughness\s*7/);
});

test('a player types their hacker on a phone, and plays them once the GM accepts', async () => {
  const { gm, phoneFor } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  const phone = await phoneFor('Juno');
  await phone.locator('.status').click();
  await button(phone, 'Change the sheet').click();
  await phone.getByText('Ghost', { exact: true }).click();
  await phone.getByLabel('Name').fill('Vex');
  await phone.getByLabel('Vigor').fill('D12');
  await textOf(phone.getByLabel('Derived values')).toMatch(/Toughness\s*8/);
  await expectAccessible(phone);
  await button(phone, 'Send to the GM').click();
  await textOf(phone.locator('.sent-sheet')).toContain('waiting for the GM');
  await button(gm, 'Look it over').click();
  await textOf(gm.getByRole('dialog')).toContain('Juno → Vex');
  await button(gm, 'Accept').click();
  await textOf(phone.locator('.status')).toContain('Vex');
});

test("the GM's sheet prints on both sides of one sheet, and the handout and the players' log hold no secret", async () => {
  const { gm } = await gameNight();
  await button(gm, 'Play Lucky Cat Pawn').click();
  await fromMore(gm, 'Print');
  const paper = gm.locator('.paper');
  await textOf(paper).toContain('Firewall');
  const secret = await paper.locator('q').first().textContent();
  expect((await gm.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  await gm.getByText("Players' handout").click();
  await textOf(paper).toContain('Map what you find');
  expect(await paper.textContent()).not.toContain(secret);
  await gm.getByText("Juno's card").click();
  await textOf(paper.getByRole('row', { name: /^Breach/ })).toMatch(/\d+%/);
  await button(gm, 'Close').click();

  await fromMore(gm, 'Quick-resolve');
  await gm.locator('.debrief').waitFor();
  await fromMore(gm, 'Export the log');
  expect(await gm.getByLabel('Markdown', { exact: true }).inputValue()).toMatch(/^# Lucky Cat Pawn.*## Run/s);
});
