import { expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { DONE, heistTable, PING, WAIT, WORK_DOOR } from './testing/heist-table.js';

const STALE = { value: 'stale' };
const realDice = (hacker) => ({ type: 'use-dice', hacker, real: true });

function everyone() {
  const table = heistTable();
  const [rook, linnet] = [table.join({ member: 'rook' }), table.join({ member: 'linnet' })];
  /** A tap whose message is held up on its way. */
  const delayed = (page, command) => {
    const order = { version: page.state.version, command };
    return () => table.seating.order(page, order);
  };
  return { ...table, rook, linnet, marrow: table.sit(table.tickets.marrow), delayed };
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
])("%s counts once, though it crosses with another's action and their throw with it", (_, name, commandFor) => {
  const pages = everyone();
  const { rook, delayed } = pages;
  rook.order(realDice('crew:rook'));
  const arrive = delayed(pages[name], commandFor(pages[name]));
  rook.order(WORK_DOOR);
  const thrown = delayed(rook, { type: 'roll', faces: [3, 5] });
  expect([arrive(), arrive(), thrown(), thrown(), arrive()]).toEqual([DONE, STALE, DONE, STALE, STALE]);
});

test("a preference set during a crew member's roll outlasts that roll", () => {
  const { rook, marrow } = everyone();
  rook.order(realDice('crew:rook'));
  rook.order(WORK_DOOR);
  const command = preference(marrow);
  marrow.order(command);
  rook.order({ type: 'roll', faces: [3, 5] });
  expect(marrow.state.view.hackers[0].controls.preferences[0].chosen).toBe(command.option);
});

test("an undo that crosses with a player's action is stale, since it would take back the wrong step", () => {
  const { gm, rook, linnet, delayed } = everyone();
  rook.order(WAIT);
  const arrive = delayed(gm, { type: 'undo' });
  linnet.order(WAIT);
  expect(arrive()).toEqual(STALE);
});

test.each(['a', 'b', 'c', 'd'])('when all tap at once and arrive in any order, none is stale (seed %s)', (seed) => {
  const { gm, marrow, rook, linnet, delayed } = everyone();
  const random = Random.seeded(seed);
  rook.order(realDice('crew:rook'));
  if (seed < 'c') marrow.order(realDice('marrow'));
  let crossings = 0;
  while (!gm.state.view.debrief) {
    const choosing = [marrow, rook, linnet].filter(({ state }) => state.view.awaiting.you);
    const taps = choosing.map((page) => delayed(page, page.state.view.hint?.command ?? { type: 'roll' }));
    expect(taps).not.toEqual([]);
    if (taps.length > 1) crossings++;
    for (const arrive of random.shuffled(taps)) expect(arrive()).not.toEqual(STALE);
  }
  expect(crossings).toBeGreaterThan(5);
});
