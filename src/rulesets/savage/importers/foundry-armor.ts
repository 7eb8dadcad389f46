import { partition, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { looseNumber, partOf } from '../../../kit/importing.js';

const CARRIED = 1;

const piece = z.object({
  armor: looseNumber,
  toughness: looseNumber,
  isNaturalArmor: z.boolean().nullish(),
  equipStatus: looseNumber,
  /** In old files, in place of the status. */
  equipped: z.boolean().nullish(),
  locations: z.object({ torso: z.boolean().nullish() }).nullish(),
});

export interface Protection {
  readonly armor: number;
  /** What the pieces add to Toughness itself, where no weapon pierces it. */
  readonly toughness: number;
}

/** Of what covers the torso: the best layer, half of the next best, and all natural armor. */
export function protectionOf(pieces: readonly unknown[]): Protection {
  const covering = pieces
    .map((data) => partOf(piece, data))
    .filter(({ equipStatus, equipped, locations }) => (equipStatus > CARRIED || equipped) && locations?.torso);
  const [natural, worn] = partition(covering, ({ isNaturalArmor }) => Boolean(isNaturalArmor));
  const [best = 0, next = 0] = worn.map(({ armor }) => armor).sort((a, b) => b - a);
  return {
    armor: best + Math.floor(next / 2) + sumBy(natural, ({ armor }) => armor),
    toughness: sumBy(covering, ({ toughness }) => toughness),
  };
}
