import type { Target } from './targets.js';

// What the crew sees of a firefight. A drone, a synth and a person each take a hit in their own way.

type ByKind = Record<Target['kind'], readonly string[]>;

export const SHAKEN: ByKind = {
  drone: ['Its motors stutter.', 'It lurches, trailing sparks.', 'Its lenses spin, hunting for focus.'],
  synth: ['Its face freezes between two expressions.', 'A servo locks.', 'It says half a word, three times.'],
  person: ['A gasp, and a stumble.', 'Knees buckle for a moment.', 'That one got through.'],
};

export const DOWN: ByKind = {
  drone: ['Its lights go out.', 'It hits the ground in several pieces.', 'A last whine, and a smell of hot plastic.'],
  synth: ['It folds at every joint.', 'The light leaves its eyes.', 'It stops in mid-step, and topples.'],
  person: ['A body hits the floor.', 'Legs give way.', 'A slow slide to the ground.'],
};

export const UNHARMED: ByKind = {
  drone: ['It wobbles, and levels out.', 'Scorched paint, no more.', 'The casing holds.'],
  synth: ['It does not even blink.', 'It tilts its head.', 'The chassis holds.'],
  person: ['Barely a flinch.', 'A curse, and nothing worse.', 'Close, but not enough.'],
};

export const SCENES = {
  hit: [
    'Code crosses the gap like a whip.',
    'The air crackles.',
    'One keystroke, dead on.',
    'The packet finds a way in.',
  ],
  blocked: ['The code splashes, and runs off.', 'Connection refused.', 'No port answers.'],
  fizzled: ['The code comes apart in the air.', 'A spark, and nothing more.', 'It times out.'],
  began: ['The code takes hold.', 'One more process, running hot.', 'A flick of the wrist, and it is live.'],
  backlash: ['The deck screams.', 'Every window crashes at once.', 'A smell of burnt insulation.'],
  backfire: ['The code bites the hand that wrote it.', 'Something was left out of that loop.', 'The deck kicks back.'],
  grazed: ['It tears a sleeve.', 'That will be a bruise, at most.', 'An inch from mattering.'],
  joker: ['Everything slows down.', 'For once, it all lines up.', 'The luck turns.'],
};
