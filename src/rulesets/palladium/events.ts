import { act, bad, events, good, type Words } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { endingQuote, listed } from '../../model/words.js';
import type { Contact, Node, Victim } from './network.js';
import type { Program } from './programs.js';
import { SCENES, scenesIn } from './scenes.js';
import { type Step, stepText } from './security-steps.js';
import { CAPACITY_NAMES, type Sheet } from './sheet.js';
import type { Site } from './sites.js';
import type { Capacity, Foe } from './state.js';

export const CHANGES = {
  obedience: 'will obey',
  personality: 'has a new personality',
  memories: 'has new memories',
  damaged: 'has permanent brain damage',
} as const;

export const SECONDS_A_ROUND = 3;

export function names(things: readonly Named[]): string {
  return listed(things.map(({ name }) => name));
}

/** A sentence that ends with the player's own words, if they gave any. */
export function withWords(sentence: string, words: string): string {
  const said = words.trim();
  return said ? `${sentence}: ${endingQuote(said)}` : `${sentence}.`;
}

function does(hacker: Named, predicate: string, tone?: Words['tone']): Words {
  return act(hacker.id, hacker, predicate, tone);
}

/** What is done to a hacker, who reads "you" in place of their name. */
function befalls({ id, name }: Named, sentence: (whom: string) => string, tone?: Words['tone']): Words {
  return { text: sentence(name), tone, yours: { actor: id, text: sentence('you') } };
}

