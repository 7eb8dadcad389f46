import { posix } from 'node:path';
import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';

// A game's rule-index.yaml numbers its author's rules. Each has the tests that play it, or why there is nothing to play.

const NUMBERED = {
  savage: { letter: 'W', count: 71 },
  gurps: { letter: 'G', count: 64 },
  palladium: { letter: 'P', count: 80 },
  shadowrun: { letter: 'S', count: 61 },
  starwars: { letter: 'F', count: 38 },
};

const indexes = import.meta.glob('./**/rule-index.yaml', { eager: true, query: '?raw', import: 'default' });
const sources = import.meta.glob('./**/*.test.ts', { eager: true, query: '?raw', import: 'default' });

const TITLE = /(?:\btest|\))\(\s*(['"`])(.+?)\1,\s*(?:async )?\(/g;

function titlesIn(file) {
  return [...(sources[`./${file}`] ?? '').matchAll(TITLE)].map(([, , title]) => title.replaceAll(/\\(['"`])/g, '$1'));
}

function rulesOf(game) {
  return Object.entries(indexes)
    .filter(([file]) => file.startsWith(`./${game}/`))
    .flatMap(([file, text]) =>
      Object.entries(parse(text)).map(([number, entry]) => ({ number, folder: posix.dirname(file), ...entry })),
    );
}

describe.each(Object.keys(NUMBERED))('%s', (game) => {
  const rules = rulesOf(game);

  test('every rule is listed once', () => {
    const { letter, count } = NUMBERED[game];
    const expected = range(1, count + 1).map((number) => `${letter}${number}`);
    expect(rules.map(({ number }) => number).sort()).toEqual(expected.sort());
  });

  test('each rule is named, and either has tests that play it or a reason that it is setting only', () => {
    const unsettled = rules.filter(
      ({ rule, played = {}, setting }) => !rule || Object.values(played).flat().length > 0 === Boolean(setting),
    );
    expect(unsettled.map(({ number }) => number)).toEqual([]);
  });

  test('every test that is named exists', () => {
    const missing = rules.flatMap(({ number, folder, played = {} }) =>
      Object.entries(played).flatMap(([file, titles]) => {
        const written = titlesIn(posix.join(folder, file));
        return [titles].flat().flatMap((title) => (written.includes(title) ? [] : [`${number}: ${file}: ${title}`]));
      }),
    );
    expect(missing).toEqual([]);
  });
});
