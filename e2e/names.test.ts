import { expect, test } from 'vitest';
import { fileWith, paydata } from './support/commands.js';
import { button, gameNight, openFile, tap, textOf, wholeLog } from './support/game-night.js';

/** A scenario in which every name and text ends with `mark`. */
function marked(mark) {
  const node = `Lab${mark}`;
  return JSON.stringify({
    format: 1,
    ruleset: 'savage',
    title: `Job${mark}`,
    hook: `Hook${mark}`,
    notes: `Notes${mark}`,
    nodes: [{ name: node, entry: 'cabled', description: `Room${mark}`, files: [{ name: `Memo${mark}`, text: mark }] }],
    objectives: [{ do: 'breach', target: node, text: `Goal${mark}` }],
    hackers: [{ name: `Ada${mark}`, plugs: 'cabled', skills: { hacking: 'd12' } }],
  });
}

test('HTML in names and notes shows as text on every screen', async () => {
  const mark = '<s>x</s>&amp;';
  const { gm, phoneFor, crewScreen } = await gameNight();
  await openFile(gm, 'job.yaml', marked(mark));
  const [phone, crew] = [await phoneFor(`Ada${mark}`), await crewScreen()];
  await tap(phone, /^Breach/);
  await button(gm, 'Invite').click();
  await wholeLog(crew);
  for (const page of [gm, phone, crew]) {
    await textOf(page.locator('.log')).toContain(`Ada${mark} · Breach Lab${mark}`);
    expect(await page.title()).toContain(`Job${mark}`);
    expect(await page.locator('s').count()).toBe(0);
  }
  await textOf(gm.locator('.dossier')).toContain(`Notes${mark}`);
});

test('terminal escapes in names and notes print as text', async () => {
  const { status, stdout, stderr } = await paydata(['play', fileWith(marked('\u001b[2J\u009b1m\u0007')), '--auto']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('Ada\\u001b[2J');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
