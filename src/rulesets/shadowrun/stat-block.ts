import { pick } from 'es-toolkit';
import { crewNumbers } from '../../kit/crew-numbers.js';
import {
  type Meaning,
  notation,
  PLAIN_NUMBER,
  type StatBlockWords,
  type StatList,
  stat,
  THEN,
} from '../../kit/stat-block.js';
import { slug } from '../../model/words.js';
import { CREW_SOURCES } from './crew.js';
import { LEVELS } from './damage.js';
import { designName, KINDS } from './programs.js';
import { STOCK_HACKER } from './sheet.js';

const RATING = String.raw`${THEN}(\d+)`;
const SECOND = String.raw`\s?[([](\d+)[)\]]`;

/** The books print the natural rating, and in brackets the augmented one, which is what a test uses. */
const ATTRIBUTE = notation(`${RATING}(?:${SECOND})?`, ([natural, augmented]) => ({ value: augmented ?? natural }));

const REACTION = notation(`${RATING}(?:${SECOND})?`, ([value, raised]) => ({
  value,
  doubt: raised && `The ${raised} may come from the body or the deck. If from the body, give it a Reaction boost.`,
}));

/** "Computer (Decking) 6 (8)", "Computer/Decking 6/8" and "Computer 6 (Decking 8)" all give 6 and 8. */
const SKILL = [
  notation(String.raw`\s?[(/]([a-z ]+)\)?${RATING}\s?[(/](\d+)\)?`, ([field, value, rating]) =>
    specialized(value, field, rating),
  ),
  notation(String.raw`${RATING}\s?\(([a-z ]+):? (\d+)\)`, ([value, field, rating]) =>
    specialized(value, field, rating),
  ),
  PLAIN_NUMBER,
];

function specialized(value?: string, field = '', rating?: string): Meaning {
  if (slug(field) === 'decking') return { value, others: { Decking: rating } };
  if (slug(field) === 'programming') return { value, others: { Programming: rating } };
  return { value, doubt: `These rules do not use that specialization, so only the ${value} counts.` };
}

const DECK = notation(RATING + String.raw` ?\/ ?(\d+)`.repeat(4), ([value, Bod, Evasion, Masking, Sensors]) => ({
  value,
  others: { Bod, Evasion, Masking, Sensors },
}));

const MEGAPULSES = notation(String.raw`${THEN}(\d+(?:,\d{3})*)(?: ?Mp)?`, ([size]) => ({
  value: size?.replaceAll(',', ''),
}));

/** "Armor 4", "Armor (4)", "Attack-6S", "Attack-S 6" or "Attack (Serious) 6". */
const PROGRAM =
  /^(black.hammer|lock.on|[a-z]+)(?:[- ]\(?([a-z]+)\)?)??[-\s:]{1,2}\(?(?:rating )?(\d+)\)?(?: ?\(?([a-z]+)\)?)?$/i;

const programOf: StatList['entryOf'] = (words) => {
  const [, name = '', before, rating, after] = PROGRAM.exec(words) ?? [];
  const kind = KINDS.find((each) => each === slug(name) && each !== 'frame');
  const written = (before ?? after)?.toLowerCase();
  const level = LEVELS.find((each) => each === written || each[0] === written);
  // An Attack without its level could be any of four programs.
  if (!kind || (kind === 'attack' ? !level : written)) return undefined;
  return { name: designName({ kind, level: level ?? 'moderate' }), value: { kind, rating, ...(level && { level }) } };
};

export const statBlock: StatBlockWords = {
  stats: [
    stat(['Computer', 'Computers'], 'skills.computer', ...SKILL),
    stat(['Intelligence', 'Int', 'I'], 'intelligence', ATTRIBUTE),
    stat(['Willpower', 'Will', 'Wil', 'W'], 'willpower', ATTRIBUTE),
    stat(['Body', 'B'], 'body', ATTRIBUTE),
    stat(['Reaction', 'Rea', 'R'], 'reaction', REACTION),
    stat(['Reaction boost'], 'reactionBoost', PLAIN_NUMBER),
    stat(['Decking'], 'skills.decking', PLAIN_NUMBER),
    stat(['Programming'], 'skills.programming', PLAIN_NUMBER),
    { ...stat(['MPCP'], 'deck.mpcp', DECK, PLAIN_NUMBER), unmistakable: true },
    stat(['Bod'], 'deck.bod', PLAIN_NUMBER),
    stat(['Evasion'], 'deck.evasion', PLAIN_NUMBER),
    stat(['Masking'], 'deck.masking', PLAIN_NUMBER),
    stat(['Sensors', 'Sensor'], 'deck.sensors', PLAIN_NUMBER),
    stat(['Active Memory'], 'deck.memory', MEGAPULSES),
    stat(['I/O Speed', 'I/O'], 'deck.io', MEGAPULSES),
    { ...stat(['Response Increase'], 'deck.responseIncrease', PLAIN_NUMBER), unmistakable: true },
    stat(['Stealth'], undefined, ...SKILL),
    stat(['Negotiation', 'Negotiations'], undefined, ...SKILL),
    stat(['Etiquette'], undefined, ...SKILL),
    stat(['Athletics'], undefined, ...SKILL),
    stat(['Electronics'], undefined, ...SKILL),
  ],
  lists: [
    { headings: ['Programs', 'Utilities', 'Utility Programs'], key: 'programs', holdsStats: true, entryOf: programOf },
  ],
  letters: 'BQSIWCEMR',
  stock: pick(STOCK_HACKER, ['skills', 'programs']),
  neverRead: 'The decker has a datajack, a transmitter and one initiative die, and starts in full VR.',
  crew: (stats) => crewNumbers(CREW_SOURCES, stats),
};
