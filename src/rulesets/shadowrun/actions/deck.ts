import { sumBy } from 'es-toolkit';
import { tell } from '../../../kit/character.js';
import { counted } from '../../../model/words.js';
import { FULL_MONITOR } from '../damage.js';
import { EVENTS } from '../events.js';
import { stopAgent } from '../harm.js';
import { endPass, isEditing, SIMPLE, SIMPLE_ANY_TIME } from '../passes.js';
import { sizeOf } from '../programs.js';
import { hackingPool, REALITIES, REALITY_NAMES } from '../sheet.js';
import type { Decker } from '../state.js';
import { beginTask, isUnderWay, transferTime } from '../tasks.js';
import { deckerAction, GROUPS, intruderAction } from './kinds.js';

/** A program that is still loading has its room set aside. */
export function freeMemory(decker: Decker): number {
  const { sheet, now } = decker;
  const coming = sheet.programs.filter(({ id }) => isUnderWay(decker, 'load', id));
  return sheet.deck.memory - sumBy(now.icon.programs, ({ size }) => size) - sumBy(coming, sizeOf);
}

export const load = deckerAction({
  id: 'load',
  label: 'Load',
  help: "Brings a program into active memory, at its full rating. It takes its size over your deck's I/O in turns.",
  group: GROUPS.deck,
  targets: ({ decker }) => decker.sheet.programs,
  applies: ({ now, decker }, { id }) =>
    !now.programs.some((running) => running.id === id) && !isUnderWay(decker, 'load', id),
  closed({ decker }, program) {
    const [size, free] = [sizeOf(program), freeMemory(decker)];
    return size > free ? `It needs ${size} Mp, and ${Math.max(0, free)} are free. Unload something.` : undefined;
  },
  cost: SIMPLE,
  perform: (icon, { referee, target: program }) =>
    beginTask(icon, referee, 'load', program, transferTime(icon.decker, sizeOf(program))),
  describe: ({ decker }, program) => ({
    takes: `${sizeOf(program)} Mp, ${counted(transferTime(decker, sizeOf(program)), 'turn')}`,
  }),
});

export const unload = deckerAction({
  id: 'unload',
  label: 'Unload',
  help: 'Frees the active memory of a program, at once. Loading it again undoes any wear.',
  group: GROUPS.deck,
  targets: ({ now }) => now.programs,
  cost: SIMPLE,
  perform(icon, { referee, target: program }) {
    icon.now.programs = icon.now.programs.filter(({ id }) => id !== program.id);
    tell(icon.decker, referee, EVENTS.unloaded(icon, program));
  },
  describe: (_, { size }) => ({ takes: `frees ${size} Mp` }),
});

const NAMED_REALITIES = REALITIES.map((id) => ({ id, name: REALITY_NAMES[id] }));

export const switchReality = deckerAction({
  id: 'switch',
  label: 'Switch to',
  help: 'Full VR is fast and has the whole pool, but is hot. Enhanced Reality cannot hurt you, and has half the pool, bodily initiative and +2 on Scans. Plain Reality allows no decking. You stay open to dumpshock until the turn ends.',
  group: GROUPS.deck,
  targets: () => NAMED_REALITIES,
  applies: ({ decker }, { id }) => id !== decker.now.reality,
  closed(icon, { id }) {
    if (id === 'er' && !icon.decker.sheet.transmitter) return 'It needs a transmitter.';
    return isEditing(icon) ? 'Not in the middle of an Edit.' : undefined;
  },
  cost: SIMPLE_ANY_TIME,
  perform({ decker }, { referee, target: { id: reality } }) {
    const { state, sheet, now } = decker;
    if (now.reality === 'vr') now.hotUntil = state.round;
    now.reality = reality;
    now.icon.pool = Math.min(now.icon.pool, hackingPool(sheet.intelligence, sheet.deck.mpcp, reality, sheet.trodes));
    tell(decker, referee, EVENTS.switched(sheet, reality));
  },
});

export const startAgent = deckerAction({
  id: 'start-agent',
  label: 'Start',
  help: 'From the next Combat Turn, your Agent is a second icon beside you. You decide its passes, and it joins in when you keep going at a SAN.',
  group: GROUPS.deck,
  targets: ({ decker: { sheet, now } }) =>
    sheet.agent && now.agent && !now.agent.running ? [{ id: 'agent', name: sheet.agent.name, now: now.agent }] : [],
  closed: (_, agent) => (agent.now.boxes >= FULL_MONITOR ? 'It has crashed.' : undefined),
  cost: SIMPLE,
  perform(icon, { referee, target: agent }) {
    agent.now.running = true;
    tell(icon.decker, referee, EVENTS.agentStarted(icon, agent));
  },
});

export const standDown = intruderAction({
  id: 'stand-down',
  label: 'Stand down',
  help: 'Stops the Agent until you start it again. Its timed tasks are lost.',
  group: GROUPS.now,
  applies: ({ role }) => role === 'agent',
  perform(icon, { referee }) {
    endPass(icon);
    stopAgent(icon);
    tell(icon.decker, referee, EVENTS.agentStoodDown(icon));
  },
  describe: ({ name }) => ({ takes: `this pass is ${name}'s` }),
});
