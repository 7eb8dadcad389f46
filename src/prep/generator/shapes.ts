/** The rooms that make up a network's two ways. A small network has no `hall`. */
export type Corner = 'loud' | 'quiet' | 'side' | 'hall' | 'prize';

/** Links, each from the room that is nearer the outside. */
export type Shape = readonly (readonly [from: Corner, to: Corner])[];

// In every shape the prize is one link from the loud way in, and two from the quiet one.
// In some games a hacker cannot choose where to start, so the loud way in also leads to the side room, short of the prize.

const QUICK_WAY = ['loud', 'prize'] as const;
const JOINED = ['quiet', 'loud'] as const;

const THROUGH_THE_SIDE_ROOM: Shape = [QUICK_WAY, ['quiet', 'side'], ['side', 'prize']];
const THROUGH_A_HALL: Shape = [QUICK_WAY, ['quiet', 'hall'], ['hall', 'prize']];

export const SMALL_SHAPES: readonly Shape[] = [
  [...THROUGH_THE_SIDE_ROOM, JOINED],
  [...THROUGH_THE_SIDE_ROOM, ['loud', 'side']],
  [...THROUGH_THE_SIDE_ROOM, JOINED, ['loud', 'side']],
];

export const SHAPES: readonly Shape[] = [
  [...THROUGH_A_HALL, JOINED, ['quiet', 'side']],
  [...THROUGH_A_HALL, JOINED, ['hall', 'side']],
  [...THROUGH_A_HALL, JOINED, ['quiet', 'side'], ['side', 'hall']],
  [...THROUGH_A_HALL, ['quiet', 'side'], ['loud', 'side']],
  [...THROUGH_A_HALL, ['loud', 'hall'], ['hall', 'side']],
  [...THROUGH_THE_SIDE_ROOM, JOINED, ['side', 'hall']],
  [...THROUGH_THE_SIDE_ROOM, JOINED, ['quiet', 'hall'], ['loud', 'hall']],
];
