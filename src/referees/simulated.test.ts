import { expect, test } from 'vitest';
import { GM } from '../model/vocabulary.js';
import { d6Against, RETRY_OR_STOP, toy } from '../run/testing/toy.js';
import { SimulatedReferee } from './simulated.js';

test('dice come from the generator, and are never put into words', () => {
  const referee = new SimulatedReferee({ upTo: () => 5 }, undefined, { state: {} });
  expect(referee.roll({}, { ...d6Against(5), explain: undefined })).toBe('hit');
});

test('the autopilot answers every question, and only those to a player are counted', () => {
  const asked = [];
  const referee = new SimulatedReferee(undefined, toy.autopilot, { state: {} }, ({ actor }) => void asked.push(actor));
  expect(['ada', GM].map((actor) => referee.choose({ actor }, RETRY_OR_STOP))).toEqual(['retry', 'retry']);
  expect(asked).toEqual(['ada']);
});
