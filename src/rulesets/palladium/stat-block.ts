import { pick } from 'es-toolkit';
import { crewNumbers } from '../../kit/crew-numbers.js';
import { crewStats, notation, type Stat, type StatBlockWords, stat, THEN } from '../../kit/stat-block.js';
import { CREW_SOURCES } from './crew.js';
import { KINDS } from './programs.js';
import { REQUIRED_SKILLS, SKILL_NAMES, type Skill, STOCK_HACKER } from './sheet.js';

/** Beside a total, this is a bonus that is counted in already, or what the next level will add. */
const ASIDE = String.raw`(?:\s?\(\+\d+%?(?: per level| ?\/ ?le?ve?l)?\)|\s\+\d+%(?: per level| ?\/ ?le?ve?l))?`;
const ATTRIBUTE = notation(String.raw`${THEN}(\d+)${ASIDE}`);
const PERCENT = [notation(String.raw`${ASIDE}${THEN}(\d+)(?: ?%)?${ASIDE}`), notation(String.raw`\s?\((\d+)%\)`)];

const PROGRAM =
  /^(decryption|stealth|melee|ranged)(?: weapon| program)?[\s:(+]{1,3}(?:(\d+)%|(\d+d\d+(?:[x×]10)?))\)?$/i;

function skill(id: Skill, ...others: string[]): Stat {
  return stat([SKILL_NAMES[id], ...others], `skills.${id}`, ...PERCENT);
}

export const statBlock: StatBlockWords = {
  stats: [
    skill('hacking', 'Hacking'),
    stat(['I.Q.', 'Intelligence Quotient'], 'iq', ATTRIBUTE),
    stat(['M.E.', 'Mental Endurance'], 'me', ATTRIBUTE),
    stat(['P.E.', 'Physical Endurance'], 'pe', ATTRIBUTE),
    stat(['P.P.', 'Physical Prowess'], 'pp', ATTRIBUTE),
    stat(['Hit Points', 'H.P.'], 'hitPoints', ATTRIBUTE),
    skill('operation', 'Computer Operations'),
    skill('programming'),
    skill('networks'),
    skill('cyberjacking'),
    skill('cryptography'),
    stat(
      ['Cyberspace Combat'],
      'cyberspaceCombat',
      notation(String.raw`${THEN}\(?(basic|elite)\)?`, ([level]) => ({ value: level?.toLowerCase() })),
    ),
    stat(['D.T.C.'], 'deck.dtc', ATTRIBUTE),
    ...crewStats(Object.values(CREW_SOURCES).flat(), ...PERCENT),
  ],
  lists: [
    {
      headings: ['Programs', 'Software'],
      key: 'programs',
      entryOf(words) {
        const [, word, percent, damage] = PROGRAM.exec(words) ?? [];
        const kind = word?.toLowerCase() as keyof typeof KINDS | undefined;
        return kind && { name: KINDS[kind], value: { kind, ...(damage ? { damage } : { percent }) } };
      },
    },
  ],
  stock: {
    skills: pick(STOCK_HACKER.skills, REQUIRED_SKILLS),
    programs: STOCK_HACKER.programs,
    defense: STOCK_HACKER.defense,
  },
  neverRead: "The jack, the eye-phones and the deck's speed and storage are stock ones.",
  crew: (stats) => crewNumbers(CREW_SOURCES, stats),
};
