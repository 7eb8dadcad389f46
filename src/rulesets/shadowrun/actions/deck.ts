import { tell } from '../../../kit/character.js';
import { FULL_MONITOR } from '../damage.js';
import { EVENTS } from '../events.js';
import { stopAgent } from '../harm.js';
import { endPass, isEditing, SIMPLE, SIMPLE_ANY_TIME } from '../passes.js';
import { hackingPool, REALITIES, REALITY_NAMES, type Reality } from '../sheet.js';
import { deckerAction, GROUPS, intruderAction } from './kinds.js';

const NAMED_REALITIES = REALITIES.map((id) => ({ id, name: REALITY_NAMES[id] }));

const DRAWBACKS: Record<Reality, string | undefined> = {
  vr: 'Black IC and dumpshock can hurt you',
  er: 'Half the pool, and bodily initiative',
  plain: 'Your icon cannot defend itself',
  keyboard: undefined,
};

export const switchReality = deckerAction({
  id: 'switch',
  label: 'Switch to',
  help: 'Full VR is fast and has the whole pool, but is hot. Enhanced Reality cannot hurt you, and has half the pool, bodily initiative and +2 on Sensors tests. Plain Reality allows no decking. You stay open to dumpshock until the turn ends.',
  group: GROUPS.deck,
  targets: () => NAMED_REALITIES,
  // There is no half DNI: whoever has one never needs the keyboard, and whoever lacks one has nothing else.
  applies: ({ decker: { sheet, now } }, { id }) =>
    id !== now.reality && (id === 'plain' || sheet.dni !== (id === 'keyboard')),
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
  describe: (_, { id }) => ({ risk: DRAWBACKS[id] }),
});

export const startAgent = deckerAction({
  id: 'start-agent',
  label: 'Start',
  help: 'From the next Combat Turn, your Agent is a second icon beside you. You decide its passes, and it joins in when you keep going at a SAN.',
  group: GROUPS.deck,
  targets: ({ decker: { sheet, now } }) =>
    sheet.agent && now.agent && !now.agent.running ? [{ id: 'agent', name: sheet.agent.name, now: now.agent }] : [],
  closed({ decker }, agent) {
    if (!decker.sheet.agent?.hardware) return 'It has no hardware to run on.';
    return agent.now.boxes >= FULL_MONITOR ? 'It has crashed.' : undefined;
  },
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
  describe: ({ name }) => ({ takes: `this move is ${name}'s` }),
});
