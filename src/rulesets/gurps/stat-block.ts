import { crewNumbers } from '../../kit/crew-numbers.js';
import { crewStats, notation, type StatBlockWords, type StatList, stat, THEN } from '../../kit/stat-block.js';
import { CREW_SOURCES } from './crew.js';
import { STOCK_HACKER } from './sheet.js';
import { ADVANTAGES, DISADVANTAGES, type Trait, traitCalled } from './traits.js';

/** What it cost in points. */
const COST = String.raw`(?:\s?\[-?[\d./]+\])?`;
/** A number straight after it is the tech level, and never the skill's. */
const TECH_LEVEL = String.raw`(?:\/TL(?: ?\d+)?\^?(?!\d|(?<=TL) \d))?`;
const SPECIALTY_AND_DIFFICULTY = String.raw`(?:\s\([^()]+\)){0,2}`;
const RELATIVE_LEVEL = String.raw`(?:\s(?:IQ|DX|HT|Per|Will)(?:[+-]\d+(?!\d)|(?=[\s[])))?`;

/** With no dash, since "IQ-1" is a skill's relative level. */
const ATTRIBUTE = notation(String.raw`\s?[:=]?\s?(\d+)${COST}`);

/** From "-16" to "/TL8 (VH) IQ+2 [16]-16". In a table, a number before the relative level may be the points. */
const SKILL = notation(
  String.raw`${TECH_LEVEL}${SPECIALTY_AND_DIFFICULTY}${RELATIVE_LEVEL}${COST}${THEN}(\d+)(?!\d|\s(?:IQ|DX|HT|Per)\S*\s\d)${COST}`,
);

function traits(headings: StatList['headings'], key: string, known: readonly Trait[]): StatList {
  return {
    headings,
    key,
    entryOf(words) {
      const value = words.replace(/\s?\[-?\d+\]$/, '').replace(/ \((?:6|9|12|15)\)$/, '');
      const trait = traitCalled(value);
      return trait && known.includes(trait) ? { name: trait.name, value } : undefined;
    },
  };
}

export const statBlock: StatBlockWords = {
  stats: [
    stat(['Computer Hacking', 'Hacking'], 'skills.hacking', SKILL),
    stat(['IQ'], 'iq', ATTRIBUTE),
    stat(['DX'], 'dx', ATTRIBUTE),
    stat(['HT'], 'ht', ATTRIBUTE),
    stat(['HP', 'Hit Points'], 'hp', ATTRIBUTE),
    stat(['Computer Operation', 'Computer Operations'], 'skills.operation', SKILL),
    stat(['Complexity', 'Deck Complexity'], 'deck.complexity', ATTRIBUTE),
    stat(['Perception', 'Per'], undefined, ATTRIBUTE),
    ...crewStats(
      Object.values(CREW_SOURCES).flatMap((names) => names.filter((name) => name !== 'Perception')),
      SKILL,
    ),
  ],
  lists: [
    traits(['Advantages', 'Advantages and Perks', 'Traits'], 'advantages', ADVANTAGES),
    traits(['Disadvantages', 'Disadvantages and Quirks', 'Traits'], 'disadvantages', DISADVANTAGES),
  ],
  stock: { skills: STOCK_HACKER.skills },
  neverRead: 'The programs and the neural interface are stock ones.',
  crew: (stats) => crewNumbers(CREW_SOURCES, stats),
};
