import { expect, test } from 'vitest';
import { placeAt } from '../../src/web/manual/address.js';
import { manualOf, readManual } from './manual.js';
import { writePage } from './page.js';

const page = (markdown) => writePage('dice', 'docs/dice.md', `# Dice\n\n${markdown}`);

test("the README's list groups and orders the pages, and those that it omits come last", () => {
  const { contents } = manualOf({
    'docs/a.md': '# Ant',
    'docs/b.md': '# Bee',
    'docs/c.md': '# Cat',
    'README.md':
      '# Zoo\n\n## Manual\n\n- **Play:** [c](docs/c.md),\n  [a](docs/a.md#legs)\n\n## Credit\n\n[b](docs/b.md)',
  });
  expect(contents.map(({ title, pages }) => [title, ...pages.map(({ name }) => name)])).toEqual([
    ['Play', 'c', 'a'],
    ['More', 'b', 'about'],
  ]);
});

test("headings get GitHub's anchors", () => {
  const { sections } = page("## The GM's `calls`\n## Something else…\n## Hit & run\n## Something else");
  expect(sections.map(({ anchor }) => anchor)).toEqual([
    'the-gms-calls',
    'something-else',
    'hit--run',
    'something-else-1',
  ]);
});

test('each paragraph, item, table and row is named by its first words', () => {
  const { passages } = page('Roll **two** dice at once.\n\n- Aces\n- Aces\n\n| Die | Sides |\n|---|---|\n| `d6` | 6 |');
  expect(passages.map(({ place, text }) => [place.passage, text])).toEqual([
    ['roll-two-dice-at', 'Roll two dice at once.'],
    ['aces', 'Aces'],
    ['aces-1', 'Aces'],
    ['die-sides', 'Die · Sides'],
    ['d6', 'd6 · 6'],
  ]);
});

test.each([
  ['[x](cards.md#jokers)', '<a href="#/manual/cards/jokers">x</a>'],
  ['[x](#aces)', '<a href="#/manual/dice/aces">x</a>'],
  ['[x](../README.md)', '<a href="#/manual/about">x</a>'],
  ['[`x`](../src/index.ts)', '<code>x</code>'],
  ['[x](../scenarios/a.yaml)', 'x'],
  ['![x](https://example.test/x.png)', '<em>Picture: x</em>'],
  ['a <img src=x> b', 'a &lt;img src=x&gt; b'],
])('%s is shown as %s', (markdown, html) => {
  expect(page(markdown).html.match(/<p [^>]*>(.*)<\/p>/)[1]).toBe(html);
});

test('every link within the manual leads to a page, and to a heading in it', () => {
  const { pages } = readManual('.');
  const links = pages.flatMap(({ html }) => [...html.matchAll(/href="(#[^"]*)"/g)].map(([, link]) => link));
  const broken = links.filter((link) => {
    const { page, section } = placeAt(link);
    return !pages.some(({ name, html }) => name === page && (!section || html.includes(` id="${section}"`)));
  });
  expect(links.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});
