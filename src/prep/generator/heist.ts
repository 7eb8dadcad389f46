import { compact, range } from 'es-toolkit';
import type { Random } from '../../dice/random.js';
import { heistRulesOf } from '../../heist/member.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { CREW_SKILLS, type CrewSkill, type Heist } from '../../model/heist.js';
import type { Draft } from '../../model/scenario.js';
import type { Passage } from './sites/site.js';
import { type Story, told } from './story.js';

/** What a heist adds to a job on a network. */
interface HeistDraft {
  readonly hook: string;
  readonly notes: string;
  readonly parts: Record<keyof Heist, Draft[]>;
  readonly objectives: readonly Draft[];
}

const NAMES = [
  'Rook',
  'Linnet',
  'Osei',
  'Tamsin',
  'Bram',
  'Calloway',
  'Wick',
  'Noor',
  'Jubal',
  'Sparrow',
  'Ketch',
  'Ada',
];

const [TAP, KEY, CABLE] = ['Plant the tap', 'Lift the spare key', 'Trace the gray cable'];
const STAND_DOWNS = [
  ['Call it in as a false alarm', 'talk'],
  ['Find the sensor that tripped', 'notice'],
  ['Leave a false trail', 'sneak'],
] as const;
const [BLOCK, BRIDGE] = ['Block the way in', 'Bridge the alarm panel'];
const [LAST_SLIP, WORD, TOO_LATE] = ['One slip too many', 'Word gets round', 'Out of time'];
const SUSPICION = 'Suspicion';

/** Of the tasks, clocks and beats that every site shares. */
export const HEIST_NAMES = [
  TAP,
  KEY,
  CABLE,
  BLOCK,
  BRIDGE,
  LAST_SLIP,
  WORD,
  TOO_LATE,
  SUSPICION,
  ...STAND_DOWNS.map(([name]) => name),
];

/** Where the tuning starts from. */
const SEGMENTS = 16;
/** Each slip costs time, and three of them bring the alarm. */
const SLIPS = 3;

/** The hacker cannot get to the prize without the crew's tap, nor the crew to the haul without the hacker's door. */
export function heistAround(rules: RuleSet, story: Story, crew: number, random: Random): HeistDraft {
  const {
    site,
    layout: { prize },
  } = story;
  const { outside, barred, watched, hub, inner, haul, clock, surprise } = site.premises;
  const { written, expert } = heistRulesOf(rules).crew;
  const talents = talentsOf(crew, random);
  const has = (skill: CrewSkill): boolean => talents.flat().includes(skill);
  const names = random.shuffled(NAMES);
  return {
    hook: `${haul.hook} The machine that matters is linked to nothing, so somebody has to walk in.`,
    notes: [
      `There are two ways to the ${hub.name}: through a door to the ${barred.name}, or past a camera in the ${watched.name}.`,
      `The hacker cannot get to ${prize.name} until the tap is planted, and only ${prize.name} opens the ${inner.name}.`,
      `The job has to be done, and the crew out, before "${clock.name}" is full.`,
      `Press "${surprise.name}" when it is going too well.`,
    ].join(' '),
    parts: {
      crew: talents.map((skills, place) => ({
        name: names[place],
        at: outside.name,
        skills: Object.fromEntries(skills.map((skill) => [skill, written(expert)])),
      })),
      places: placesOf(story, has('notice'), random),
      tasks: tasksOf(story, crew, has),
      clocks: [
        { name: clock.name, segments: SEGMENTS, ticks: 'round' },
        { name: SUSPICION, segments: SLIPS, secret: true },
      ],
      beats: beatsOf(story),
    },
    objectives: [
      { do: 'finish', target: haul.task },
      { do: 'reach', target: outside.name, needs: { done: haul.task }, text: 'Get everyone out' },
    ],
  };
}

/** What each member is good at. Somebody can always plant the tap, and a small crew doubles up. */
function talentsOf(crew: number, random: Random): CrewSkill[][] {
  const skills: CrewSkill[] = ['tinker', ...random.shuffled(CREW_SKILLS.filter((skill) => skill !== 'tinker'))];
  return range(crew).map((place) => compact([skills[place % skills.length], skills[place + crew]]));
}

