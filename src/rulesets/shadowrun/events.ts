import { act, bad, events, good, type Words } from '../../model/events.js';
import type { Occasion } from '../../model/opposition.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, listed, titled } from '../../model/words.js';
import { FULL_MONITOR, type Wound } from './damage.js';
import type { Finding } from './facts.js';
import type { Host } from './host.js';
import type { Icon } from './icons.js';
import { activityOf, awareness, type Contact, contactsOf, nameFor, UNKNOWN_ICON } from './knowledge.js';
import { DETECTED, FULLY_KNOWN } from './pool-roll.js';
import { type Design, designName } from './programs.js';
import { SCENES } from './scenes.js';
import { REALITY_NAMES, type Reality } from './sheet.js';
import { type Decker, type IcState, TASK_NAMES, type Task } from './state.js';

export const EVENTS = events({
  // Getting in and out
  workedOnSan(decker: Named, host: Host, net: number, successes: number, needed: number) {
    const progress = `with ${successes} of ${needed} net successes`;
    return {
      ...does(decker, `${net > 0 ? 'gains' : 'gains no'} ground on ${host.name}, ${progress}.`),
      scenes: net > 0 ? SCENES.gained : SCENES.stalled,
    };
  },
  validated: (decker: Named, host: Host) => ({
    ...does(decker, `has valid credentials for ${host.name}.`, 'good'),
    scenes: SCENES.validated,
  }),
  entered: (decker: Named, host: Host, first: boolean) => ({
    ...does(decker, `is inside ${host.name}.`, 'good'),
    ...(first && { quote: host.description, scenes: SCENES.entered, highlight: 'in' }),
  }),
  sawDevices: (devices: readonly Named[]) => `In plain sight: ${names(devices)}.`,
  sawLinks: (hosts: readonly Named[]) => `It links to ${names(hosts)}.`,
  entryOpened: ({ name }: Host) => good(`The deckers can now connect to ${name}.`),
  signalLost: ({ id, name }: Named) => ({
    ...bad(`${name} is out of range, and loses the signal.`),
    yours: { actor: id, text: 'You are out of range, and lose the signal.' },
  }),
  logoffFailed: ({ id, name }: Named, host: Host) => ({
    ...bad(`${host.name} will not let ${name} go.`),
    yours: { actor: id, text: `${host.name} will not let you go.` },
    scenes: SCENES.heldOn,
  }),

  // Operations and timed tasks
  operationFailed: ({ id, name }: Named, host: Host) => ({
    ...bad(`${host.name} holds ${name} off.`),
    yours: { actor: id, text: `${host.name} holds you off.` },
    scenes: SCENES.heldOff,
  }),
  taskBegan: (task: Task, target: Named, turns: number) => good(`${willTake(task, target, turns)}.`),
  taskBeganLate: (task: Task, target: Named, turns: number, lastTurn: number) =>
    bad(`${willTake(task, target, turns)}, which is too long: time runs out after turn ${lastTurn}.`),
  taskAbandoned: (decker: Named, task: Named) => does(decker, `gives up ${task.name}.`),
  taskFinished: (decker: Named, task: Task, target: Named) => does(decker, `finishes ${workOn(task, target)}.`, 'good'),
  lookedFor({ id, name }: Named, task: Task, target: Named, found: readonly Named[]) {
    const [work, haul] = [workOn(task, target), names(found) || 'nothing new'];
    return {
      text: `${name} finishes ${work}, and finds ${haul}.`,
      yours: { actor: id, text: `You finish ${work}, and find ${haul}.` },
      ...(found.length > 0 && { tone: 'good', scenes: SCENES.found }),
    };
  },

  // The host's security
  tallyRose: ({ name }: Host, tally: number) => routine(`The Security Tally of ${name} rises to ${tally}.`),
  tallyFell: ({ name }: Host, tally: number) => routine(`The Security Tally of ${name} falls to ${tally}.`),
  icStarted: ({ name }: Host, ic: IcState) =>
    bad(ic.kind === 'sysop' ? `${ic.name} logs on to ${name}.` : `${name} starts ${ic.name}.`),
  slotsRanOut: ({ name }: Host) => bad(`${name} has no free slot for more IC.`),
  shutDown: ({ name }: Host) => ({ ...bad(`${name} shuts down.`), scenes: SCENES.shutDown, highlight: 'alarm' }),

  // Scan and Analyze
  intruderDetected: (ic: Icon, intruder: Icon) => bad(`${ic.name} detects ${intruder.name}.`),
  icSensed(decker: Decker, ic: Icon, successes: number, isNews: boolean) {
    const arrival = isNews ? arrivalBefore(decker, 'searches') : {};
    if (successes < DETECTED)
      return { ...bad('Something is here, but there is no lock on it.'), scenes: SCENES.suspected, ...arrival };
    const where = successes >= FULLY_KNOWN ? `in full view, ${activityOf(ic)}` : 'here';
    return { ...bad(`${nameFor(decker, ic)} is ${where}.`), scenes: SCENES.sensed, ...arrival };
  },
  scanFailed: () => 'The Scan shows nothing new.',
  analysisFailed: ({ name }: Named) => bad(`${name} gives nothing away.`),
  learned: (decker: Named, subject: Named, { label, value }: Finding) =>
    does(decker, `learns the ${label} of ${subject.name}: ${value}.`, 'good'),

  // Combat
  icAttacked(decker: Decker, ic: Icon, foe: Contact, weapon: Design, isNews: boolean) {
    const attacker = subjectFor(decker, ic);
    const means = awareness(foe.icon, ic.id) >= FULLY_KNOWN ? ` with ${designName(weapon)}` : '';
    return {
      ...bad(`${attacker} attacks ${foe.name}${means}.`),
      yours: { actor: foe.icon.id, text: `${attacker} attacks you${means}.` },
      ...(isNews && { scenes: SCENES.attacked, ...arrivalBefore(decker, 'notices') }),
    };
  },
  icManeuvered: (decker: Decker, ic: Icon, foe: Contact, isNews: boolean) => ({
    text: `${subjectFor(decker, ic)} maneuvers against ${foe.name}.`,
    ...(isNews && { scenes: SCENES.suspected, ...arrivalBefore(decker, 'notices') }),
  }),
  missed: (foe: Contact) => ({
    ...goodFor(foe, 'The attack misses.'),
    scenes: foe.icon.decker ? SCENES.dodged : SCENES.wide,
  }),
  hit(foe: Contact, wound: Wound) {
    const { id, role, now } = foe.icon;
    const struck = role === 'persona' ? `${foe.name}'s icon` : foe.name;
    if (wound === 'none') return goodFor(foe, `The attack hits, but ${struck} takes no damage.`);
    const damage = `takes ${titled(wound)} damage, and is at ${now.boxes} of ${FULL_MONITOR} boxes.`;
    const words = badFor(foe, `${struck} ${damage}`);
    if (role !== 'persona') return { ...words, scenes: SCENES.struck };
    // A scratch gets no remark, and a crash has one of its own.
    const provokes = wound !== 'light' && now.boxes < FULL_MONITOR ? 'attacks' : undefined;
    return { ...words, yours: { actor: id, text: `Your icon ${damage}` }, scenes: SCENES.hurt, provokes };
  },
  icCrashed: ({ name }: Contact) => ({ ...good(`${name} crashes.`), scenes: SCENES.crashed, provokes: 'foiled' }),
  agentCrashed: ({ name }: Icon) => ({ ...bad(`${name} crashes.`), scenes: SCENES.crashed }),
  shocked: (decker: Named, wound: Wound, track: string) =>
    wound === 'none'
      ? does(decker, 'shakes off the shock, unharmed.', 'good')
      : { ...does(decker, `takes ${titled(wound)} ${titled(track)} damage.`, 'bad'), scenes: SCENES.shocked },
  healed: ({ name, now }: Icon) => `${name}'s icon is at ${now.boxes} of ${FULL_MONITOR} boxes.`,
  maneuverFailed: (foe: Contact) => goodFor(foe, `${foe.name} keeps up.`),
  evaded: (decker: Decker, actor: Icon, foe: Contact, net: number) =>
    badFor(foe, `${subjectFor(decker, actor)} shakes off ${net} of ${foe.name}'s Scan successes.`),
  parried: (foe: Contact, net: number) => badFor(foe, `${foe.name}'s next attack is harder (+${net} TN).`),
  outflanked: (decker: Decker, actor: Icon, foe: Contact, net: number) =>
    badFor(foe, `${subjectFor(decker, actor)}'s next attack is easier (−${net} TN).`),

  // The deck
  loaded: ({ name }: Named) => good(`${name} is loaded.`),
  loadedAtOnce: (icon: Named, program: Named) => does(icon, `loads ${program.name}.`),
  unloaded: (icon: Named, program: Named) => does(icon, `unloads ${program.name}.`),
  oneShotWritten: ({ name }: Named, rating: number) => good(`${name} is ready, at rating ${rating}.`),
  oneShotFailed: () => bad('The code does not run.'),
  switched: (decker: Named, reality: Reality) => does(decker, `switches to ${REALITY_NAMES[reality]}.`),
  agentStarted: (decker: Named, agent: Named) => does(decker, `starts ${agent.name}.`, 'good'),
  agentStoodDown: ({ name }: Named) => `${name} stands down.`,
});