export const EVENTS = events({
  // Moving
  entered(sheet: Sheet, { name, node, theme }: Site, isFirst: boolean) {
    const place = node.victim ? `the mind of ${node.name}` : name;
    return {
      ...does(sheet, `enters ${place}${sheet.avatar && isFirst ? `, as ${sheet.avatar}` : ''}.`, 'good'),
      quote: node.description,
      scenes: node.victim ? SCENES.enteredMind : scenesIn(theme).entered,
      highlight: isFirst || node.entry || node.victim ? 'in' : undefined,
    };
  },
  sawAssets: (assets: readonly Named[]) => `It holds ${names(assets)}.`,
  sawLinks: (beyond: readonly Named[]) => `It leads on to ${names(beyond)}.`,
  forcedDoor: (door: string, beyond: Named) => good(`The ${door} before ${beyond.name} gives way.`),
  wentBack: (hacker: Named, node: Named) => does(hacker, `goes back to ${node.name}.`),
  waited: (hacker: Named) => ({ ...does(hacker, 'waits.'), routine: true }),
  entryOpened: ({ name }: Named) => good(`The hackers can now connect to ${name}.`),
  beganJackingOut: (hacker: Named) => does(hacker, 'starts to jack out.'),
  stoppedJackingOut: (hacker: Named) => does(hacker, 'stops jacking out, to fight.'),
  meleeRoundCame: (round: number) =>
    `The run has taken ${round * SECONDS_A_ROUND} seconds. If the crew is in a fight, its melee round is due.`,

  // Files and devices
  searched: ({ id, name }: Named, found: readonly Named[]) =>
    found.length > 0
      ? {
          ...good(`${name}'s search turns up ${names(found)}.`),
          yours: { actor: id, text: `You turn up ${names(found)}.` },
          scenes: SCENES.found,
        }
      : 'Nothing is hidden here.',
  decrypted: (file: Named) => ({ ...good(`${file.name} is decrypted.`), scenes: SCENES.decrypted }),
  foundAddress: (giver: string, node: Named) => good(`${giver} gives the address of ${node.name}.`),
  foundProgram: (program: Named) => good(`It holds ${program.name}, a program for the next run.`),
  edited: (hacker: Named, asset: Named) => ({ ...does(hacker, `edits ${asset.name}.`, 'good'), scenes: SCENES.edited }),

  // Programs
  loaded: (hacker: Named, program: Named) => does(hacker, `loads ${program.name}.`),
  reloaded: (weapon: Named, shots: number) => good(`${weapon.name} has ${shots} shots again.`),
  improvised: (program: Named) => good(`${program.name} is now a weapon.`),
  restored: (program: Named) => good(`${program.name} does its old job again.`),
  rewrote: (program: Named) => good(`The change to ${program.name} works.`),
  ran: (hacker: Named, program: Program) => ({ ...does(hacker, `runs ${program.name}.`), quote: program.text }),

  // Contacts
  sawContacts: (contacts: readonly Named[]) =>
    `${names(contacts)} ${contacts.length > 1 ? 'are' : 'is'} here to talk to.`,
  met: (hacker: Named, { name, text }: Contact) => ({ ...does(hacker, `talks to ${name}.`, 'good'), quote: text }),
  gaveProgram: ({ name }: Named, program: Named) => good(`${name} hands over ${program.name}, for the next run.`),
  helped: (source: Named, hacker: Named, bonus: string) =>
    befalls(hacker, (whom) => `${source.name} gives ${whom} ${bonus}.`, 'good'),

  // Minds
  keyHeld({ name, secret }: Node, { cool, wary }: Victim) {
    const why = secret ? '' : `, since it takes a lead of ${cool}`;
    const text = `${name}'s ghost key holds${why}. They ${wary ? 'feel the attempt' : 'notice nothing'}.`;
    return { ...bad(text), scenes: SCENES.keyHeld };
  },
  changedMind: ({ name }: Named, change: keyof typeof CHANGES) => ({
    text: `${name} ${CHANGES[change]}.`,
    ...(change === 'damaged'
      ? { tone: 'bad', scenes: SCENES.damagedMind }
      : { tone: 'good', scenes: SCENES.changedMind }),
  }),

  // Security
  totalRose: ({ id }: Named, { theme }: Site, total: number) => ({
    ...bad(`The Security Total rises to ${total}.`),
    yours: { actor: id, text: `You fail, and Security rises to ${total}.` },
    scenes: scenesIn(theme).failed,
  }),
  alarmRose: ({ name }: Named, total: number) => ({
    ...bad(`The alarm goes up: the Security Total of ${name} rises to ${total}.`),
    highlight: 'alarm',
  }),
  alarmFell: ({ name }: Named, total: number) =>
    good(`The alarm goes down: the Security Total of ${name} falls to ${total}.`),
  defenderPosted: (name: string, node: Named) => `${name} now lies in wait in ${node.name}.`,
  stepAdded: (step: Step) => `At a Total of ${step.at}, the system ${stepText(step)}.`,
  worsened: () => ({
    ...bad('The system changes its security status. Every node is one color worse.'),
    scenes: SCENES.worsened,
    highlight: 'alarm',
  }),
  alerted: ({ theme }: Site) => ({
    ...bad('The system alerts its operators.'),
    scenes: scenesIn(theme).alerted,
    highlight: 'alarm',
  }),
  scanned: ({ theme }: Site) => ({
    ...bad('The system scans for intruders.'),
    scenes: scenesIn(theme).scanned,
    provokes: 'searches',
  }),
  shutDown: () => ({ ...bad('The system shuts down.'), scenes: SCENES.shutDown, highlight: 'alarm' }),
  unseen: (hacker: Named) => ({
    ...befalls(hacker, (whom) => `The scan misses ${whom}.`, 'good'),
    scenes: SCENES.unseen,
  }),
  validated: ({ id, name }: Named) => ({
    ...good(`The system accepts ${name}'s credentials.`),
    yours: { actor: id, text: 'The system accepts your credentials.' },
    scenes: SCENES.validated,
  }),
  exposed: (hacker: Named) => ({
    ...does(hacker, 'is exposed as an intruder.', 'bad'),
    scenes: SCENES.exposed,
    highlight: 'alarm',
  }),
  slippedPast: (hacker: Named, node: Named) => ({
    ...does(hacker, `slips past the ICE in ${node.name}.`, 'good'),
    scenes: SCENES.slippedPast,
  }),
  seenAtOnce: ({ id, name }: Named) => ({
    ...bad(`With no stealth program, ${name} is seen at once.`),
    yours: { actor: id, text: 'With no stealth program, you are seen at once.' },
  }),
  /** Foes that come together get one remark. */
  launched: (foe: Foe, quarry: Named, { theme }: Site, isFirst: boolean, isAlone: boolean) => ({
    ...befalls(quarry, (whom) => `${foe.name} comes for ${whom}.`, 'bad'),
    scenes: scenesIn(theme).launched,
    highlight: 'ice',
    ...(isAlone && { provokes: isFirst ? 'notices' : 'attacks' }),
  }),

  // Combat
  closedIn: (hacker: Named, foe: Named) => does(hacker, `closes in on ${foe.name}.`),
  foeClosedIn: (foe: Named, quarry: Named) => befalls(quarry, (whom) => `${foe.name} closes in on ${whom}.`),
  foeDefended: (foe: Named, dodged: boolean) => bad(`${foe.name} ${dodged ? 'dodges' : 'parries'}.`),
  foeDamaged(foe: Named, pool: Capacity, amount: number, by: Named) {
    const struck = `${foe.name}${pool === 'dtc' ? "'s deck" : ''}`;
    return {
      ...befalls(by, (whom) => `${struck} takes ${amount} damage from ${whom}.`, 'good'),
      scenes: SCENES.struck,
    };
  },
  foeBeaten({ name, kind }: Foe, by: Named) {
    const isPerson = kind === 'administrator';
    return {
      ...good(`${name} ${isPerson ? 'is thrown out of the Link' : 'is destroyed'} by ${by.name}.`),
      yours: { actor: by.id, text: isPerson ? `You throw ${name} out of the Link.` : `You destroy ${name}.` },
      scenes: SCENES.beaten,
      provokes: 'foiled',
    };
  },
  foeMissed: (foe: Named) => good(`${foe.name} attacks, and misses.`),
  foeHit: (foe: Named, quarry: Named) => bad(`${foe.name} hits ${quarry.name}.`),
  damaged({ id, name }: Named, which: Capacity, amount: number, left: number) {
    const rest = `${CAPACITY_NAMES[which]} is down to ${left}.`;
    return {
      ...bad(`${name} takes ${amount} damage: their ${rest}`),
      yours: { actor: id, text: `You take ${amount} damage: your ${rest}` },
      scenes: SCENES[which],
      provokes: which === 'tdc' && left > 0 ? 'traces' : undefined,
    };
  },
  traced: (foe: Named, { id, name }: Named) => ({
    ...bad(`${foe.name} finishes its trace. The system knows where ${name} is.`),
    yours: { actor: id, text: `${foe.name} finishes its trace. The system knows where you are.` },
    scenes: SCENES.traced,
    highlight: 'trace',
    provokes: 'locates',
  }),
  flatlined: (aftereffect: string) => aftereffect,
  shocked: (aftereffect: string) => bad(aftereffect),
});
