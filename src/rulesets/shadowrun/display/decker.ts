import { characterOf } from '../../../kit/character.js';
import type { Viewer } from '../../../kit/display.js';
import type { Effect, Fact, Meter, Panel } from '../../../model/view-parts.js';
import { counted, titled } from '../../../model/words.js';
import { FULL_MONITOR } from '../damage.js';
import { iconFindings, programText } from '../facts.js';
import { freeMemory, hardwareOf, isLoaded, programsOwnedBy } from '../hardware.js';
import { isInRange } from '../host.js';
import { agentIcon, type Icon, personaIcon } from '../icons.js';
import { activityOf, type Contact, contactsOnHud, revealed } from '../knowledge.js';
import { actingIcon } from '../passes.js';
import { DETECTED, FULLY_KNOWN } from '../pool-roll.js';
import { initiativeOf, PERSONA, REALITY_NAMES } from '../sheet.js';
import { isLosingSignal } from '../signal.js';
import { type Decker, type Game, type Running, TASK_NAMES } from '../state.js';
import { targetOf } from '../tasks.js';

export function hacker(game: Game, id: string, viewer: Viewer): Panel {
  const decker = characterOf(game, id);
  const { now } = decker;
  const detected: Effect = {
    label: 'Detected',
    tone: 'bad',
    help: 'IC has found this decker. The player is not told so.',
  };
  return {
    meters: meters(decker),
    effects: [...(now.exit ? [] : effects(decker)), ...(viewer === 'gm' && now.noticed ? [detected] : [])],
    sheet: sheetFacts(decker),
  };
}

function meters({ state, now }: Decker): Meter[] {
  const monitor = (label: string, value: number, full: string): Meter => ({
    label,
    value,
    max: FULL_MONITOR,
    tone: 'bad',
    help: `From 1, 3 and 6 boxes, target numbers are +1, +2 and +3. At ten, ${full}.`,
  });
  return [
    {
      label: 'Spare dice',
      value: now.icon.pool,
      tone: 'good',
      help: 'The Hacking Pool dice left in this Combat Turn.',
    },
    {
      label: 'Moves',
      value: state.passes.filter((pass) => pass === now.id).length,
      tone: 'good',
      help: 'Your passes left in this Combat Turn. Each is two half moves (simple actions) or one full (complex).',
    },
    monitor('Icon damage', now.icon.boxes, 'the icon crashes and you are dumped'),
    ...(now.stun > 0 ? [monitor('Stun', now.stun, 'you black out')] : []),
    ...(now.physical > 0 ? [monitor('Physical', now.physical, 'you are dying')] : []),
  ];
}

const REALITY_EFFECTS = {
  er: {
    label: REALITY_NAMES.er,
    help: 'Cold assist: nothing in the Matrix can hurt your body. You see the world around you, with the Matrix laid over it.',
  },
  plain: {
    label: REALITY_NAMES.plain,
    help: 'The deck is only a pocket computer, and shows no icons. Yours stays where it is, and cannot dodge. Switch to another reality to deck.',
  },
  keyboard: {
    label: 'Keyboard',
    help: 'With no DNI, nothing in the Matrix can hurt your body. You have no Hacking Pool, and add 1 to every Matrix target number.',
  },
};

const LOSING_SIGNAL: Effect = {
  label: 'Out of range',
  tone: 'bad',
  help: 'Unless a hub is back in range as this Combat Turn ends, you are thrown out of the host, with dumpshock in VR.',
};

const NO_SIGNAL: Effect = {
  label: 'No signal',
  tone: 'bad',
  help: 'No wireless hub that you know of is in range. Hold until one is, or jack out.',
};

function isCutOff({ scenario, sheet, now }: Decker): boolean {
  if (sheet.link === 'wired' || now.at !== undefined) return false;
  return !scenario.nodes.some((host) => isInRange(sheet, host) && now.known.nodes.includes(host.id));
}

