import { expect, test } from 'vitest';
import { d6Against, RETRY_OR_STOP } from '../run/testing/toy.js';
import { ScriptedReferee } from './scripted.js';

function follow(script) {
  const referee = new ScriptedReferee(script);
  const results = [
    referee.roll({ label: 'First' }, d6Against(4)),
    referee.choose({ label: 'Again?' }, RETRY_OR_STOP),
    referee.roll({ label: 'Second' }, d6Against(4)),
  ];
  referee.finish();
  return results;
}

test('faces and choices are used in order', () => {
  expect(follow({ faces: [3, 4], choices: ['retry'] })).toEqual(['miss', 'retry', 'hit']);
});

test.each([
  ['a face too few', { faces: [3], choices: ['retry'] }, 'Too few faces for the roll "Second". Add one for: d6.'],
  ['a face too many', { faces: [3, 4, 5], choices: ['retry'] }, 'That is 1 face too many. Remove the last: 5.'],
  ['an impossible face', { faces: [7, 4], choices: ['retry'] }, 'A d6 cannot show 7'],
  ['a choice too few', { faces: [3, 4] }, '"Again?" needs one of retry, stop.'],
  ['a choice too many', { faces: [3, 4], choices: ['retry', 'stop'] }, 'Nothing asked for the choice "stop".'],
  ['a choice that is not on offer', { faces: [3, 4], choices: ['flee'] }, 'needs one of retry, stop'],
])('%s fails the script', (_, script, message) => {
  expect(() => follow(script)).toThrow(message);
});
