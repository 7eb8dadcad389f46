import { characterOf } from '../../kit/character.js';
import { type Display, type Viewer, witnesses } from '../../kit/display.js';
import { nodeById, thingOf } from '../../model/network.js';
import type { Effect, Fact, Meter, NodeFace, Panel } from '../../model/view-parts.js';
import { byId } from '../../model/vocabulary.js';
import { counted, titled } from '../../model/words.js';
import { ALERT_HELP, alertOf, CHECKS_TO_LOCATE, visiblePoints } from './alerts.js';
import { HIGHEST_LEVEL } from './difficulty.js';
import { hunt, opposition } from './opposition.js';
import { isPursued } from './pursuit.js';
import { ALERTS, type Asset, alertName, cablesOf, difficultyOf, seatOf, type Terminal } from './scenario.js';
import type { Game, Slicer } from './state.js';

export const display: Display<Game> = { round: 'Round', opposition, hunt, node, hacker, asset };

/** What each level adds to those below it. */
const CONTROLS = [
  'clerical records and registers',
  'lights, temperature, public entrances, level 1 terminals',
  'fire suppression, level 2 terminals and entrances',
  'security forces, and drones, AI, terminals and entrances to level 3',
  'secure servers, and everything to level 5',
];

const HELD: Effect = {
  label: 'Held',
  tone: 'good',
  help: 'You can work here and on lower terminals, and bridge from here.',
};

const PURSUED: Effect = {
  label: 'Pursued',
  tone: 'bad',
  help: "Located under Black Alert. The crew's checks are upgraded once more, and leaving may not end it.",
};

function node(game: Game, id: string, viewer: Viewer): NodeFace {
  const { scenario } = game;
  const terminal = nodeById(scenario.nodes, id);
  const { level, secret, hidden, uplink, entry } = terminal;
  const hackers = witnesses(game, viewer);
  const held = hackers.some(({ known }) => known.explored.includes(id));
  const open = viewer === 'gm' || !secret || held;
  const isKnown = (other: Terminal): boolean =>
    viewer === 'gm' || hackers.some(({ known }) => known.nodes.includes(other.id));
  const cables = cablesOf(scenario.nodes, terminal).filter(isKnown);
  const facts: Fact[] = [
    { label: 'Difficulty', value: counted(difficultyOf(terminal), 'die', 'dice') },
    { label: 'Controls', value: CONTROLS[level - 1] },
    { label: 'Bridges to', value: `level ${Math.min(2 * level, HIGHEST_LEVEL)}` },
    ...(uplink && !entry ? [{ label: 'Needs', value: 'a direct uplink' }] : []),
    ...(entry ? [{ label: 'Way in', value: 'decrypt it directly' }] : []),
    ...(hidden && viewer === 'gm' ? [{ label: 'Found by', value: 'a Search' }] : []),
    ...cables.map(({ name }) => ({ label: 'Cable to', value: name })),
  ];
  return {
    caption: open ? `Level ${level}` : 'Level unknown',
    facts: open ? facts : [],
    effects: held ? [HELD] : [],
    occupants: hackers
      .filter((now) => !now.exit && seatOf(scenario, byId(scenario.hackers, now.id)).id === id)
      .map((now) => now.id),
  };
}

function asset(game: Game, id: string, viewer: Viewer): Fact[] {
  const found = thingOf(game.scenario.nodes, id) as Asset;
  const hackers = witnesses(game, viewer);
  const facts: (Fact | false)[] = [
    game.state.erased.includes(id) && { label: 'erased', tone: 'good' },
    !('kind' in found) && hackers.some(({ known }) => known.read.includes(id)) && { label: 'acquired', tone: 'good' },
    hackers.some(({ changes }) => changes.includes(`record/${id}`)) && { label: 'rewritten', tone: 'good' },
    found.encrypted && !hackers.some(({ known }) => known.decrypted.includes(id)) && { label: 'encrypted' },
    found.hidden && !hackers.some(({ known }) => known.assets.includes(id)) && { label: 'hidden' },
  ];
  return facts.filter((fact) => fact !== false);
}

function hacker(game: Game, id: string): Panel {
  const slicer = characterOf(game, id);
  const { scenario, state, sheet, now } = slicer;
  return {
    meters: meters(slicer),
    effects: [...(now.exit ? [] : effects(slicer)), ...(isPursued(game, now) ? [PURSUED] : [])],
    sheet: [
      { label: 'Intellect', value: String(sheet.intellect) },
      { label: 'Computers', value: String(sheet.computers) },
      { label: 'Strain threshold', value: String(sheet.strain) },
      { label: 'Wound threshold', value: String(sheet.wounds) },
      { label: 'Destiny', value: `${state.destiny.light} light, ${state.destiny.dark} dark` },
      { label: 'Sits at', value: `${seatOf(scenario, sheet).name}${sheet.uplink ? ', with a direct uplink' : ''}` },
    ],
  };
}

function meters(slicer: Slicer): Meter[] {
  const { sheet, now } = slicer;
  const harm = (['strain', 'wounds'] as const)
    .filter((track) => now[track] > 0)
    .map(
      (track): Meter => ({
        label: titled(track),
        value: now[track],
        max: sheet[track],
        tone: 'bad',
        help: 'Above your threshold, you are incapacitated.',
      }),
    );
  return [
    {
      label: 'Intrusion',
      value: visiblePoints(slicer),
      tone: 'bad',
      help: "How much the network has noticed: Intrusion Points, less any that are spoofed. Each upgrades your checks' difficulty and the VI's pool.",
    },
    {
      label: 'Trace',
      value: now.trace,
      max: CHECKS_TO_LOCATE,
      tone: 'bad',
      help: 'At three your terminal is located, and guards set out.',
    },
    ...harm,
  ];
}

function effects(slicer: Slicer): Effect[] {
  const { scenario, state, now } = slicer;
  const alert = alertOf(slicer);
  const { spoof } = state;
  const all: (Effect | false | undefined)[] = [
    alert > 0 && { label: alertName(alert), tone: 'bad', help: ALERT_HELP[alert - 1] as string },
    now.guardsAt !== undefined && {
      label: 'Guards',
      value: now.guardsAt > state.round ? `in ${counted(now.guardsAt - state.round, 'round')}` : 'here',
      tone: 'bad',
      help: 'They arrive at the start of that round. Be gone before then.',
    },
    spoof && {
      label: 'Spoof',
      value: `hides ${spoof.points} through round ${spoof.until}`,
      tone: 'good',
      help: `There are really ${counted(state.points, 'Intrusion Point')}.`,
    },
    state.seized > 0 && {
      label: scenario.vi.name,
      value: `tied up for ${state.seized}`,
      tone: 'good',
      help: 'It loses that many turns.',
    },
    now.boosts > 0 && { label: 'Boost', value: String(now.boosts), tone: 'good', help: 'On your next check.' },
    now.dark && { label: 'Dark Destiny', tone: 'bad', help: 'The GM has upgraded the difficulty of this check.' },
    countermeasures(slicer),
  ];
  return all.filter((effect) => typeof effect === 'object');
}

function countermeasures({ scenario, state }: Game): Effect | undefined {
  const taken = ALERTS.slice(0, state.peak).flatMap((reached) => scenario.measures[reached] ?? []);
  if (taken.length === 0) return undefined;
  const help = `Set off by the alerts so far, and still in force. ${taken.join(' ')}`;
  return { label: 'Measures', value: String(taken.length), tone: 'bad', help };
}
