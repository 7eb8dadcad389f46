import { bad, events, good, type Words } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, listed, titled } from '../../model/words.js';
import { FULL_MONITOR, type Wound } from './damage.js';
import type { Finding } from './facts.js';
import type { Host } from './host.js';
import type { Icon } from './icons.js';
import { activityOf, awareness, type Contact, nameFor, UNKNOWN_ICON } from './knowledge.js';
import { DETECTED, FULLY_KNOWN } from './pool-roll.js';
import { type Design, designName } from './programs.js';
import { REALITY_NAMES, type Reality } from './sheet.js';
import { type Decker, type IcState, TASK_NAMES, type Task } from './state.js';

export const EVENTS = events({
  // Getting in and out
  workedOnSan: ({ name }: Named, host: Host, net: number, successes: number, needed: number) =>
    `${name} ${net > 0 ? 'gains' : 'gains no'} ground on ${host.name}, with ${successes} of ${needed} net successes.`,
  validated: ({ name }: Named, host: Host) => good(`${name} has valid credentials for ${host.name}.`),
  entered: ({ name }: Named, host: Host, first: boolean) =>
    good(`${name} is inside ${host.name}.`, first ? host.description : undefined),
  sawDevices: (devices: readonly Named[]) => `In plain sight: ${names(devices)}.`,
  sawLinks: (hosts: readonly Named[]) => `It links to ${names(hosts)}.`,
  entryOpened: ({ name }: Host) => good(`The deckers can now connect to ${name}.`),
  signalLost: ({ name }: Named) => bad(`${name} is out of range, and loses the signal.`),
  logoffFailed: ({ name }: Named, host: Host) => bad(`${host.name} will not let ${name} go.`),

  // Operations and timed tasks
  operationFailed: ({ name }: Named, host: Host) => bad(`${host.name} holds ${name} off.`),
  taskBegan: (task: Task, target: Named, turns: number) => good(`${willTake(task, target, turns)}.`),
  taskBeganLate: (task: Task, target: Named, turns: number, lastTurn: number) =>
    bad(`${willTake(task, target, turns)}, which is too long: time runs out after turn ${lastTurn}.`),
  taskAbandoned: ({ name }: Named, task: Named) => `${name} gives up ${task.name}.`,
  taskFinished: (decker: Named, task: Task, target: Named) => good(`${finishes(decker, task, target)}.`),
  lookedFor: (decker: Named, task: Task, target: Named, found: readonly Named[]) =>
    found.length > 0
      ? good(`${finishes(decker, task, target)}, and finds ${names(found)}.`)
      : `${finishes(decker, task, target)}, and finds nothing new.`,

  // The host's security
  tallyRose: ({ name }: Host, tally: number) => `The Security Tally of ${name} rises to ${tally}.`,
  tallyFell: ({ name }: Host, tally: number) => `The Security Tally of ${name} falls to ${tally}.`,
  icStarted: ({ name }: Host, ic: IcState) =>
    bad(ic.kind === 'sysop' ? `${ic.name} logs on to ${name}.` : `${name} starts ${ic.name}.`),
  slotsRanOut: ({ name }: Host) => bad(`${name} has no free slot for more IC.`),
  shutDown: ({ name }: Host) => bad(`${name} shuts down.`),

  // Scan and Analyze
  intruderDetected: (ic: Icon, intruder: Icon) => bad(`${ic.name} detects ${intruder.name}.`),
  icSensed(decker: Decker, ic: Icon, successes: number) {
    if (successes >= FULLY_KNOWN) return bad(`${nameFor(decker, ic)} is in full view, ${activityOf(ic)}.`);
    if (successes >= DETECTED) return bad(`${nameFor(decker, ic)} is here.`);
    return bad('Something is here, but there is no lock on it.');
  },
  scanFailed: () => 'The Scan shows nothing new.',
  analysisFailed: ({ name }: Named) => bad(`${name} gives nothing away.`),
  learned: ({ name }: Named, subject: Named, { label, value }: Finding) =>
    good(`${name} learns the ${label} of ${subject.name}: ${value}.`),

  // Combat
  icAttacked(decker: Decker, ic: Icon, foe: Contact, weapon: Design) {
    const isInFullView = awareness(foe.icon, ic.id) >= FULLY_KNOWN;
    return bad(`${subjectFor(decker, ic)} attacks ${foe.name}${isInFullView ? ` with ${designName(weapon)}` : ''}.`);
  },
  icManeuvered: (decker: Decker, ic: Icon, foe: Contact) => `${subjectFor(decker, ic)} maneuvers against ${foe.name}.`,
  missed: (foe: Contact) => goodFor(foe, 'The attack misses.'),
  hit(foe: Contact, wound: Wound) {
    const { role, now } = foe.icon;
    const struck = role === 'persona' ? `${foe.name}'s icon` : foe.name;
    if (wound === 'none') return goodFor(foe, `The attack hits, but ${struck} takes no damage.`);
    return badFor(foe, `${struck} takes ${titled(wound)} damage, and is at ${now.boxes} of ${FULL_MONITOR} boxes.`);
  },
  icCrashed: ({ name }: Contact) => good(`${name} crashes.`),
  agentCrashed: ({ name }: Icon) => bad(`${name} crashes.`),
  shocked: ({ name }: Named, wound: Wound, track: string) =>
    wound === 'none'
      ? good(`${name} shakes off the shock, unharmed.`)
      : bad(`${name} takes ${titled(wound)} ${titled(track)} damage.`),
  healed: ({ name, now }: Icon) => `${name}'s icon is at ${now.boxes} of ${FULL_MONITOR} boxes.`,
  maneuverFailed: (foe: Contact) => goodFor(foe, `${foe.name} keeps up.`),
  evaded: (decker: Decker, actor: Icon, foe: Contact, net: number) =>
    badFor(foe, `${subjectFor(decker, actor)} shakes off ${net} of ${foe.name}'s Scan successes.`),
  parried: (foe: Contact, net: number) => badFor(foe, `${foe.name}'s next attack is at +${net} TN.`),
  outflanked: (decker: Decker, actor: Icon, foe: Contact, net: number) =>
    badFor(foe, `${subjectFor(decker, actor)}'s next attack is at −${net} TN.`),

  // The deck
  loaded: ({ name }: Named) => good(`${name} is loaded.`),
  loadedAtOnce: ({ name }: Named, program: Named) => `${name} loads ${program.name}.`,
  unloaded: ({ name }: Named, program: Named) => `${name} unloads ${program.name}.`,
  oneShotWritten: ({ name }: Named, rating: number) => good(`${name} is ready, at rating ${rating}.`),
  oneShotFailed: () => bad('The code does not run.'),
  switched: ({ name }: Named, reality: Reality) => `${name} switches to ${REALITY_NAMES[reality]}.`,
  agentStarted: ({ name }: Named, agent: Named) => good(`${name} starts ${agent.name}.`),
  agentStoodDown: ({ name }: Named) => `${name} stands down.`,
});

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

function finishes({ name }: Named, { kind }: Task, target: Named): string {
  return `${name} finishes ${TASK_NAMES[kind].toLowerCase()} ${target.name}`;
}

// The deckers are the readers, so what is good for IC reads as bad.

function goodFor({ icon }: Contact, text: string): Words {
  return icon.decker ? good(text) : bad(text);
}

function badFor({ icon }: Contact, text: string): Words {
  return icon.decker ? bad(text) : good(text);
}
