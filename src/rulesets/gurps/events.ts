import { bad, events, good, type Words } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, listed } from '../../model/words.js';
import type { Fighter } from './fighter.js';
import { complexityOf } from './programs.js';
import type { Kind, Program } from './software.js';
import { KINDS } from './software.js';
import type { Access, System } from './system.js';
import { ACCESS_WORDS } from './system.js';

/** Harm to a defender is good news for the hackers. */
function badFor({ system }: Fighter, text: string): Words {
  return system ? good(text) : bad(text);
}

function namesOf(things: readonly Named[]): string {
  return listed(things.map(({ name }) => name));
}

function attackBy({ name }: Fighter, kind: Kind): string {
  return `${name}'s ${KINDS[kind]} attack`;
}

export const EVENTS = events({
  // Contests
  contested: (winner: Named, margin: number) =>
    margin === 0 ? 'The contest is a tie.' : `${winner.name} wins by ${Math.abs(margin)}.`,
  helpCame: ({ name }: Named) => `Medical help reaches ${name} in time.`,
  usedLuck: (hacker: Named) => good(`${hacker.name} uses Luck.`),
  outdated: (owner: Fighter, program: Named) =>
    badFor(owner, `${owner.name}'s ${program.name} is over nine months out of date, and loses with no roll.`),

  // Getting in
  tracedQuietly: (hacker: Named, system: Named) =>
    bad(`${system.name} quietly traces ${hacker.name}, and alerts the authorities.`),
  tracedInSecret: (hacker: Named, system: Named) =>
    bad(`${system.name} traces ${hacker.name} in secret, and alerts the authorities.`),
  recognized: (hacker: Named, system: Named) => bad(`${system.name} recognizes ${hacker.name} as an intruder.`),
  gotNoFurther: (hacker: Named, access: Access) =>
    `${hacker.name} gets no further, and still has ${ACCESS_WORDS[access]}.`,
  failedUnnoticed: (system: Named) => `The attempt fails, but ${system.name} suspects nothing.`,
  gainedAccess: (hacker: Named, system: System, access: Access, isFirstAccount: boolean) => {
    const text = `${hacker.name} has ${ACCESS_WORDS[access]} on ${system.name}.`;
    return access === 'public' ? text : good(text, isFirstAccount ? system.description : undefined);
  },
  foundAssets: (assets: readonly Named[]) => `That brings ${namesOf(assets)} into view.`,
  foundLinks: (systems: readonly Named[]) => `It links to ${namesOf(systems)}.`,
  createdAccount: (hacker: Named, teammate: Named, system: Named) =>
    `${hacker.name} creates an account for ${teammate.name} on ${system.name}.`,

  // A hacker's other moves
  edited: (hacker: Named, asset: Named) => good(`${hacker.name} edits ${asset.name}.`),
  overreached: (hacker: Named, asset: Named) =>
    bad(`${hacker.name} tries ${asset.name}, which is unusual for that account.`),
  droppedOffline: (hacker: Named) => `${hacker.name} drops offline.`,
  reconnected: (hacker: Named) => `${hacker.name} is back online.`,
  reinstalled: (hacker: Named, program: Named) => good(`${hacker.name} installs a fresh copy of ${program.name}.`),
  waited: (hacker: Named) => `${hacker.name} waits.`,

  // Fixes and traces
  fightBegan: (hacker: Named, system: Named) => bad(`${system.name} has a fix on ${hacker.name}. Combat begins.`),
  sysopJoined: (sysop: Named) => bad(`${sysop.name}, the sysop, joins in.`),
  sysopAdded: ({ name, sysop }: System) => bad(`${sysop?.name} is the sysop of ${name}.`),
  traceFailed: (foe: Named) => good(`${foe.name}'s trace leads nowhere.`),
  located: (hacker: Named, foe: Named, turns: number) =>
    bad(`${foe.name} locates ${hacker.name}. The authorities cut the line in ${counted(turns, 'turn')}.`),
  searchedInVain: (defender: Named) => good(`${defender.name} searches in vain.`),

  // What a heist's effects bring
  entryOpened: (system: Named) => good(`The hackers can now connect to ${system.name}.`),
  iceAdded: (system: Named, program: string) => bad(`${system.name} has ${program} software ready.`),
  alertRose: (system: Named, steps: number) => bad(`${system.name} is on alert: −${steps} to Penetrate or Evade it.`),
  alertFell: (system: Named, steps: number) =>
    good(steps > 0 ? `The alert on ${system.name} eases to −${steps}.` : `${system.name} stands down.`),
  lostFix: (hacker: Named, system: Named) => good(`${system.name} loses its fix on ${hacker.name}.`),

  // Evasion
  lockedOn: (hacker: Named, system: Named) => bad(`${system.name} locks on to ${hacker.name}.`),
  keptFix: (hacker: Named, system: Named) => bad(`${system.name} keeps its fix on ${hacker.name}.`),
  partlyHid: (hacker: Named, cover: number) =>
    good(`${hacker.name} is partly hidden, so attacks are at −${cover} for a turn.`),
  slippedAway: (hacker: Named, system: Named) =>
    good(`${hacker.name} slips out of sight, and ${system.name} loses a turn.`),
  eluded: (hacker: Named, system: Named) =>
    good(`${hacker.name} eludes ${system.name}. It knows that someone came, but not who.`),
  forgotten: (hacker: Named, system: Named) => good(`${system.name} forgets that ${hacker.name} was ever there.`),

  // Attacks
  foiled: (attacker: Fighter, kind: Kind, victim: Named) =>
    badFor(attacker, `${attackBy(attacker, kind)} fails so badly that ${victim.name} is immune from now on.`),
  missed: (attacker: Fighter, kind: Kind, victim: Named) =>
    badFor(attacker, `${attackBy(attacker, kind)} does nothing to ${victim.name}.`),
  hit: (attacker: Fighter, kind: Kind, victim: Fighter, impact: string) =>
    badFor(victim, `${attackBy(attacker, kind)} hits ${victim.name}: ${impact.toLowerCase()}.`),
  foundNoSoftware: (victim: Named) => `${victim.name} has no working software left to damage.`,

  // Harm
  lostComplexity: (victim: Fighter, program: Program, amount: number) => {
    const useless = complexityOf(victim, program) === 0 ? ', and is useless' : '';
    return badFor(victim, `${victim.name}'s ${program.name} loses ${amount} Complexity${useless}.`);
  },
  lostIq: (victim: Fighter, amount: number) =>
    badFor(victim, `${victim.name}${victim.person ? "'s deck" : ''} loses ${amount} IQ.`),
  burnt: (victim: Fighter, injury: number) => badFor(victim, `${victim.name} takes ${injury} burning damage.`),
  deckDestroyed: (victim: Fighter) => badFor(victim, `${victim.name}'s deck is destroyed.`),
  wiped: (victim: Fighter, points: number) => badFor(victim, `${victim.name} loses ${points} IQ and DX.`),
  crippled: (victim: Fighter, lasts: string | number) =>
    badFor(victim, typeof lasts === 'number' ? `The loss lasts ${counted(lasts, 'month')}.` : `The loss is ${lasts}.`),
  programmed: (victim: Fighter, points: number) =>
    badFor(victim, `${victim.name} takes ${points} points of mental disadvantages, for the GM to choose.`),
  inflicted: (victim: Fighter, disadvantage: string) => badFor(victim, `${victim.name} now has ${disadvantage}.`),
  fell: (victim: Fighter, how: string) => badFor(victim, `${victim.name} ${how}.`),
});
