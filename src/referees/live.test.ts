import { expect, test } from 'vitest';
import { linesFor } from '../model/log.js';
import { GM_ONLY } from '../model/vocabulary.js';
import { d6Against, RETRY_OR_STOP } from '../run/testing/toy.js';
import { LiveReferee } from './live.js';

const ASK = { actor: 'ada', label: 'Crack', help: 'Beat the lock.', witnesses: ['ada'] };
const QUESTION = { actor: 'ada', topic: 'retry', label: 'Again?', help: 'One more try is free.' };
const ROLLED_2 = { to: 'ada|d6', value: [2], label: 'Crack' };
const RETRIED = { to: 'ada|retry|retry|stop', value: 'retry' };
const DROPPED = 'The paused action now asks for something else, so its later answers were dropped.';

/** The generator shows `faces`, in order. */
function conduct(rule, { faces = [], realDice = [], recorded = [] } = {}) {
  const referee = new LiveReferee({
    state: { round: 1, hackers: [{ id: 'ada' }] },
    random: { upTo: () => faces.shift() },
    realDice,
    recorded,
    opposition: () => ({ name: 'Warden', emblem: 'eye', remarks: { wins: ['Good night.'] } }),
  });
  const prompt = referee.conduct(rule);
  return { prompt, answers: referee.answers, heard: (seat) => linesFor(seat, referee.told).map(({ text }) => text) };
}

function crackTwice(referee) {
  referee.tell({ text: 'Ada sets to work.' }, 'everyone');
  referee.roll(ASK, d6Against(4));
  if (referee.choose(QUESTION, RETRY_OR_STOP) === 'retry') referee.roll(ASK, d6Against(4));
}

test('a question pauses the action, which keeps the dice thrown so far', () => {
  const { prompt, answers } = conduct(crackTwice, { faces: [2] });
  expect(prompt).toEqual({ kind: 'choice', question: QUESTION, options: RETRY_OR_STOP });
  expect(answers).toEqual([ROLLED_2]);
});

test('a resumed action reuses its dice, and tells only what is new', () => {
  const { prompt, answers, heard } = conduct(crackTwice, { faces: [5], recorded: [ROLLED_2, RETRIED] });
  expect(prompt).toBeUndefined();
  expect(answers.map(({ value }) => value)).toEqual([[2], 'retry', [5]]);
  expect(heard('gm')).toEqual(['Crack: d6 [5] → 5 against 4 → hit']);
});

test('a hacker with real dice is asked for them', () => {
  expect(conduct(crackTwice, { realDice: ['ada'] }).prompt).toMatchObject({ kind: 'dice', ask: ASK });
});

test('a roll behind the screen is never typed, and only the GM hears of it', () => {
  const secretly = (referee) => referee.roll({ ...ASK, witnesses: GM_ONLY }, d6Against(4));
  const { prompt, heard } = conduct(secretly, { faces: [2], realDice: ['ada'] });
  expect(prompt).toBeUndefined();
  expect(['gm', 'crew', 'hacker:ada'].map((seat) => heard(seat).length)).toEqual([1, 0, 0]);
});

test('a roll of no dice is not asked for', () => {
  const empty = (referee) => referee.roll(ASK, { ...d6Against(4), dice: [] });
  expect(conduct(empty, { realDice: ['ada'] }).prompt).toBeUndefined();
});

test('those outside the audience learn the public version instead', () => {
  const { heard } = conduct((referee) => referee.tell({ text: 'Full' }, ['ada'], { text: 'Bare' }));
  expect(['gm', 'crew', 'hacker:ada', 'hacker:bo'].flatMap(heard)).toEqual(['Full', 'Full', 'Full', 'Bare']);
});

test('when the action asks for something else, the answers from there on are dropped and the GM is told', () => {
  const { prompt, answers, heard } = conduct(crackTwice, {
    faces: [3],
    recorded: [{ to: 'ada|d8', value: [8] }, RETRIED],
  });
  expect(answers.map(({ value }) => value)).toEqual([[3]]);
  expect(prompt.kind).toBe('choice');
  expect(heard('gm')).toContain(DROPPED);
  expect(heard('crew')).not.toContain(DROPPED);
});

test('when the action now ends without its last answer, the GM is told, and its ending is not swallowed', () => {
  function shorter(referee) {
    referee.tell({ text: 'Ada sets to work.' }, 'everyone');
    referee.roll(ASK, d6Against(2));
    referee.tell({ text: 'The Gate is open.' }, 'everyone');
  }
  const { answers, heard } = conduct(shorter, { recorded: [ROLLED_2, RETRIED] });
  expect(answers).toEqual([ROLLED_2]);
  expect(heard('gm')).toEqual([DROPPED, 'Crack: d6 [2] → 2 against 2 → hit', 'The Gate is open.']);
});

test('a fault in a rule is not mistaken for a pause', () => {
  expect(() => conduct(() => JSON.parse('{'))).toThrow(SyntaxError);
});

test('the opposition makes the same remark only once in a step, to the seats that heard its cause', () => {
  const { heard } = conduct((referee) => {
    for (const text of ['Ada falls.', 'Bo falls.']) referee.tell({ text, provokes: 'wins' }, ['ada']);
  });
  expect(heard('gm')).toEqual(['Ada falls.', 'Warden says:', 'Bo falls.']);
  expect(heard('hacker:bo')).toEqual([]);
});