function placesOf(story: Story, isClosetHidden: boolean, random: Random): Draft[] {
  const { outside, barred, watched, hub, closet, inner } = story.site.premises;
  const { fronts, prize } = story.layout;
  const device = (kind: string): string | undefined => fronts.find(({ device }) => device?.kind === kind)?.device?.name;
  const place = ({ name, text }: Passage, from: readonly Passage[], more?: Draft): Draft => ({
    name,
    description: told(story, text),
    from: from.map((other) => other.name),
    ...more,
  });
  return [
    place(outside, []),
    place(barred, [outside], { barredBy: device('door'), difficulty: random.pick([undefined, 'hard']) }),
    place(watched, [outside], { watchedBy: device('camera') }),
    place(hub, [barred, watched]),
    place(closet, [random.pick([hub, hub, barred])], { secret: isClosetHidden || undefined }),
    place(inner, [hub], { barredBy: prize.device?.name, difficulty: 'impossible' }),
  ];
}

/** The job turns on a skill only if somebody is good at it. The tasks that buy time are there for anyone. */
function tasksOf(story: Story, crew: number, has: (skill: CrewSkill) => boolean): Draft[] {
  const { outside, barred, watched, hub, closet, inner, keeper, haul, clock } = story.site.premises;
  const { prize } = story.layout;
  const failure = [{ tick: clock.name }, { tick: SUSPICION }];
  const buysTime = { tick: clock.name, by: -2 };
  return compact([
    has('notice') && {
      name: CABLE,
      description: 'It leads to where a tap would do some good.',
      at: hub.name,
      skill: 'notice',
      success: [{ reveal: closet.name }],
      failure,
    },
    {
      name: TAP,
      description: `It gives the hacker a way in to ${prize.name}.`,
      at: closet.name,
      skill: 'tinker',
      success: [{ entry: prize.name }],
      failure,
    },
    has('sneak') && {
      name: KEY,
      description: `There is one more lock inside the ${inner.name}.`,
      at: watched.name,
      skill: 'sneak',
      success: [{ tell: `Beside the key is a note: ${keeper} has been told to expect trouble.`, to: 'self' }],
      failure,
    },
    {
      name: `Keep ${keeper} talking`,
      description: 'It buys time.',
      at: hub.name,
      skill: 'talk',
      success: [buysTime, { reveal: SUSPICION }],
      failure,
    },
    // Every slip lands on the hacker, who would be driven out long before the clock mattered.
    ...STAND_DOWNS.map(([name, skill]) => ({
      name,
      description: 'It quiets the alarm. A slip costs time.',
      skill,
      needs: { alarm: true },
      success: [{ alarm: 'down' }],
      failure: [{ tick: clock.name }],
    })),
    {
      name: BLOCK,
      description: 'It buys time, unless somebody hears.',
      at: outside.name,
      skill: 'force',
      success: [buysTime],
      failure,
    },
    {
      name: `Send ${keeper} on an errand`,
      description: 'A forged message buys time, and a clumsy one loses it.',
      by: 'hacker',
      skill: 'tinker',
      needs: { round: 4 },
      success: [buysTime],
      failure,
    },
    crew > CREW_SKILLS.length && {
      name: BRIDGE,
      description: 'It quiets the alarm, and buys time.',
      at: barred.name,
      skill: 'tinker',
      success: [{ alarm: 'down' }, buysTime],
      failure,
    },
    {
      name: haul.task,
      at: inner.name,
      ...(has('force') ? { skill: 'force' } : { rounds: 2 }),
      needs: has('sneak') ? { done: KEY } : undefined,
      success: [{ tell: told(story, haul.text) }],
      failure: has('force') ? failure : undefined,
    },
  ]);
}

function beatsOf(story: Story): Draft[] {
  const { keeper, clock, surprise } = story.site.premises;
  const losesTime = { tick: clock.name, by: 2 };
  return [
    {
      name: LAST_SLIP,
      when: { full: SUSPICION },
      then: [{ tell: `That does it: ${keeper} makes a call.` }, { alarm: 'up' }],
    },
    {
      name: WORD,
      when: { alarm: true },
      then: [{ tell: 'A radio crackles, not far off.', to: 'crew' }, losesTime],
    },
    { name: TOO_LATE, when: { full: clock.name }, then: [{ end: 'lost', text: told(story, clock.text) }] },
    { name: surprise.name, then: [{ tell: told(story, surprise.text) }, losesTime] },
  ];
}
