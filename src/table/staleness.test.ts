import { expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { DONE, heistTable, PING, WAIT, WORK_DOOR } from './testing/heist-table.js';

const STALE = { value: 'stale' };
const realDice = (hacker) => ({ type: 'use-dice', hacker, real: true });

async function everyone() {
  const table = await heistTable();
  const [rook, linnet] = [await table.join({ member: 'rook' }), await table.join({ member: 'linnet' })];
  /** A tap whose message is held up on its way. */
  const delayed = (page, command) => {
    const { version } = page.state;
    return () => page.order(command, version);
  };
  return { ...table, rook, linnet, marrow: await table.sit(table.tickets.marrow), delayed };
}

const preference = ({ state }) => {
  const [{ id, options, chosen }] = state.view.hackers[0].controls.preferences;
  return { type: 'prefer', hacker: 'marrow', preference: id, option: options.find((one) => one.id !== chosen).id };
};

test.each([
  ["a hacker's action", 'marrow', () => PING],
  ["a hacker's dice setting", 'marrow', () => realDice('marrow')],
  ["a hacker's preference", 'marrow', preference],
  ["a crew member's action", 'linnet', () => WAIT],
  ["a crew member's dice setting", 'linnet', () => realDice('crew:linnet')],
  ["a crew member's numbers", 'linnet', () => ({ type: 'set-skills', member: 'linnet', skills: { talk: 'd12' } })],
  ["the GM's narration", 'gm', () => ({ type: 'narrate', text: 'Rain.' })],
])("%s counts once, though it crosses with another's action and their throw with it", async (_, name, commandFor) => {
  const pages = await everyone();
  const { rook, delayed } = pages;
  await rook.order(realDice('crew:rook'));
  const arrive = delayed(pages[name], commandFor(pages[name]));
  await rook.order(WORK_DOOR);
  const thrown = delayed(rook, { type: 'roll', faces: [3, 5] });
  expect([await arrive(), await arrive(), await thrown(), await thrown(), await arrive()]).toEqual([
    DONE,
    STALE,
    DONE,
    STALE,
    STALE,
  ]);
});

test("a preference set during a crew member's roll outlasts that roll", async () => {
  const { rook, marrow } = await everyone();
  await rook.order(realDice('crew:rook'));
  await rook.order(WORK_DOOR);
  const command = preference(marrow);
  await marrow.order(command);
  await rook.order({ type: 'roll', faces: [3, 5] });
  expect(marrow.state.view.hackers[0].controls.preferences[0].chosen).toBe(command.option);
});

test("an undo that crosses with a player's action is stale, since it would take back the wrong step", async () => {
  const { gm, rook, linnet, delayed } = await everyone();
  await rook.order(WAIT);
  const arrive = delayed(gm, { type: 'undo' });
  await linnet.order(WAIT);
  expect(await arrive()).toEqual(STALE);
});

test.each(['a', 'b', 'c', 'd'])(
  'when all tap at once and arrive in any order, none is stale (seed %s)',
  async (seed) => {
    const { gm, marrow, rook, linnet, delayed } = await everyone();
    const random = Random.seeded(seed);
    await rook.order(realDice('crew:rook'));
    if (seed < 'c') await marrow.order(realDice('marrow'));
    let crossings = 0;
    while (!gm.state.view.debrief) {
      const choosing = [marrow, rook, linnet].filter(({ state }) => state.view.awaiting.you);
      const taps = choosing.map((page) => delayed(page, page.state.view.hint?.command ?? { type: 'roll' }));
      expect(taps).not.toEqual([]);
      if (taps.length > 1) crossings++;
      for (const arrive of random.shuffled(taps)) expect(await arrive()).not.toEqual(STALE);
    }
    expect(crossings).toBeGreaterThan(5);
  },
);
