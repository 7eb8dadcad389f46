import { expect, test } from 'vitest';
import { GM } from '../model/vocabulary.js';
import { d6Against, RETRY_OR_STOP, toy } from '../run/testing/toy.js';
import { SimulatedReferee } from './simulated.js';

test('dice come from the generator, and are never put into words', () => {
  const referee = new SimulatedReferee({ upTo: () => 5 });
  expect(referee.roll({}, { ...d6Against(5), explain: undefined })).toBe('hit');
});

test("the autopilot answers every question, but only a hacker's count as prompts", () => {
  const referee = new SimulatedReferee(undefined, toy.autopilot);
  expect(['ada', GM].map((actor) => referee.choose({ actor }, RETRY_OR_STOP))).toEqual(['retry', 'retry']);
  expect(referee.prompts).toBe(1);
});
