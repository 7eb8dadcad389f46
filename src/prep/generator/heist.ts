import { compact, range } from 'es-toolkit';
import type { Random } from '../../dice/random.js';
import { heistRulesOf } from '../../heist/member.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { CREW_SKILLS, type CrewSkill, type Heist } from '../../model/heist.js';
import type { Draft } from '../../model/scenario.js';
import type { Passage, Premises, Room, Site } from './sites/site.js';

interface Brief {
  readonly site: Site;
  /** The node that is linked to nothing, and works the door to the haul. */
  readonly prize: Room;
  readonly crew: number;
  fill(text: string): string;
}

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
const SUSPICION = 'Suspicion';
/** Where the tuning starts from. */
const SEGMENTS = 16;
/** Each slip costs time, and three of them bring the alarm. */
const SLIPS = 3;

/** The hacker cannot get to the prize without the crew's tap, nor the crew to the haul without the hacker's door. */
export function heistAround(rules: RuleSet, brief: Brief, random: Random): HeistDraft {
  const { site, prize, crew, fill } = brief;
  const { outside, barred, watched, hub, inner, haul, clock, twist } = site.premises;
  const { written, expert } = heistRulesOf(rules).crew;
  const talents = talentsOf(crew, random);
  const has = (skill: CrewSkill): boolean => talents.flat().includes(skill);
  const names = random.shuffled(NAMES);
  return {
    hook: `${fill(haul.hook)} The machine that matters is linked to nothing, so somebody has to walk in.`,
    notes: [
      `There are two ways to the ${hub[0]}: through a door to the ${barred[0]}, or past a camera in the ${watched[0]}.`,
      `The hacker cannot get to ${prize.name} until the tap is planted, and only ${prize.name} opens the ${inner[0]}.`,
      `The job has to be done, and the crew out, before "${clock[0]}" is full.`,
      `Press "${twist[0]}" when it is going too well.`,
    ].join(' '),
    parts: {
      crew: talents.map((skills, place) => ({
        name: names[place],
        at: outside[0],
        skills: Object.fromEntries(skills.map((skill) => [skill, written(expert)])),
      })),
      places: placesOf(brief, has('notice'), random),
      tasks: tasksOf(brief, has),
      clocks: [
        { name: clock[0], segments: SEGMENTS, ticks: 'round' },
        { name: SUSPICION, segments: SLIPS, secret: true },
      ],
      beats: beatsOf(site.premises, fill),
    },
    objectives: [
      { do: 'finish', target: haul.task },
      { do: 'reach', target: outside[0], needs: { done: haul.task }, text: 'Get everyone out' },
    ],
  };
}

/** What each member is good at. Somebody can always plant the tap, and a small crew doubles up. */
function talentsOf(crew: number, random: Random): CrewSkill[][] {
  const skills: CrewSkill[] = ['tinker', ...random.shuffled(CREW_SKILLS.filter((skill) => skill !== 'tinker'))];
  return range(crew).map((place) => compact([skills[place % skills.length], skills[place + crew]]));
}

function placesOf({ site, prize }: Brief, isClosetHidden: boolean, random: Random): Draft[] {
  const { outside, barred, watched, hub, closet, inner } = site.premises;
  const device = (kind: string): string | undefined =>
    site.fronts.find(({ device }) => device?.[1] === kind)?.device?.[0];
  const place = ([name, description]: Passage, from: readonly Passage[], more?: Draft): Draft => ({
    name,
    description,
    from: from.map(([other]) => other),
    ...more,
  });
  return [
    place(outside, []),
    place(barred, [outside], { barredBy: device('door'), difficulty: random.pick([undefined, 'hard']) }),
    place(watched, [outside], { watchedBy: device('camera') }),
    place(hub, [barred, watched]),
    place(closet, [random.pick([hub, hub, barred])], { secret: isClosetHidden || undefined }),
    place(inner, [hub], { barredBy: prize.device?.[0], difficulty: 'impossible' }),
  ];
}

/** The job turns on a skill only if somebody is good at it. The tasks that buy time are there for anyone. */
function tasksOf({ site, prize, crew }: Brief, has: (skill: CrewSkill) => boolean): Draft[] {
  const { outside, barred, watched, hub, closet, inner, keeper, haul, clock } = site.premises;
  const failure = [{ tick: clock[0] }, { tick: SUSPICION }];
  const buysTime = { tick: clock[0], by: -2 };
  return compact([
    has('notice') && {
      name: CABLE,
      description: 'It leads to where a tap would do some good.',
      at: hub[0],
      skill: 'notice',
      success: [{ reveal: closet[0] }],
      failure,
    },
    {
      name: TAP,
      description: `It gives the hacker a way in to ${prize.name}.`,
      at: closet[0],
      skill: 'tinker',
      success: [{ entry: prize.name }],
      failure,
    },
    has('sneak') && {
      name: KEY,
      description: `There is one more lock inside the ${inner[0]}.`,
      at: watched[0],
      skill: 'sneak',
      success: [{ tell: `Beside the key is a note: ${keeper} has been told to expect trouble.`, to: 'self' }],
      failure,
    },
    {
      name: `Keep ${keeper} talking`,
      description: 'It buys time.',
      at: hub[0],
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
      failure: [{ tick: clock[0] }],
    })),
    {
      name: 'Block the way in',
      description: 'It buys time, unless somebody hears.',
      at: outside[0],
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
      name: 'Bridge the alarm panel',
      description: 'It quiets the alarm, and buys time.',
      at: barred[0],
      skill: 'tinker',
      success: [{ alarm: 'down' }, buysTime],
      failure,
    },
    {
      name: haul.task,
      at: inner[0],
      ...(has('force') ? { skill: 'force' } : { rounds: 2 }),
      needs: has('sneak') ? { done: KEY } : undefined,
      success: [{ tell: haul.text }],
      failure: has('force') ? failure : undefined,
    },
  ]);
}

function beatsOf({ keeper, clock, twist }: Premises, fill: Brief['fill']): Draft[] {
  const losesTime = { tick: clock[0], by: 2 };
  return [
    {
      name: 'One slip too many',
      when: { full: SUSPICION },
      then: [{ tell: `That does it: ${keeper} makes a call.` }, { alarm: 'up' }],
    },
    {
      name: 'Word gets round',
      when: { alarm: true },
      then: [{ tell: 'A radio crackles, not far off.', to: 'crew' }, losesTime],
    },
    { name: 'Out of time', when: { full: clock[0] }, then: [{ end: 'lost', text: fill(clock[1]) }] },
    { name: twist[0], then: [{ tell: twist[1] }, losesTime] },
  ];
}