function does(icon: Named, predicate: string, tone?: Words['tone']): Words {
  return act(icon.id, icon, predicate, tone);
}

function routine(text: string): Words {
  return { text, routine: true };
}

/** IC is newly sensed. Of those that are there together, only the first gets a remark. */
function arrivalBefore(decker: Decker, occasion: Occasion): Pick<Words, 'highlight' | 'provokes'> {
  return { highlight: 'ice', provokes: contactsOf(decker).length === 1 ? occasion : undefined };
}

function names(things: readonly Named[]): string {
  return listed(things.map(({ name }) => name));
}

/** What a decker calls an icon, at the start of a sentence. */
function subjectFor(decker: Decker, icon: Icon): string {
  const name = nameFor(decker, icon);
  return name === UNKNOWN_ICON ? 'An unknown icon' : name;
}

function willTake({ kind }: Task, target: Named, turns: number): string {
  return `${TASK_NAMES[kind]} ${target.name} will take ${counted(turns, 'turn')}`;
}

function workOn({ kind }: Task, target: Named): string {
  return `${TASK_NAMES[kind].toLowerCase()} ${target.name}`;
}

// The deckers are the readers, so what is good for IC reads as bad.

function goodFor({ icon }: Contact, text: string): Words {
  return icon.decker ? good(text) : bad(text);
}

function badFor({ icon }: Contact, text: string): Words {
  return icon.decker ? bad(text) : good(text);
}
