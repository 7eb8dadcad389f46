import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { Play } from '../index.js';
import { shippedScenario } from '../server/testing/shipped.js';
import { logMarkdown } from './log-markdown.js';

const play = new Play(shippedScenario('first-run'), { seed: 'paper' });
play.autoplay();
const markdownOf = (seat) => logMarkdown(play.view(seat), play.log(seat));

test('a log has its title, its objectives, a heading for each round, and its outcome', () => {
  expect(markdownOf('crew')).toMatch(
    /^# Lucky Cat Pawn\n\n\*Savage Worlds\*\n.*\*\*(Done|Not done):.*## Round 1\n\n- .*## Run (won|lost)/s,
  );
});

test("the GM's version marks what the players were never told", () => {
  const log = [{ round: 1, text: 'A trace begins.', secret: true, quote: 'Line one\nline two' }];
  expect(logMarkdown(play.view('gm'), log)).toContain('- *(secret)* A trace begins.\n  > Line one line two');
  expect(markdownOf('crew')).not.toContain('(secret)');
});

test("a line's scene is in italics before its text", () => {
  const log = [{ round: 1, scene: 'The lock *gives*.', text: 'Hatch is now open.' }];
  expect(logMarkdown(play.view('gm'), log)).toContain('- *The lock \\*gives\\*.* Hatch is now open.');
});

test("users' text stays text", () => {
  const pieces = [
    '*',
    '_',
    '`',
    '[a](b)',
    '![',
    '<b>',
    '&amp;',
    '#',
    '- ',
    '1. ',
    '---',
    '> ',
    '~~',
    '\\',
    '\n',
    'http://a.bc',
    'www.a.bc',
    'a@b.cd',
    ' ',
    'x',
  ];
  const shown = (tokens) =>
    tokens
      .map(({ type, text, tokens: inner }) =>
        ['text', 'escape'].includes(type) ? (inner ? shown(inner) : text) : `<${type}>`,
      )
      .join('');
  const view = { ...play.view('crew'), objectives: [], debrief: undefined };
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (typed) => {
      const text = `${typed}x`;
      const [item] = marked
        .lexer(logMarkdown(view, [{ round: 1, text }]))
        .findLast(({ type }) => type === 'list').items;
      expect(shown(item.tokens).replaceAll('\u2060', '')).toBe(text.replace(/\s+/g, ' ').trim());
    }),
    { seed: 11, numRuns: 500 },
  );
});

test('a name cannot call everyone in a chat', () => {
  expect(logMarkdown({ ...play.view('crew'), title: '@everyone' }, [])).not.toContain('@everyone');
});

test('nothing that turns text around reaches the log', () => {
  const name = 'Ne\u202Eo\u2067n\u200F';
  const markdown = logMarkdown({ ...play.view('gm'), title: name, hook: name }, [
    { round: 1, text: name, quote: name },
  ]);
  expect(markdown.match(/Neon/g)).toHaveLength(4);
  expect(markdown).not.toMatch(/\p{Bidi_Control}/u);
});
