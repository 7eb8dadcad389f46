import { expect, test } from 'vitest';
import { readCharacter } from '../../../prep/import/character-file.js';
import { OGGDUDE, ranked, ranks } from '../../../prep/testing/characters.js';
import { starwars } from '../index.js';

const read = (text) => readCharacter([starwars], text, 'file');

const adversary = (type) => `<Adversary>
  <Name>Clerk</Name>
  <Characteristics>${ranked('CharCharacteristic', 'INT', { Starting: 1, Purchased: 2 })}</Characteristics>
  <Talents><CharTalent><Key>DEFSLI</Key><Ranks>2</Ranks></CharTalent></Talents>
  <Attributes>
    <WoundThreshold>${ranks({ Starting: 8, Char: 2 })}</WoundThreshold>
    <StrainThreshold>${ranks({ Char: 3 })}</StrainThreshold>
  </Attributes>
  <Type>${type}</Type>
</Adversary>`;

test('a number is the sum of its sources, but ranks bought outside the career count once', () => {
  expect(read(OGGDUDE).sheet).toEqual({ name: 'Vesh & Zoë', intellect: 5, computers: 3, strain: 14, wounds: 11 });
});

test('only purchased talents and powers are listed, those for slicing by name and with their ranks', () => {
  expect(read(OGGDUDE).left).toEqual([
    expect.stringMatching(/^Slicing talents.*: Codebreaker 2\.$/),
    'Other talents: STALK.',
    'Powers and abilities: Sense.',
    'Skills that slicing does not call for: Stealth.',
    'Any dice from gear: SLICEGEAR.',
  ]);
});

test('an unknown source of ranks is listed, and not added', () => {
  const { sheet, left } = read(OGGDUDE.replaceAll('CyberRanks', 'OddRanks'));
  expect([sheet.intellect, left.at(-1)]).toEqual([4, 'Sources of ranks that were not understood: OddRanks.']);
});

test('Computers keeps its pool when it is rolled with another characteristic', () => {
  const { sheet, filled } = read(OGGDUDE.replace('COMP</Key>', '$&<CharKeyOverride>CUN</CharKeyOverride>'));
  expect([sheet.intellect, filled]).toEqual([2, ['Computers is rolled with Cunning, so that stands for Intellect.']]);
});

test("a crew member's numbers are each skill with its own characteristic, trained or not", () => {
  expect(read(OGGDUDE).crew).toMatchObject({
    sneak: { level: '3/1' },
    tinker: { level: '5/0' },
    talk: { level: '2/0' },
  });
});

test.each([
  ['Nemesis', 3],
  ['Rival', 10],
  ['Minion', 10],
])('a %s with 10 wounds has a strain threshold of %i', (type, strain) => {
  const { sheet, left } = read(adversary(type));
  expect(sheet).toEqual({ name: 'Clerk', intellect: 3, computers: 0, strain, wounds: 10 });
  expect(left[0]).toContain('Defensive Slicing 2');
});

test.each([
  ['a vehicle', '<CharVehicle><Key>1</Key></CharVehicle>', 'holds a vehicle'],
  ['a character with no numbers', '<Character><Key>1</Key></Character>', 'no characteristics'],
  ['a rank that is no number', OGGDUDE.replace('>3<', '>three<'), 'damaged or incomplete at "Characteristics'],
])('%s is refused by name', (_, text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
