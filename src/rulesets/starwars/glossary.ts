import type { Glossary } from '../../kit/preparation.js';

const DIFFICULTY = ['Difficulty', 'In Difficulty dice. Without one, its level.'] as const;
const NEEDS_UPLINK = ['Needs an uplink', 'Nobody can bridge to it without a direct cable.'] as const;
const OPPONENT_KIND = [
  'Kind',
  'Gives the numbers that you leave out: Intellect 2 for a VI, and for a slicer 3 with Computers 2.',
] as const;
const OPPONENT_LEVEL = [
  'Level',
  'Without one, that of the highest terminal. Seizing it takes a level 4 terminal, or above level 3 a level 5.',
] as const;

export const glossary: Glossary = {
  'catalog.terminals': ['Terminals', 'Kinds of terminal of your own, or a change to a level. Name that by its number.'],
  'catalog.opponents': ['Opponents', 'VIs and rival slicers of your own, or a change to the stock vi or slicer.'],
  'nodes.difficulty': DIFFICULTY,
  'terminals.difficulty': DIFFICULTY,
  'terminals.uplink': NEEDS_UPLINK,
  'vi.kind': OPPONENT_KIND,
  'opponents.kind': OPPONENT_KIND,
  'opponents.level': OPPONENT_LEVEL,
  failurePoints: ['Points for failing', 'Whether Intrusion Points come with each failed check, or each failure.'],
  upgradeCap: ['Most upgrades', 'The most that Intrusion Points can upgrade a check. Leave it empty for no limit.'],
  pointsPerAlert: ['Points to an alert', 'The Intrusion Points between one alert and the next.'],
  combining: ['Combined actions', 'How the difficulties of two actions in one check add up.'],
  highestAlert: ['Highest alert', 'As far as this place can escalate.'],
  measures: ['Alert measures', 'What happens in the building at each alert.'],
  white: ['White alert', 'Told to everyone when it sounds.'],
  grey: ['Grey alert', 'Told to everyone when it sounds.'],
  blue: ['Blue alert', 'Told to everyone when it sounds.'],
  black: ['Black alert', 'Told to everyone when it sounds.'],
  vi: ['Virtual intelligence', 'What defends the network. With ranks in Computers, it is a rival slicer.'],
  'crew.skills': [
    'Skills',
    "Each is a characteristic and ranks, such as 3/2. Those left out are an ordinary person's.",
  ],
  intellect: ['Intellect', 'The characteristic behind Computers checks.'],
  computers: ['Computers', 'Ranks in the skill.'],
  characteristic: ['Characteristic', 'The one behind this skill. Most people have 2.'],
  ranks: ['Ranks', 'In this skill.'],
  'vi.level': OPPONENT_LEVEL,
  level: ['Level', 'From 1 to 5. A bridge reaches twice the level that it starts from.'],
  guards: ['Rounds until guards come', 'After a terminal is located.'],
  destiny: ['Destiny Pool', 'As the run begins.'],
  light: ['Light side points', "The slicers' to spend."],
  dark: ['Dark side points', "The GM's to spend."],
  links: ['Links', 'They only shape the map, since every terminal can be bridged to.'],
  'nodes.uplink': NEEDS_UPLINK,
  uplink: ['Has an uplink', 'They have run a cable to the terminals that need one.'],
  entry: ['Way in', 'Any slicer can decrypt it as if they sat there, with no bridge and no uplink.'],
  cables: ['Cables', 'A bridge along a cable reaches any level, and needs no uplink. A cable runs both ways.'],
  hidden: ['Hidden', 'It has to be searched for.'],
  encrypted: ['Encrypted', 'It has to be decrypted first.'],
  system: ['System', "Warns you if the terminal's level is too low to control it."],
  strain: ['Strain threshold', 'What they can take before collapsing.'],
  wounds: ['Wound threshold', 'What they can take before falling.'],
  terminal: ['Sits at', 'Without one, at the first terminal.'],
};
