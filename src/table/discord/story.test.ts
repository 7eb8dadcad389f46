import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nextRun } from '../../campaign/next-run.js';
import { loadScenario } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { verdictOf } from '../../kit/verdict.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { logOf } from '../../run/history.js';
import { startRun } from '../../run/step.js';
import { viewOf } from '../../views/seat-view.js';
import { applyCommand } from '../commands.js';
import { plain } from '../log-markdown.js';
import { TWO_HACKERS } from '../testing/scenarios.js';
import { backlogOf, nextMessage } from './progress.js';
import { startOfRun } from './story.js';

const HEIST = readFileSync(new URL('../../../scenarios/gurps/drawer-nine.yaml', import.meta.url), 'utf8');

function played(text, ...commands) {
  const { scenario } = loadScenario(text);
  return commands.reduce(applyCommand, startRun(rulesOf(RULE_SETS, scenario), scenario, 'seed'));
}

const say = (text, voice?) => ({ type: 'narrate', text, voice });

function messagesOf(run, next = { entry: 0, part: 0 }) {
  const messages = [];
  for (let message = { progress: { next } }; message; message = nextMessage(...backlogOf(run, message.progress)))
    messages.push(message.content);
  return messages.slice(1);
}

test('a heist is its title and hook, each line that the shared screen heard, and one ending, in few messages', () => {
  const run = played(HEIST, { type: 'quick-resolve' });
  const messages = messagesOf(run);
  const channel = messages.join('\n');
  const { hook, debrief } = viewOf(run, 'crew');
  const heard = logOf(run.history, 'crew').flatMap(({ scene, text, quote }) => [scene ?? [], text, quote ?? []].flat());
  let rest = channel;
  for (const words of ['Drawer Nine', hook, ...heard, verdictOf(debrief), debrief.reason].map(plain)) {
    expect(rest).toContain(words);
    rest = rest.slice(rest.indexOf(words) + words.length);
  }
  expect(channel.match(/^## .*/gm)).toHaveLength(1);
  expect(channel.match(/^### Turn 2$/gm)).toHaveLength(1);
  expect(messages.length).toBeLessThanOrEqual(channel.length / 1500 + 1);
});

test("whispers and the GM's notes are never told, and secrets only once they are released", () => {
  const whisper = { type: 'whisper', player: 'lazarus', text: 'Trust nobody' };
  const run = played(HEIST, whisper, { type: 'quick-resolve' });
  const log = logOf(run.history, 'gm');
  const heard = new Set(logOf(run.history, 'crew').map(({ text }) => text));
  const textsOf = (mark) => log.filter((line) => line[mark] && !heard.has(line.text)).map(({ text }) => plain(text));
  const [before, after] = [run, applyCommand(run, { type: 'release' })].map((each) => messagesOf(each).join('\n'));
  expect(textsOf('secret')).not.toEqual([]);
  for (const secret of textsOf('secret')) {
    expect(before).not.toContain(secret);
    expect(after).toContain(secret);
  }
  for (const words of [...textsOf('private'), 'Trust nobody', plain(run.scenario.notes).slice(0, 40)])
    expect(after).not.toContain(words);
});

test('each run of a campaign has its own title and ending, and a feed starts at the latest', () => {
  const first = played(TWO_HACKERS, { type: 'end' }, say('Time passes.'));
  const second = applyCommand(nextRun(first, { ...first.scenario, title: 'Again' }), { type: 'end' });
  const titles = (from) =>
    messagesOf(second, from)
      .join('\n')
      .match(/^##? .*/gm);
  expect(titles()).toEqual(['# Two Ways In', '## Run lost', '# Again', '## Run lost']);
  expect(titles(startOfRun(second))).toEqual(['# Again', '## Run lost']);
});

test("anyone's text stays text", () => {
  const run = played(TWO_HACKERS, say('@everyone <@1> ||x||\n# [a](https://a.invalid)', 'opposition'));
  expect(messagesOf(run)[0].split('\n').at(-1)).toBe(
    '> @\u2060everyone \\<@\u20601\\> \\|\\|x\\|\\| \\# \\[a\\](https\\://a.invalid)',
  );
});

test.each([
  ['marks', '*'.repeat(1999), '\\*'],
  ['backslashes', '\\'.repeat(1999), '\\\\'],
  ['emoji', '🎲'.repeat(999), '🎲'],
  ['words', 'payday '.repeat(285), 'payday'],
])('a long line of %s is split between them, and none is lost', (_, text, unit) => {
  const messages = messagesOf(played(TWO_HACKERS, say(`a${text}`, 'opposition'), say(`a${text}`, 'opposition')));
  const quoted = messages.flatMap((message) => message.match(/^> .*/gm) ?? []);
  expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(2000);
  expect(quoted.filter((line) => !/^> a? *$/.test(line.replaceAll(unit, '')))).toEqual([]);
  expect(quoted.join('').split(unit).length - 1).toBe(2 * (text.split(unit.replace(/^\\/, '')).length - 1));
});

test('a backlog past its limit loses its oldest part, and says so once', () => {
  const speeches = Array.from({ length: 40 }, (_, place) => say(`Speech ${place}. ${'word '.repeat(300)}`));
  const channel = messagesOf(played(TWO_HACKERS, ...speeches)).join('\n');
  expect(channel.match(/left out/g)).toHaveLength(1);
  expect(channel).not.toContain('Speech 0.');
  expect(channel).toContain('Speech 39.');
  expect(channel.length).toBeLessThan(40_500);
});
