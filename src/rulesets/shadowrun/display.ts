import { characterOf } from '../../kit/character.js';
import { type Display, type Viewer, witnesses } from '../../kit/display.js';
import { nodeOf } from '../../model/network.js';
import type { Effect, Fact, Foe, Meter, NodeFace, Panel } from '../../model/view-parts.js';
import { byId } from '../../model/vocabulary.js';
import { counted, listed, titled } from '../../model/words.js';
import { freeMemory } from './actions/deck.js';
import { isInside, progressAt } from './actions/getting-in.js';
import { FULL_MONITOR } from './damage.js';
import { type Finding, hostFindings, iconFindings, programText, storeFindings } from './facts.js';
import { type Host, holdsData } from './host.js';
import { agentIcon, icAt, icIcon } from './icons.js';
import { activityOf, type Contact, contactsOf, knows } from './knowledge.js';
import { actingIcon } from './passes.js';
import { DETECTED, FULLY_KNOWN } from './pool-roll.js';
import { designName, sizeOf } from './programs.js';
import { initiativeOf, PERSONA, REALITY_NAMES } from './sheet.js';
import type { Decker, Game } from './state.js';
import { TASK_NAMES } from './state.js';
import { targetOf } from './tasks.js';

export const display: Display<Game> = { round: 'Turn', node, hacker, asset };

function revealed(game: Game, viewer: Viewer, subject: string, findings: readonly Finding[]): Finding[] {
  return findings.filter(({ id }) => viewer === 'gm' || witnesses(game, viewer).some((now) => knows(now, subject, id)));
}

function asFacts(findings: readonly Finding[]): Fact[] {
  return findings.map(({ label, value }) => ({ label, value }));
}

function node(game: Game, id: string, viewer: Viewer): NodeFace {
  const host = byId(game.scenario.nodes, id);
  const deckers = witnesses(game, viewer).map((now) => characterOf(game, now.id));
  const present = deckers.filter(({ now }) => now.at === id && !now.exit);
  const findings = revealed(game, viewer, id, hostFindings(host, byId(game.state.hosts, id)));
  const shown = (fact: string): string | undefined => findings.find((finding) => finding.id === fact)?.value;
  const progress = Math.max(
    0,
    ...present.filter((decker) => !isInside(decker, host)).map((decker) => progressAt(decker, host)),
  );
  const effects: (Effect | false)[] = [
    byId(game.state.hosts, id).shutDown && {
      label: 'Shut down',
      tone: 'bad',
      help: 'Its Security Tally reached its last step.',
    },
    deckers.some(({ now }) => now.validated.includes(id)) && {
      label: 'Validated',
      tone: 'good',
      help: `It accepts your credentials, in this run and later ones. ${resistance(host, shown('security') !== undefined)}`,
    },
    progress > 0 && {
      label: `SAN ${progress}/${host.deception}`,
      help: 'The net successes so far, and those that Deception takes.',
    },
  ];
  return {
    caption: [shown('security') ?? 'Not analyzed', shown('tally') && `tally ${shown('tally')}`]
      .filter(Boolean)
      .join(', '),
    facts: [
      ...asFacts(findings),
      { label: 'Reached by', value: host.wireless ? 'wire or wireless' : 'wire only' },
      ...(viewer === 'gm' ? secrets(game, host) : []),
    ],
    effects: effects.filter((effect) => effect !== false),
    occupants: present.map(({ sheet }) => sheet.id),
    foes: viewer === 'gm' ? allIc(game, host) : sensedIc(present),
  };
}

/** Whether a host is specialized is learned with its Security. */
function resistance({ specialized }: Host, isKnown: boolean): string {
  if (!isKnown)
    return 'Only a specialized host still resists your Analyze, Search and Browse, and its Security tells which it is.';
  return `${specialized ? 'It is specialized, and still resists' : 'It does not resist'} your Analyze, Search and Browse.`;
}

function secrets(game: Game, host: Host): Fact[] {
  const { taken } = byId(game.state.hosts, host.id);
  return [
    {
      label: 'SAN',
      value: `${host.deception} to deceive, ${host.validation} to validate`,
    },
    ...icAt(game, host.id).map((ic, place) => ({
      label: `${ic.name}, slot ${place + 1}`,
      value: [
        counted(ic.boxes, 'box', 'boxes'),
        ...iconFindings(icIcon(game, ic)).map(({ label, value }) => (label === 'Skill' ? `skill ${value}` : value)),
      ].join('; '),
    })),
    ...host.steps
      .filter((_, place) => !taken.includes(place))
      .map(({ at, ic, shutdown }) => ({
        label: `At a tally of ${at}`,
        value:
          listed([...ic.map(({ name, kind }) => name ?? `${kind} IC`), ...(shutdown ? ['shutdown'] : [])]) || 'nothing',
      })),
  ];
}

