import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { slug } from '../src/model/words.js';
import { checkCatalog } from '../src/prep/catalog-file.js';
import { readChecked } from '../src/prep/checked-file.js';
import { kindOf } from '../src/prep/file-kind.js';
import { checkSite } from '../src/prep/generator/sites/site-file.js';
import { checkHacker } from '../src/prep/hacker-file.js';
import { checkScenario } from '../src/prep/scenario-file.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { node, paydata, ROOT } from './support/commands.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((file) => (file.endsWith('.md') ? [`docs/${file}`] : [])),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

function found(pattern) {
  const all = PAGES.flatMap((page) => [...read(page).matchAll(pattern)].map(([, ...parts]) => [page, ...parts]));
  if (all.length === 0) throw new Error(`The docs hold nothing like ${pattern}.`);
  return all;
}

const CHECKS = {
  scenario: checkScenario,
  hacker: checkHacker,
  catalog: checkCatalog,
  site: (_, data) => checkSite('', data),
};

test.each(found(/^```yaml\n(format: .*?)^```/gms))('a file in %s opens without a warning', (page, text) => {
  expect(readChecked(text, page, (data) => CHECKS[kindOf(data)](RULE_SETS, data)).warnings).toEqual([]);
});

test.each(found(/^```js\n(.*?)^```/gms))('a program in %s runs', async (_, code) => {
  expect(await node(['--input-type=module', '--eval', code]).ended).toMatchObject({ status: 0, stderr: '' });
});

test.each(
  found(/^```js\n(.*?)^```/gms).filter(([page, code]) => page === 'docs/library.md' && /log\(.*; \/\/ /.test(code)),
)('a program in %s prints what its comments say', async (_, code) => {
  const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect((await node(['--input-type=module', '--eval', code]).ended).stdout).toBe(promised.join(''));
});

test.each(found(/^\$ paydata (.*)\n((?:[^$`\n].*\n)*)/gm))(
  '%s shows what "paydata %s" prints',
  async (_, line, shown) => {
    const args = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    expect((await paydata(args)).stdout.trim()).toBe(shown.trim());
  },
);

test('every link between pages leads to a file, and to a heading in it', () => {
  const broken = found(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g).filter(([page, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor && ![...read(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => slug(heading) === anchor);
  });
  expect(broken).toEqual([]);
});
