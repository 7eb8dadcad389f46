import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../rulesets/index.js';
import { FOUNDRY, GCS, SAVAGED, skill } from '../testing/characters.js';
import { readCharacter } from './character-file.js';

const read = (data) => readCharacter(RULE_SETS, JSON.stringify(data), 'file');
const sheetOf = (data) => read(data).hacker.sheet;

describe('GURPS Character Sheet', () => {
  test("attributes and skills are the tool's own results, inside containers too", () => {
    expect(sheetOf(GCS)).toMatchObject({ name: 'Zoë 李', iq: 14, dx: 11, ht: 9, hp: 12, skills: { hacking: 16 } });
  });

  test('Computer Operation defaults to IQ−4, with a notice', () => {
    expect(read(GCS).lifted).toEqual({ hacking: 16, operation: 10 });
    expect(read(GCS).filled.join()).toContain('no Computer Operation');
  });

  test('a sheet without Hacking gets the stock level, with a notice', () => {
    const { lifted, filled } = read({ ...GCS, skills: [] });
    expect([lifted.hacking, filled[0]]).toEqual([14, 'The sheet has no Computer Hacking, so it is the stock 14.']);
  });

  test('containers may nest as deep as any file may', () => {
    const within = (containers) => {
      const deep = `${'{"children":['.repeat(containers)}{"name":"Computer Hacking","calc":{"level":9}}${']}'.repeat(containers)}`;
      return readCharacter(RULE_SETS, JSON.stringify({ ...GCS, skills: ['here'] }).replace('"here"', deep), 'file');
    };
    expect(within(30).lifted.hacking).toBe(9);
    expect(() => within(31)).toThrow('past the limit of 64 levels');
  });

  test('a byte-order mark and Windows line ends change nothing', () => {
    const text = `\uFEFF${JSON.stringify(GCS, null, 2).replaceAll('\n', '\r\n')}`;
    expect(readCharacter(RULE_SETS, text, 'file')).toEqual(read(GCS));
  });
});

describe('Foundry VTT', () => {
  const withEffect = (effect) => ({
    ...FOUNDRY,
    items: [...FOUNDRY.items, { name: 'Gift', type: 'edge', effects: [effect] }],
  });
  const notice = { key: '@Skill{Notice}[system.die.modifier]', value: '2' };

  test('Rank and Toughness are worked out afresh, and only the Edges that the rules use come over', () => {
    expect(sheetOf(FOUNDRY)).toMatchObject({
      rank: 'seasoned',
      toughness: 7,
      armor: 2,
      bennies: 4,
      edges: ['Hacker'],
      programs: [],
    });
    expect(sheetOf(FOUNDRY).skills).toEqual({ hacking: 'd8', notice: 'd6' });
    expect(read(FOUNDRY).left).toEqual([
      'Edges that these rules do not use: Brave.',
      "Powers that are no Combat Decker's programs: Bolt.",
    ]);
  });

  test.each([
    ['in the old layout', { transfer: true, changes: [{ ...notice, mode: 2 }] }, 'd6+2'],
    ['in the new layout', { transfer: true, system: { changes: [{ ...notice, type: 'add' }] } }, 'd6+2'],
    ['not when it stays on its item', { transfer: false, changes: [{ ...notice, mode: 2 }] }, 'd6'],
    ['not when disabled', { transfer: true, disabled: true, changes: [{ ...notice, mode: 2 }] }, 'd6'],
    [
      'not when conditional',
      { transfer: true, flags: { swade: { conditionalEffect: true } }, changes: [{ ...notice, mode: 2 }] },
      'd6',
    ],
    [
      'past d12 as a bonus',
      { transfer: true, changes: [{ key: '@Skill{Notice}[system.die.sides]', value: 8, mode: 2 }] },
      'd12+1',
    ],
  ])('an effect adds to a skill: %s', (_, effect, trait) => {
    expect(sheetOf(withEffect(effect)).skills.notice).toBe(trait);
  });

  test('an old Extra keeps its values under "data", with armor inside its Toughness', () => {
    const data = {
      attributes: FOUNDRY.system.attributes,
      stats: { toughness: { value: '11(3)', armor: 3 } },
      bennies: { max: 2 },
    };
    expect(sheetOf({ name: 'Drone', type: 'npc', data })).toMatchObject({ wildCard: false, toughness: 8, bennies: 0 });
  });
});

