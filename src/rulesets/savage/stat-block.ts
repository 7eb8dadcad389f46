import { union } from 'es-toolkit';
import { crewNumbers } from '../../kit/crew-numbers.js';
import { notation, PLAIN_NUMBER, type StatBlockWords, type StatList, stat, THEN } from '../../kit/stat-block.js';
import { slug, titled } from '../../model/words.js';
import { CREW_SOURCES } from './crew.js';
import { programField, RANKS } from './decking/programs.js';
import { ATTRIBUTES, EDGES, HINDRANCES, matchOf } from './importers/character.js';
import { SKILLS, STOCK_HACKER } from './sheet.js';

const LINKED_ATTRIBUTE = String.raw`(?:\s\((?:agi|sma|spi|str|vig)[a-z]*\))?`;

const DIE = notation(String.raw`${LINKED_ATTRIBUTE}${THEN}1?(d\d+(?: ?[+-] ?\d+)?)`, ([die]) => ({
  value: die?.toLowerCase().replaceAll(' ', ''),
}));

/** In "7 (2)", the 7 includes the 2 of armor. */
const TOUGHNESS = notation(String.raw`${THEN}(\d+)(?: ?\((\d+)\))?`, ([total, armor]) => ({
  value: String(Number(total) - Number(armor ?? 0)),
  others: { 'Worn armor': armor },
}));

function among(headings: StatList['headings'], key: string, nameOf: (words: string) => string | undefined): StatList {
  return {
    headings,
    key,
    entryOf(words) {
      const name = nameOf(words);
      return name === undefined ? undefined : { name, value: name };
    },
  };
}

export const statBlock: StatBlockWords = {
  stats: [
    ...union(SKILLS, Object.values(CREW_SOURCES).flat().map(slug)).map((id) => stat([titled(id)], `skills.${id}`, DIE)),
    ...ATTRIBUTES.map((id) => stat([titled(id)], `attributes.${id}`, DIE)),
    stat(['Toughness'], 'toughness', TOUGHNESS),
    stat(['Worn armor'], 'armor', PLAIN_NUMBER),
    stat(['Firewall'], 'firewall', PLAIN_NUMBER),
    stat(['Bennies'], 'bennies', PLAIN_NUMBER),
    stat(['Rank'], 'rank', notation(`${THEN}(${RANKS.join('|')})`)),
  ],
  lists: [
    among(['Edges'], 'edges', (words) => matchOf(words, EDGES)),
    among(['Hindrances'], 'hindrances', (words) => matchOf(words, HINDRANCES)),
    among(['Programs'], 'programs', (words) => programField.safeParse(words).data),
  ],
  stock: { skills: { hacking: STOCK_HACKER.skills.hacking }, plugs: STOCK_HACKER.plugs },
  neverRead: 'The character is a Wild Card, and the plugs are both wireless and cabled.',
  crew: (stats) => crewNumbers(CREW_SOURCES, stats),
};
