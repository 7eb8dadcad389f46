import { compact, upperFirst } from 'es-toolkit';
import { type Block, type PaperRules, type Section, section, step, track } from '../../../kit/paper.js';
import { nodeById, thingOf } from '../../../model/network.js';
import type { Fact } from '../../../model/view-parts.js';
import { counted, listed, titled } from '../../../model/words.js';
import { fullPool } from '../actions/clock.js';
import { FULL_MONITOR } from '../damage.js';
import { plainFacts } from '../display/host.js';
import { heist } from '../heist.js';
import { type Device, type File, isFile } from '../host.js';
import { KEYBOARD, TRODES } from '../icon-roller.js';
import { personaIcon } from '../icons.js';
import { PROGRAM_DICE } from '../initiative.js';
import { DISTRACTED } from '../physical-tests.js';
import type { Scenario } from '../scenario.js';
import { initiativeOf, PERSONA, type Persona, REALITY_NAMES } from '../sheet.js';
import type { Decker, Game } from '../state.js';
import { defenses, MONITOR } from './defenders.js';
import { fighting } from './fighting.js';
import { operations, rolling } from './operations.js';

export const paper: PaperRules<Game> = {
  node,
  asset,
  hacker,
  defenses,
  procedure: ({ scenario }) => [rolling(scenario), operations(scenario), ...fighting(scenario), leaving(scenario)],
  difficulty: (value) => `TN ${value}`,
  heist: {
    check: 'The skill in dice against the TN, and one success is enough.',
    distraction: `a security decker whom a decker has found loses ${counted(-heist.distraction, 'die', 'dice')} on their next test`,
    alarm: "from any host's first step",
  },
};

function node({ scenario }: Game, id: string): Fact[] {
  const host = nodeById(scenario.nodes, id);
  const isUploadedTo = scenario.objectives.some(
    (goal) => ['upload', 'load-icon'].includes(goal.do) && nodeById(scenario.nodes, goal.target) === host,
  );
  return compact([
    host.entry && { label: 'A way in' },
    ...plainFacts(host),
    host.ownSan && { label: 'Has its own SAN' },
    host.specialized && { label: 'Specialized' },
    host.known.length > 0 && { label: 'Legwork has told', value: listed(host.known) },
    isUploadedTo && { label: 'An upload is', value: `${host.uploadSize} Mp` },
    host.broadcast && { label: 'Broadcast', value: host.broadcast },
  ]);
}

function asset({ scenario: { nodes } }: Game, id: string): Fact[] {
  const thing = thingOf(nodes, id) as File | Device;
  const time = (label: string, turns?: number): Fact | undefined =>
    turns ? { label, value: counted(turns, 'turn') } : undefined;
  const own = isFile(thing)
    ? [thing.in && { label: 'in', value: thingOf(nodes, thing.in)?.name }]
    : [thing.listed && { label: 'needs no Search' }, time('Browse', thing.browseTime)];
  return compact([...own, time('Edit', thing.editTime)]);
}

function personaText(persona: Persona): string {
  return PERSONA.map((rating) => `${titled(rating)} ${persona[rating]}`).join(', ');
}

function hacker(decker: Decker): Block[] {
  const { sheet, now } = decker;
  const { agent, deck, willpower, body } = sheet;
  const { reaction, dice } = initiativeOf(sheet, now.reality);
  const clumsiness = now.reality === 'keyboard' ? KEYBOARD : sheet.trodes && TRODES;
  const monitor = (label: string): Block => track(label, MONITOR.count, MONITOR.marks);
  return compact([
    step(
      `${upperFirst(REALITY_NAMES[now.reality])}.`,
      `Initiative ${reaction} + ${dice}d6, pool ${fullPool(personaIcon(decker))}, ${personaText(deck)}, I/O ${deck.io}, Willpower ${willpower}, Body ${body}.`,
      clumsiness && `+${clumsiness.value} TN in the Matrix.`,
      now.reality === 'er' && `+${DISTRACTED.value} TN on Sensors tests.`,
    ),
    ...['Icon', 'Stun', 'Physical'].map(monitor),
    agent &&
      step(
        `${agent.name}.`,
        `Skill ${agent.skill}, initiative ${agent.skill} + ${PROGRAM_DICE}d6, ${personaText(agent)}.`,
      ),
    agent && monitor('Its icon'),
  ]);
}

function leaving({ hackers }: Scenario): Section {
  return section(
    'Jacking out',
    step(
      'Dumpshock',
      "follows jacking out (simple) or being dumped, from VR or in the turn of leaving it. It is Stun at the host's level. Willpower against Security lowers it a level for each 2 successes.",
      `Stun past ${FULL_MONITOR} boxes spills into Physical, and a full track puts them out.`,
    ),
    hackers.some(({ link }) => link === 'wireless') &&
      step('A lost signal.', 'With no hub in range as a turn ends, they are thrown out of the host, with dumpshock.'),
  );
}
