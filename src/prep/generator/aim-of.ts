import { sortBy } from 'es-toolkit';
import { DIFFICULTIES } from '../../model/scenario.js';
import { BANDS, bandAround, type Difficulty, difficultyOf } from '../difficulty.js';
import type { Aim } from '../tuning/aim.js';

/** The generator's options that bear on tuning. */
interface Request {
  readonly difficulty: Difficulty;
  readonly target?: number;
  readonly size: string;
  readonly crew?: number;
  readonly race: boolean;
}

type Wishes = Pick<Aim, 'danger' | 'lead' | 'shortest'> & { readonly least: number; readonly most: number };

const WISHES: Readonly<Record<Difficulty, Wishes>> = {
  easy: { least: 4, most: 15 },
  standard: { least: 4, most: 15, lead: 0.15 },
  hard: { least: 6, most: 15, shortest: 6, lead: 0.15, danger: 0.15 },
  deadly: { least: 1, most: 25, danger: 0.15 },
};

/** A heist's hacker also answers the crew. */
const HEIST_DECISIONS = 3;

export function difficultyFor({ difficulty, target }: Request): Difficulty {
  return target === undefined ? difficulty : difficultyOf(target / 100);
}

/** A network that tunes badly is built again as if for each other difficulty, the nearest first. Its story and map stay. */
export function redrawnAs(request: Request, attempt: number): Difficulty {
  const asked = DIFFICULTIES.indexOf(difficultyFor(request));
  const nearestFirst = sortBy([...DIFFICULTIES.entries()], [([place]) => Math.abs(place - asked)]);
  return nearestFirst[attempt % DIFFICULTIES.length]?.[1] as Difficulty;
}

export function aimOf(request: Request): Aim {
  const { difficulty, target, size, crew, race } = request;
  const { least, most, ...wishes } = WISHES[difficultyFor(request)];
  const isQuick = size === 'single' && difficultyFor(request) !== 'hard';
  return {
    ...(target === undefined ? BANDS[difficulty] : bandAround(target)),
    ...wishes,
    timing: race ? 'race' : 'fine',
    decisions: [isQuick ? 1 : least, crew ? most + HEIST_DECISIONS : most],
  };
}
