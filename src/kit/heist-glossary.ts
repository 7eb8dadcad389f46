import { mapValues } from 'es-toolkit';
import type { CrewSkill, EffectKind } from '../model/heist.js';
import { within } from './common-glossary.js';
import type { HeistRules } from './heist-rules.js';
import type { Glossary } from './preparation.js';

const SKILL_USES: Readonly<Record<CrewSkill, string>> = {
  sneak: 'To get past a camera.',
  talk: 'To distract or persuade someone.',
  force: 'To break through a barred way, which raises the alarm.',
  tinker: 'To open a barred way quietly.',
  notice: 'To keep watch.',
};

/** The keys of a heist. The crew's skills and a step of the alarm are in the game's words. */
export function heistGlossary(heist: HeistRules | undefined): Glossary {
  return {
    ...SITE,
    ...within('condition', CONDITIONS),
    ...within('effect', EFFECTS),
    ...(heist && {
      ...within(
        'crew.skills',
        mapValues(heist.crew.names, (label, skill) => [label, SKILL_USES[skill]] as const),
      ),
      'effect.alarm': [effectLabel('alarm'), heist.alarm.help],
    }),
  };
}

const SITE: Glossary = {
  crew: ['Crew', 'Who goes into the building. Players can take them over, and the autopilot plays the rest.'],
  ...within('crew', {
    at: ['Starts at', 'The first place, unless you say.'],
    skills: ['Skills', "Those that are left out are an ordinary person's."],
  }),
  places: ['Places', 'Where the crew can stand.'],
  ...within('places', {
    description: ['Description', 'What the crew sees there.'],
    from: ['Entered from', 'The places next to it, on the way in. The crew can go both ways.'],
    barredBy: ['Barred by', 'A device that shuts the way in, until it is operated, edited or disabled.'],
    watchedBy: ['Watched by', 'A device that the crew has to sneak past, until it is operated, edited or disabled.'],
    difficulty: ['Difficulty', 'Of opening what bars it by hand. Impossible leaves it to a hacker.'],
    secret: ['Secret', 'It is not on the plan until an effect reveals it.'],
  }),
  tasks: ['Tasks', 'Things to do besides the usual actions. Each is offered until it succeeds.'],
  ...within('tasks', {
    description: ['Description', 'What the player reads before trying it.'],
    by: ['Done by', 'The crew, at a place, or a hacker, at a node.'],
    at: ['Where', 'Anywhere, unless you say.'],
    skill: ['Skill', 'Without one nothing is rolled, and it simply takes the action.'],
    difficulty: ['Difficulty', 'Of the roll.'],
    targetNumber: ['Own number', "In place of the difficulty: the game's target number, modifier or dice."],
    rounds: ['Rounds', 'How long it takes.'],
    needs: ['Offered only while', 'What has to hold before it can be tried.'],
    success: ['On a success', 'What happens, in this order.'],
    failure: ['On a failure', 'What happens, in this order. It can then be tried again.'],
  }),
  clocks: ['Clocks', 'Trouble that draws nearer. A beat says what happens when one is full.'],
  ...within('clocks', {
    segments: ['Segments', 'How many it takes to fill.'],
    ticks: ['Ticks by itself', 'Each round, or never, which leaves it to effects and the GM.'],
    needs: ['Ticks by itself only while', 'Such as a pursuit, which starts with an alert.'],
    secret: ['Secret', 'The players do not see it until an effect reveals it.'],
  }),
  beats: ['Beats', 'Twists that happen by themselves, or at a tap from the GM.'],
  ...within('beats', {
    when: ['When', 'Without a condition, it is a button for the GM.'],
    then: ['Then', 'What happens, in this order.'],
    repeat: ['Repeats', 'It happens each time that its condition comes to hold, and not only the first.'],
  }),
};

const CONDITIONS: Glossary = {
  round: ['A round has begun', 'It holds from that round on.'],
  entered: ['A node has been entered', 'By any hacker.'],
  read: ['A file has been read', 'By any hacker.'],
  device: ['A device is in a state', 'It holds for as long as the device stays so.'],
  is: ['State', 'Such as open.'],
  alarm: ['The alarm is on', "The game's own alarm or alert."],
  alert: ['An alert is in force', 'That one or a worse one, in a game whose alarm has stages.'],
  located: ['A hacker is located', 'They have been traced.'],
  done: ['A task is done', 'It has succeeded.'],
  full: ['A clock is full', 'Every segment of it.'],
  reached: ['A place has been reached', 'A crew member has been there.'],
  left: ['The hackers have left', 'Every one of them is out.'],
  all: ['All of these', 'Every one has to hold.'],
  any: ['Any of these', 'One is enough.'],
  not: ['Not this', 'It holds while this does not.'],
};

const EFFECTS = {
  tell: ['Tell', 'Narration, in your words.'],
  reveal: ['Reveal', 'Makes a node, file, device, place or clock known.'],
  link: ['Link two nodes', 'Joins them, both ways.'],
  entry: ['Open a way in', 'Lets the hackers connect to a node directly.'],
  set: ['Set a device', 'Puts it in a state.'],
  modifier: ['Give a modifier', "A bonus or penalty on a hacker's rolls."],
  alarm: ['Raise or lower the alarm', "One step of the game's own."],
  defender: ['Bring in a defender', 'The name of stock ICE, or what a sysop is called.'],
  tick: ['Tick a clock', 'Fills or empties some of its segments.'],
  objective: ['Add an objective', 'It joins those that the run began with.'],
  end: ['End the run', 'As won or lost, whatever is left to do.'],
  to: ['To', 'Who is told: all, crew, hackers, gm, self or a name. For a device, its new state.'],
  at: ['At', 'The node where it happens.'],
  by: ['Segments', '1 unless you say. Below 0 turns it back.'],
  text: ['Closing words', 'What everyone is told.'],
  'modifier.label': ['Reason', 'Shown beside each roll that it changes.'],
  'modifier.value': ['Amount', 'Above 0 helps the hacker.'],
  'modifier.actions': ['Only for', 'Without any, it applies to every roll that takes one.'],
  'modifier.for': ['For', 'One hacker, or all of them.'],
  'modifier.lasts': ['Lasts', 'Once is for the next such roll, and run is for the rest of the run.'],
} as const satisfies Glossary;

/** The editor and the GM's tools word an effect alike. */
export function effectLabel(key: keyof typeof EFFECTS): string {
  return EFFECTS[key][0];
}

/** What a kind's own key holds, since its label heads the whole effect. */
export const EFFECT_SUBJECTS = {
  tell: 'Words',
  reveal: 'What',
  entry: 'Node',
  set: 'Device',
  alarm: 'One step',
  defender: 'Defender',
  tick: 'Clock',
  end: 'As',
} as const satisfies Partial<Record<EffectKind, string>>;

/** What `to` is called beside `set`. */
export const NEW_STATE = 'New state';
