import {
  type Adjustable,
  type Amendment,
  among,
  changing,
  kindField,
  NAME,
  nodeField,
  physicalAccess,
  picked,
} from '../../kit/amendments.js';
import { byId } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { OPPONENTS, opponentSchema } from './opponents.js';
import type { Game } from './state.js';

const rival: Amendment<Game> = {
  id: 'defender',
  label: 'Bring in a rival slicer',
  fields({ scenario }) {
    const own = OPPONENTS.namesIn(scenario);
    const usual = opponentSchema.parse(OPPONENTS.filled(scenario, { kind: 'slicer' }));
    const hint = (number: number): string => (own.length > 0 ? "the kind's" : String(number));
    return [
      ...(own.length > 0 ? [kindField(['slicer'], own)] : []),
      NAME,
      { id: 'intellect', label: 'Intellect', hint: hint(usual.intellect) },
      { id: 'computers', label: 'Computers', hint: hint(usual.computers) },
    ];
  },
  amend(scenario, { kind = 'slicer', name, intellect, computers }) {
    const given = OPPONENTS.filled(scenario, { kind, name, intellect, computers });
    return { ...scenario, vi: { level: scenario.vi.level, ...given } };
  },
  perform: ({ scenario }, _values, referee) => referee.tell(EVENTS.rivalArrived(scenario.vi.name), 'everyone'),
};

const move: Amendment<Game> = {
  id: 'move',
  label: 'Move to another terminal',
  fields: (game) => [among('hacker', 'Who', game.scenario.hackers), nodeField('node', 'To', game)],
  amend: (scenario, { hacker, node }) => ({
    ...scenario,
    hackers: changing(scenario.hackers, hacker, () => ({ terminal: node })),
  }),
  perform({ scenario, state }, { hacker, node }, referee) {
    const sheet = picked(scenario.hackers, hacker);
    byId(state.hackers, sheet.id).ticked = [];
    referee.tell(EVENTS.moved(sheet, picked(scenario.nodes, node)), [sheet.id]);
  },
};

const uplink = physicalAccess<Game>(
  () => ({ uplink: true }),
  () => ({}),
);

export const AMENDMENTS: readonly Amendment<Game>[] = [rival, move, uplink];

export const ADJUSTABLE: Adjustable = {
  meters: {
    'state.points': 'Intrusion Points',
    peak: 'Highest alert so far',
    seized: 'Turns that the VI loses',
    light: 'Light side points',
    dark: 'Dark side points',
    strain: 'Strain',
    wounds: 'Wounds',
    trace: 'Trace',
    boosts: 'Boosts on the next check',
    spare: 'Advantage to spend',
    guardsAt: 'Round in which guards arrive',
  },
  fixed: ['destiny', 'system', 'terminal', 'cables', 'vi.kind'],
  outOfSight: { hidden: true },
};
