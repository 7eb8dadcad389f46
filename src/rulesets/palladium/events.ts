import { bad, events, good } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { endingQuote, listed } from '../../model/words.js';
import type { Contact, Node, Victim } from './network.js';
import type { Program } from './programs.js';
import { type Step, stepText } from './security-steps.js';
import { CAPACITY_NAMES, type Sheet } from './sheet.js';
import type { Capacity, Foe } from './state.js';

export const CHANGES = {
  obedience: 'will obey',
  personality: 'has a new personality',
  memories: 'has new memories',
  damaged: 'has permanent brain damage',
} as const;

const SECONDS_A_ROUND = 3;

export function names(things: readonly Named[]): string {
  return listed(things.map(({ name }) => name));
}

/** A sentence that ends with the player's own words, if they gave any. */
export function withWords(sentence: string, words: string): string {
  const said = words.trim();
  return said ? `${sentence}: ${endingQuote(said)}` : `${sentence}.`;
}

export const EVENTS = events({
  // Moving
  entered({ name, avatar }: Sheet, node: Node, guise: Named, isFirst: boolean) {
    const place = node.victim ? `the mind of ${node.name}` : guise.name;
    return good(`${name} enters ${place}${avatar && isFirst ? `, as ${avatar}` : ''}.`, node.description);
  },
  sawAssets: (assets: readonly Named[]) => `It holds ${names(assets)}.`,
  sawLinks: (beyond: readonly Named[]) => `It leads on to ${names(beyond)}.`,
  forcedDoor: (door: string, beyond: Named) => good(`The ${door} before ${beyond.name} gives way.`),
  wentBack: ({ name }: Named, node: Named) => `${name} goes back to ${node.name}.`,
  waited: ({ name }: Named) => `${name} waits.`,
  entryOpened: ({ name }: Named) => good(`The hackers can now connect to ${name}.`),
  beganJackingOut: ({ name }: Named) => `${name} starts to jack out.`,
  stoppedJackingOut: ({ name }: Named) => `${name} stops jacking out, to fight.`,
  meleeRoundCame: (round: number) =>
    `The run has taken ${round * SECONDS_A_ROUND} seconds. If the crew is in a fight, its melee round is due.`,

  // Files and devices
  searched: ({ name }: Named, found: readonly Named[]) =>
    found.length > 0 ? good(`${name}'s search turns up ${names(found)}.`) : 'Nothing is hidden here.',
  decrypted: (file: Named) => good(`${file.name} is decrypted.`),
  foundAddress: (giver: string, node: Named) => good(`${giver} gives the address of ${node.name}.`),
  foundProgram: (program: Named) => good(`It holds ${program.name}, a program for the next run.`),
  edited: ({ name }: Named, asset: Named) => good(`${name} edits ${asset.name}.`),

  // Programs
  loaded: ({ name }: Named, program: Named) => `${name} loads ${program.name}.`,
  reloaded: (weapon: Named, shots: number) => good(`${weapon.name} has ${shots} shots again.`),
  improvised: (program: Named) => good(`${program.name} is now a weapon.`),
  restored: (program: Named) => good(`${program.name} does its old job again.`),
  rewrote: (program: Named) => good(`The change to ${program.name} works.`),
  ran: ({ name }: Named, program: Program) => ({ text: `${name} runs ${program.name}.`, quote: program.text }),

  // Contacts
  sawContacts: (contacts: readonly Named[]) =>
    `${names(contacts)} ${contacts.length > 1 ? 'are' : 'is'} here to talk to.`,
  met: ({ name }: Named, contact: Contact) => good(`${name} talks to ${contact.name}.`, contact.text),
  gaveProgram: ({ name }: Named, program: Named) => good(`${name} hands over ${program.name}, for the next run.`),
  helped: (source: Named, { name }: Named, bonus: string) => good(`${source.name} gives ${name} ${bonus}.`),

  // Minds
  keyHeld({ name, secret }: Node, { cool, wary }: Victim) {
    const why = secret ? '' : `, since it takes a lead of ${cool}`;
    return bad(`${name}'s ghost key holds${why}. They ${wary ? 'feel the attempt' : 'notice nothing'}.`);
  },
  changedMind: ({ name }: Named, change: keyof typeof CHANGES) =>
    (change === 'damaged' ? bad : good)(`${name} ${CHANGES[change]}.`),

  // Security
  totalRose: (total: number) => bad(`The Security Total rises to ${total}.`),
  alarmRose: ({ name }: Named, total: number) =>
    bad(`The alarm goes up: the Security Total of ${name} rises to ${total}.`),
  alarmFell: ({ name }: Named, total: number) =>
    good(`The alarm goes down: the Security Total of ${name} falls to ${total}.`),
  defenderPosted: (name: string, node: Named) => `${name} now lies in wait in ${node.name}.`,
  stepAdded: (step: Step) => `At a Total of ${step.at}, the system ${stepText(step)}.`,
  worsened: () => bad('The system changes its security status. Every node is one color worse.'),
  alerted: () => bad('The system alerts its operators.'),
  scanned: () => bad('The system scans for intruders.'),
  shutDown: () => bad('The system shuts down.'),
  unseen: ({ name }: Named) => good(`The scan misses ${name}.`),
  validated: ({ name }: Named) => good(`The system accepts ${name}'s credentials.`),
  exposed: ({ name }: Named) => bad(`${name} is exposed as an intruder.`),
  slippedPast: ({ name }: Named, node: Named) => good(`${name} slips past the ICE in ${node.name}.`),
  seenAtOnce: ({ name }: Named) => bad(`With no stealth program, ${name} is seen at once.`),
  launched: (foe: Named, quarry: Named) => bad(`${foe.name} comes for ${quarry.name}.`),

  // Combat
  closedIn: ({ name }: Named, target: Named) => `${name} closes in on ${target.name}.`,
  foeDefended: (foe: Named, dodged: boolean) => bad(`${foe.name} ${dodged ? 'dodges' : 'parries'}.`),
  foeDamaged: (foe: Named, pool: Capacity, amount: number, by: Named) =>
    good(`${foe.name}${pool === 'dtc' ? "'s deck" : ''} takes ${amount} damage from ${by.name}.`),
  foeBeaten: ({ name, kind }: Foe, by: Named) =>
    good(`${name} ${kind === 'administrator' ? 'is thrown out of the Link' : 'is destroyed'} by ${by.name}.`),
  foeMissed: (foe: Named) => good(`${foe.name} attacks, and misses.`),
  foeHit: (foe: Named, quarry: Named) => bad(`${foe.name} hits ${quarry.name}.`),
  damaged: ({ name }: Named, which: Capacity, amount: number, left: number) =>
    bad(`${name} loses ${amount} ${CAPACITY_NAMES[which]}, and has ${left} left.`),
  traced: (foe: Named, quarry: Named) =>
    bad(`${foe.name} finishes its trace. The system knows where ${quarry.name} is.`),
  flatlined: (aftereffect: string) => aftereffect,
  shocked: (aftereffect: string) => bad(aftereffect),
});