describe('savaged.us', () => {
  test("an attribute's modifier is in mod, and a skill's in its value", () => {
    const { attributes, skills, toughness, rank } = sheetOf(SAVAGED);
    expect([attributes.vigor, skills, toughness, rank]).toEqual([
      'd8-2',
      { hacking: 'd10-1', science: 'd4' },
      5,
      'veteran',
    ]);
  });

  test("a Combat Decker's Edges, Hindrances and powers come over in these rules' spelling", () => {
    expect(sheetOf(SAVAGED)).toMatchObject({
      edges: ['Arcane Background (Combat Decker)', 'Improved Rapid Recharge'],
      hindrances: ['Unplugged'],
      programs: ['bolt', 'boost-lower-trait'],
    });
    expect(read(SAVAGED).warnings.join()).toContain('Tam is Unplugged');
  });
});

test.each([
  ['a GCS sheet of version 1', { ...GCS, version: 1 }, 'version 1 is too old'],
  ['a GCS sheet of a newer version', { ...GCS, version: 6 }, 'version 6 is newer'],
  ['a GCS library', { version: 5, rows: [] }, 'a template or a library'],
  ['a GCS sheet without results', { ...GCS, attributes: [{ attr_id: 'iq' }] }, 'no value for IQ'],
  ['a GCS sheet in XML', '<?xml version="1.0"?>\n<character measure="lb" version="3">', 'in XML'],
  ['a savaged.us save file', { attribute_assignments: {} }, '"Generic JSON" export'],
  [
    "another game's Foundry actor",
    { name: 'Elf', type: 'character', system: { abilities: {} } },
    /no .*Savage Worlds.* character/,
  ],
  ['a damaged actor', { ...FOUNDRY, items: [{ type: 'skill' }] }, 'at "items[0].name"'],
  ['a die that the rules lack', { ...FOUNDRY, items: [skill('Hacking', 7)] }, '"d7"'],
  ['a name that was not UTF-8', { ...FOUNDRY, name: 'Zo\uFFFD' }, 'not UTF-8'],
  ['a file that is cut short', JSON.stringify(GCS).slice(0, 99), 'cut short'],
  ['other JSON', { dependencies: {} }, 'JSON of a kind that Paydata does not know'],
  ['other XML', '<?xml version="1.0"?><svg><g/></svg>', 'XML of a kind that Paydata does not know'],
  ['XML that is cut short', '<Character>\n<Key>', 'XML is damaged or cut short at line 2'],
  ['XML with an entity of its own', '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', 'XML is damaged'],
  ['XML just past the nesting limit', '<a>'.repeat(65) + '</a>'.repeat(65), 'limit of 64 levels'],
  ['XML far past the nesting limit', '<a>'.repeat(100_000), 'limit of 64 levels'],
  ['XML of too many tags', `<a>${'<b/>'.repeat(199_999)}</a>`, 'more than 200,000 tags'],
  ['a PDF', '%PDF-1.7', 'a PDF'],
  ['a web page', '<!DOCTYPE html>', 'a web page'],
  ['an archive', 'PK\x03\x04', 'ZIP'],
  ['an oversized file', ' '.repeat(10_000_001), 'limit of 10 MB'],
  ['an empty file', '', 'cannot be empty'],
])('%s is refused by name', (_, file, cause) => {
  expect(() => readCharacter(RULE_SETS, typeof file === 'string' ? file : JSON.stringify(file), 'file')).toThrow(cause);
});