function allIc(game: Game, host: Host): Foe[] {
  return icAt(game, host.id).map(({ name, kind }, place) => ({
    name: place > 0 ? `${name} ${place + 1}` : name,
    emblem: kind === 'attack' ? 'sword' : 'eye',
  }));
}

function sensedIc(deckers: readonly Decker[]): Foe[] {
  const contacts = deckers.flatMap(contactsOf).sort((a, b) => a.successes - b.successes);
  const best = new Map(contacts.map((contact) => [contact.icon.id, contact]));
  return [...best.values()].map(({ name, successes }) => ({ name, emblem: successes >= DETECTED ? 'skull' : 'ghost' }));
}

function asset(game: Game, id: string, viewer: Viewer): Fact[] {
  const host = nodeOf(game.scenario.nodes, id) as Host;
  const [file, store] = [
    host.files.find((other) => other.id === id),
    host.devices.find((other) => other.id === id && holdsData(other)),
  ];
  const hackers = witnesses(game, viewer);
  const facts: (Fact | false | undefined)[] = [
    file && hackers.some(({ known }) => known.read.includes(id)) && { label: 'downloaded', tone: 'good' },
    hackers.some(({ changes }) => changes.includes(`edit/${id}`)) && { label: 'edited', tone: 'good' },
    file && { label: `${file.size} Mp` },
    ...(store ? asFacts(revealed(game, viewer, id, storeFindings(host, store))) : []),
  ];
  return facts.filter((fact) => typeof fact === 'object');
}

function hacker(game: Game, id: string, viewer: Viewer): Panel {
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
    { label: 'Pool', value: now.icon.pool, tone: 'good', help: 'The Hacking Pool dice left in this Combat Turn.' },
    {
      label: 'Passes',
      value: state.passes.filter((pass) => pass === now.id).length,
      tone: 'good',
      help: 'Those left in this Combat Turn. Each is two simple actions or one complex.',
    },
    monitor('Icon', now.icon.boxes, 'the icon crashes and you are dumped'),
    ...(now.stun > 0 ? [monitor('Stun', now.stun, 'you black out')] : []),
    ...(now.physical > 0 ? [monitor('Physical', now.physical, 'you are dying')] : []),
  ];
}

function effects(decker: Decker): Effect[] {
  const { state, now } = decker;
  const agent = agentIcon(decker);
  const all: (Effect | false | undefined)[] = [
    now.reality !== 'vr' && {
      label: REALITY_NAMES[now.reality],
      help:
        now.reality === 'er'
          ? 'Cold assist: nothing in the Matrix can hurt your body. You see the world around you, with the Matrix laid over it.'
          : 'The deck is only a pocket computer. Switch to another reality to deck.',
    },
    agent && {
      label: agent.name,
      value: actingIcon(decker)?.id === agent.id ? 'acting now' : counted(agent.now.boxes, 'box', 'boxes'),
      tone: 'good',
      help: 'Your Agent. It has passes of its own, which you decide.',
    },
    ...now.tasks.map((task) => ({
      label: `${TASK_NAMES[task.kind]} ${targetOf(decker, task).name}`,
      value: counted(task.doneAt - state.round, 'turn'),
      help: 'It goes on by itself, counting this Combat Turn.',
    })),
    ...contactsOf(decker).map((contact) => contactEffect(decker, contact)),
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

const DISTRACTIONS = { plain: 'no penalty', er: '+2 TN to perception', vr: '+8 TN to everything' };

function sheetFacts(decker: Decker): Fact[] {
  const { sheet, now } = decker;
  const { deck } = sheet;
  const { reaction, dice } = initiativeOf(sheet, now.reality);
  const shelved = sheet.programs.filter(({ id }) => !now.icon.programs.some((running) => running.id === id));
  return [
    ...Object.entries(sheet.skills).map(([skill, dice]) => ({ label: titled(skill), value: String(dice) })),
    { label: deck.name, value: `MPCP ${deck.mpcp}, I/O ${deck.io}, ${freeMemory(decker)} of ${deck.memory} Mp free` },
    { label: PERSONA.map(titled).join(', '), value: PERSONA.map((rating) => deck[rating]).join(', ') },
    { label: 'Initiative', value: `${reaction} + ${dice}d6` },
    { label: 'Link', value: `${sheet.link}, ${sheet.trodes ? 'trodes' : 'datajack'}, ${REALITY_NAMES[now.reality]}` },
    { label: 'In the physical world', value: DISTRACTIONS[now.reality] },
    ...now.icon.programs.map((program) => ({
      label: program.name,
      value: `${programText(program)}, ${program.size} Mp`,
    })),
    ...shelved.map((program) => ({
      label: program.name,
      value: `${designName(program)} ${program.rating}, ${sizeOf(program)} Mp, not loaded`,
    })),
  ];
}
