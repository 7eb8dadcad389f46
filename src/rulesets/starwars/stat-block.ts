import { mapValues, pickBy } from 'es-toolkit';
import type { CrewNumbers, OwnSkill } from '../../kit/importing.js';
import { crewStats, notation, PLAIN_NUMBER, type StatBlockWords, stat, THEN } from '../../kit/stat-block.js';
import { CREW } from './crew.js';

const CHARACTERISTICS = { sneak: 'Agility', talk: 'Cunning', force: 'Brawn', tinker: 'Intellect', notice: 'Cunning' };

/** A sheet names the skill's characteristic, and marks a career skill with an X. */
const RANKS = notation(String.raw`(?:\s\([a-z]+\))?(?:\sX)?${THEN}(\d+)`);

/** A block lists only the skills that have ranks. Without the characteristic, there is no pool to give. */
function crew(stats: readonly OwnSkill[]): CrewNumbers {
  const levelOf = (wanted: string): string | undefined => stats.find(({ name }) => name === wanted)?.level;
  const pools = mapValues(CHARACTERISTICS, (characteristic, id) => {
    const [dice, ranks] = [levelOf(characteristic), levelOf(CREW.names[id])];
    if (!dice) return undefined;
    return { name: ranks ? `${characteristic} and ${CREW.names[id]}` : characteristic, level: `${dice}/${ranks ?? 0}` };
  });
  return pickBy(pools, Boolean);
}

export const statBlock: StatBlockWords = {
  stats: [
    stat(['Computers'], 'computers', RANKS),
    stat(['Intellect', 'Int'], 'intellect', PLAIN_NUMBER),
    stat(['Strain threshold', 'S. Threshold', 'Strain', 'ST'], 'strain', PLAIN_NUMBER),
    stat(['Wound threshold', 'W. Threshold', 'Wounds', 'WT'], 'wounds', PLAIN_NUMBER),
    stat(['Brawn', 'Br'], undefined, PLAIN_NUMBER),
    stat(['Agility', 'Ag', 'Agi'], undefined, PLAIN_NUMBER),
    stat(['Cunning', 'Cun'], undefined, PLAIN_NUMBER),
    ...crewStats(Object.values(CREW.names), RANKS),
  ],
  lists: [],
  stock: {},
  crew,
};
