import { expect, test } from 'vitest';
import { dueSeats, firstPlayer, playersAt } from './players.js';

const invites = [
  { seat: 'hacker:marrow', name: 'Marrow' },
  { seat: 'crew:rook', name: 'Rook' },
  { seat: 'crew:linnet', name: 'Linnet' },
  { seat: 'crew:zed', name: 'Zed' },
  { seat: 'crew', name: 'The crew' },
];
const crew = [
  { seat: 'crew:rook', seated: true, status: 'busy' },
  { seat: 'crew:linnet', seated: true, status: 'choosing' },
  { seat: 'crew:zed', seated: false, status: 'choosing' },
];
const awaiting = (due, more = {}) => ({
  invites,
  view: { tools: { due }, heist: { crew, standingBy: ['Marrow'] }, ...more },
});

test("neither the TV nor the autopilot's crew takes a turn", () => {
  expect(playersAt(awaiting([])).map(({ name }) => name)).toEqual(['Marrow', 'Rook', 'Linnet']);
});

test('one who has a standing order is passed over, unless the run waits on them', () => {
  expect(dueSeats(awaiting(['crew:linnet', 'hacker:marrow', 'crew:rook']))).toEqual(['crew:linnet']);
  expect(dueSeats(awaiting(['crew:rook', 'crew:linnet']))).toEqual(['crew:rook', 'crew:linnet']);
});

test('the players are told that the GM is needed in a run, but not between runs', () => {
  expect([dueSeats(awaiting(['gm'])), dueSeats(awaiting(['gm'], { campaign: {} }))]).toEqual([['gm'], []]);
});

test('the turns start with a player, even while the GM is needed', () => {
  expect([['gm', 'crew:linnet'], ['gm']].map((due) => firstPlayer(awaiting(due)))).toEqual([
    'crew:linnet',
    'hacker:marrow',
  ]);
});
