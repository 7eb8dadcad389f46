import { expect, test } from 'vitest';
import { TWO_HACKERS } from '../src/table/testing/scenarios.js';
import {
  button,
  expectAccessible,
  fromMore,
  gameNight,
  openFile,
  tap,
  textOf,
  turn,
  typeDice,
  useRealDice,
} from './support/game-night.js';
import { sensed, withSenses } from './support/senses.js';

const header = (page) => page.getByRole('banner');
const log = (page) => page.getByRole('log');
const times = (heard, words) => heard.join('\n').split(words).length - 1;

/** Ada is to move, with real dice, and Bo after her. */
async function twoWaysIn(more = '') {
  const night = await gameNight();
  await openFile(night.gm, 'job.yaml', TWO_HACKERS + more);
  const [ada, bo] = [await withSenses(await night.phoneFor('Ada')), await withSenses(await night.phoneFor('Bo'))];
  await useRealDice(ada, 'Ada');
  return { ...night, ada, bo };
}

async function breach(ada, faces) {
  await tap(ada, /^Breach Lobby/);
  await typeDice(ada, faces);
}

test('banners follow each other over the map, and a reload, an undo and a Quick-resolve raise none', async () => {
  const { gm, ada, bo, crewScreen } = await twoWaysIn();
  const tv = await withSenses(await crewScreen());
  await header(tv).waitFor();
  await breach(ada, '5 3');
  for (const page of [ada, tv]) await sensed(page, 'banners').toEqual(['in', 'objective']);
  await sensed(ada, 'covered').toEqual(['Map']);

  for (const page of [ada, tv]) await page.reload();
  await textOf(log(ada)).toContain('Breach Lobby');
  await header(tv).waitFor();
  await button(gm, 'Undo').click();
  await textOf(log(ada)).not.toContain('against');
  await fromMore(gm, 'Quick-resolve');
  await textOf(turn(bo)).toContain('Run won');
  for (const page of [ada, tv]) {
    await sensed(page, 'heard').toContain('The autopilot plays the rest of the run. The run is over. Run won.');
    await sensed(page, 'banners').toEqual([]);
  }
});

test('a screen reader hears a result, a call to move and a whisper once each, behind a dialog too', async () => {
  const { gm, ada, bo } = await twoWaysIn();
  await button(bo, /^Job/).click();
  await breach(ada, '5 3');
  await sensed(bo, 'heard').toContainEqual(expect.stringMatching(/Your move\.$/));
  const { nodes } = await (await bo.context().newCDPSession(bo)).send('Accessibility.getFullAXTree');
  expect(nodes.filter(({ ignored, name }) => !ignored && /Your move\.$/.test(name?.value))).not.toEqual([]);

  await button(gm, 'Whisper').click();
  for (const words of ['Look behind you', 'Too late']) {
    await gm.getByLabel('Your whisper').fill(words);
    await gm.keyboard.press('Enter');
    await sensed(ada, 'heard').toContainEqual(expect.stringContaining(words));
    if (words !== 'Too late') await button(ada, 'Reply').click();
  }
  const [adas, bos] = await Promise.all([ada, bo].map((page) => page.evaluate(() => senses.heard)));
  expect(adas.join()).toMatch(/Lobby\.[^:]*Breach Lobby: Success\./);
  for (const words of ['Success', 'Look behind you', 'Too late']) expect(times(adas, words), words).toBe(1);
  expect([times(adas, 'Your move'), times(bos, 'Your move')]).toEqual([0, 1]);
});

test('the alarm and the last round stay in the header and the frame, until they are over', async () => {
  const { gm, ada } = await twoWaysIn('deadline: 1\n');
  const frame = ada.locator('.danger-frame');
  await textOf(header(ada)).toContain('Last round');
  expect(await frame.getAttribute('data-stance')).toBe(null);
  const { height } = await header(ada).boundingBox();
  await button(gm, /^Raise the alarm/).click();
  for (const page of [ada, gm]) await textOf(header(page)).toContain('Searching');
  expect(await frame.getAttribute('data-stance')).toBe('searching');
  expect((await header(ada).boundingBox()).height).toBe(height);
  await expectAccessible(ada);
  await fromMore(gm, 'Quick-resolve');
  await frame.waitFor({ state: 'detached' });
  await textOf(header(ada)).not.toMatch(/Last round|Searching|Attacking|Closing in/);
});

test('sound waits to be asked for and is remembered, and a phone buzzes for its move unless told not to', async () => {
  const { gm, ada, bo } = await twoWaysIn();
  await button(bo, /^Job/).click();
  await breach(ada, '5 3');
  await sensed(bo, 'buzzes').toBe(1);
  await sensed(ada, 'buzzes').toBe(0);
  await sensed(ada, 'audio').toEqual([]);
  const fetched = () => ada.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect((await fetched()).join()).not.toContain('synth');

  await button(bo, 'Turn vibration off').click();
  await button(ada, 'Turn sound on').click();
  await sensed(ada, 'loudest').toBeGreaterThan(0.01);
  expect((await fetched()).join()).toContain('synth');
  await button(gm, 'Undo').click();
  await ada.reload();
  await ada.getByLabel('What your dice show').click();
  await sensed(ada, 'audio').toEqual(['running']);
  await typeDice(ada, '5 3');
  await sensed(ada, 'sources').toEqual(expect.arrayContaining(['AudioBufferSourceNode', 'OscillatorNode']));
  await sensed(ada, 'loudest').toBeGreaterThan(0.01);
  await button(ada, 'Turn sound off').click();
  await sensed(ada, 'audio').toEqual(['closed']);
  await expect.poll(async () => times(await bo.evaluate(() => senses.heard), 'Your move')).toBe(2);
  await sensed(bo, 'buzzes').toBe(1);
});
