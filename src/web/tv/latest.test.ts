import { expect, test } from 'vitest';
import { latestOnStage } from './latest.js';

const told = (text, more = {}) => ({ round: 1, text, ...more });
const rolled = (label, roller, more = {}) => told(label, { roll: { label }, roller, ...more });
const view = { heist: { crew: [{ seat: 'crew:rook', seated: false }] } };

function shown(...log) {
  const { thrown, remark, recent } = latestOnStage({ view, log });
  return {
    roll: thrown?.roll.label,
    outcome: thrown?.outcome?.text,
    remark: remark?.line.quote,
    recent: recent.map(({ line }) => line.text),
  };
}

test("a player's roll is shown with what it did, past its cost and the dice that answered it", () => {
  expect(
    shown(
      rolled('Breach', 'ada'),
      rolled('Resist'),
      told('Ada spends a point.'),
      told('Ada is in.', { tone: 'good' }),
      told('Warden says:', { speaker: { name: 'Warden' }, quote: 'Who is there?' }),
      told('The tally is 2.', { routine: true }),
      rolled('Initiative', 'ada', { routine: true }),
    ),
  ).toEqual({ roll: 'Breach', outcome: 'Ada is in.', remark: 'Who is there?', recent: ['Ada spends a point.'] });
});

test("what the autopilot's roll did is not credited to the player's", () => {
  expect(shown(rolled('Ping', 'ada'), rolled('Force', 'crew:rook'), told('The door opens.', { tone: 'good' }))).toEqual(
    {
      roll: 'Ping',
      recent: ['The door opens.'],
    },
  );
});

test('a roll that is neither good nor bad by itself is shown against the one that answered it', () => {
  const against = (roll) =>
    latestOnStage({ view, log: [told('Search', { roll, roller: 'ada' }), rolled('Resist')] }).thrown.against;
  expect(against({ label: 'Search' })).toEqual({ label: 'Resist' });
  expect(against({ label: 'Search', tone: 'good' })).toBeUndefined();
});
