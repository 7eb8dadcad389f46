import { maxBy, union } from 'es-toolkit';
import { type Conversion, gradeOf, type Survey } from '../../kit/conversion.js';
import type { Place } from '../../kit/preparation.js';
import { nodeById, reachable } from '../../model/network.js';
import type { Skill } from './crew-skills.js';
import { opponentSchema } from './opponents.js';
import { difficultyOf, type Scenario, seatOf, type Terminal } from './scenario.js';

export const conversion: Conversion<Scenario, Skill> = {
  survey,
  defenses: ['vi', 'guards', 'destiny', 'highestAlert', 'level', 'difficulty', 'uplink', 'cables', 'entry', 'system'],
  purposes: { decrypt: 'steal', erase: 'forge' },
  rolls: { enter: ['decrypt'], steal: ['acquire'], forge: ['record'], work: ['seize'], blind: ['seize'] },
  crewLevels: [skill(1, 0), skill(2, 0), skill(2, 1), skill(3, 1), skill(3, 2), skill(4, 2)],
  sizeOf: ({ characteristic, ranks }) => characteristic + ranks,
  jargon: [
    ...['Black Alert', 'Blue Alert', 'Grey Alert', 'White Alert', 'Despair', 'Destiny', 'Intrusion Point', 'Triumph'],
    ...['Intrusion Points', 'VI', 'slicer', 'slicers', 'uplink'],
  ],
  fit: (terminal, place, places) => ({
    ...terminal,
    entry: (place.depth === 0 && place !== seatAmong(places)) || undefined,
  }),
  equip: (places) => (seatAmong(places) === places[0] ? {} : { terminal: seatAmong(places)?.name }),
};

function skill(characteristic: number, ranks: number): Skill {
  return { characteristic, ranks };
}

function seatAmong(places: readonly Place[]): Place | undefined {
  return places.find(({ depth }) => depth === 0);
}

/** Links only shape the map here. A bridge needs none, and none leads to a terminal that lacks its uplink. */
function survey(scenario: Scenario): Survey[] {
  const { nodes, hackers, vi } = scenario;
  const seats = hackers.map((sheet) => seatOf(scenario, sheet));
  const waysIn = union(
    seats,
    nodes.filter(({ entry }) => entry),
  );
  const isCutOff = (terminal: Terminal): boolean =>
    terminal.uplink && !waysIn.includes(terminal) && !hackers.some(({ uplink }) => uplink);
  const drawn = reachable(nodes, waysIn);
  const bridgesFrom = (terminal: Terminal): string[] => {
    if (isCutOff(terminal)) return [];
    const links = terminal.links.filter((id) => !isCutOff(nodeById(nodes, id)));
    return drawn.has(terminal) ? links : [...links, (seats[0] as Terminal).id];
  };
  // One defender has the whole network, and is met where it is strongest.
  const post = vi.name !== opponentSchema.parse(vi.kind).name ? maxBy(nodes, ({ level }) => level) : undefined;
  return nodes.map((terminal) => ({
    grade: gradeOf(difficultyOf(terminal), [2, 3, 4, 5]),
    isWayIn: waysIn.includes(terminal),
    watcher: terminal === post ? vi.name : undefined,
    links: union(bridgesFrom(terminal), terminal.cables ?? []),
  }));
}