function effects(decker: Decker): Effect[] {
  const { state, now } = decker;
  const agent = agentIcon(decker);
  const all: (Effect | false | undefined)[] = [
    now.reality !== 'vr' && REALITY_EFFECTS[now.reality],
    isLosingSignal(decker) && LOSING_SIGNAL,
    isCutOff(decker) && NO_SIGNAL,
    agent && {
      label: agent.name,
      value: actingIcon(decker)?.id === agent.id ? 'acting now' : `${agent.now.boxes}/${FULL_MONITOR}`,
      tone: 'good',
      help: 'Your Agent. It has moves of its own, which you decide.',
    },
    ...now.tasks.map((task) => ({
      label: `${TASK_NAMES[task.kind]} ${targetOf(decker, task).name}`,
      value: counted(task.doneAt - state.round, 'turn'),
      help: 'It goes on by itself, counting this Combat Turn.',
    })),
    ...contactsOnHud(decker).map((contact) => contactEffect(decker, contact)),
  ];
  return all.filter((effect) => typeof effect === 'object');
}

function contactEffect(decker: Decker, { name, icon, successes }: Contact): Effect {
  if (successes < DETECTED)
    return { label: name, tone: 'bad', help: 'Something is here. One more Scan success gives you a lock on it.' };
  const findings = revealed(decker, [decker.sheet.id], icon.id, iconFindings(icon)).map(
    ({ label, value }) => `${label}: ${value}.`,
  );
  const state = [`${icon.now.boxes}/${FULL_MONITOR}`, ...(successes >= FULLY_KNOWN ? [activityOf(icon)] : [])];
  return {
    label: name,
    value: state.join(', '),
    tone: 'bad',
    help: findings.join(' ') || 'Analyze it to learn its numbers.',
  };
}

const DISTRACTIONS = {
  plain: 'no penalty',
  keyboard: 'no penalty',
  er: '+2 TN to perception',
  vr: '+8 TN to everything',
};

function sheetFacts(decker: Decker): Fact[] {
  const { sheet, now } = decker;
  const { deck } = sheet;
  const { reaction, dice } = initiativeOf(sheet, now.reality);
  const [persona, agent] = [personaIcon(decker), agentIcon(decker)];
  const link = sheet.link === 'wired' ? 'wired' : `wireless to ${sheet.range} m`;
  const plug = sheet.trodes ? 'trodes' : 'datajack';
  return [
    ...Object.entries(sheet.skills).map(([skill, dice]) => ({ label: titled(skill), value: String(dice) })),
    { label: deck.name, value: hardwareText(persona) },
    { label: PERSONA.map(titled).join(', '), value: PERSONA.map((rating) => deck[rating]).join(', ') },
    { label: 'Initiative', value: `${reaction} + ${dice}d6` },
    { label: 'Link', value: `${link}, ${sheet.dni ? plug : 'no DNI'}, ${REALITY_NAMES[now.reality]}` },
    { label: 'In the physical world', value: DISTRACTIONS[now.reality] },
    ...programFacts(persona),
    ...(agent ? agentFacts(agent) : []),
  ];
}

function agentFacts(agent: Icon): Fact[] {
  return [{ label: 'hardware', value: hardwareText(agent) }, ...programFacts(agent)].map(({ label, value }) => ({
    label: `${agent.name}'s ${label}`,
    value,
  }));
}

function hardwareText(icon: Icon): string {
  const { mpcp, io, memory } = hardwareOf(icon);
  return `MPCP ${mpcp}, I/O ${io}, ${freeMemory(icon)} of ${memory} Mp free`;
}

function programFacts(icon: Icon): Fact[] {
  const fact = (program: Running, note = ''): Fact => ({
    label: program.name,
    value: `${programText(program)}, ${program.size} Mp${note}`,
  });
  const shelved = programsOwnedBy(icon).filter((program) => !isLoaded(icon, program));
  return [
    ...icon.now.programs.map((program) => fact(program)),
    ...shelved.map((program) => fact(program, ', not loaded')),
  ];
}
