import type { Tone } from '../../dice/roll.js';
import { act, bad, events, good, type Words } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, listed, possessive } from '../../model/words.js';
import type { Fighter } from './fighter.js';
import { complexityOf } from './programs.js';
import type { Impact } from './quick-contest.js';
import { ENTERED, HITS, SCENES } from './scenes.js';
import type { Offensive, Program } from './software.js';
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

function does(hacker: Named, predicate: string, tone?: Tone): Words {
  return act(hacker.id, hacker, predicate, tone);
}

/** What is done to a hacker. `wording` gets their name, and then "you". */
function befalls({ id, name }: Named, tone: Tone, wording: (whom: string) => string): Words {
  return { text: wording(name), tone, yours: { actor: id, text: wording('you') } };
}

function suffers(victim: Fighter, predicate: string): Words {
  return victim.system ? good(`${victim.name} ${predicate}`) : does(victim, predicate, 'bad');
}

/** A setback to something of a fighter's. `rest` follows "Ada's" or "Your". */
function owned(owner: Fighter, rest: string): Words {
  const words = badFor(owner, `${possessive(owner.name)} ${rest}`);
  return owner.system ? words : { ...words, yours: { actor: owner.id, text: `Your ${rest}` } };
}

/** `outcome` follows "Lab's Zap attack". A defender's first is the ICE arriving. */
function attack(attacker: Fighter, kind: Offensive, victim: Named, outcome: (whom: string) => string): Words {
  const by = (whose: string, whom: string): string => `${whose} ${KINDS[kind]} attack ${outcome(whom)}.`;
  const whose = possessive(attacker.name);
  const text = by(whose, victim.name);
  if (!attacker.system) return { text, yours: { actor: attacker.id, text: by('Your', victim.name) } };
  const highlight = attacker.condition.attacks === 1 ? 'ice' : undefined;
  return { text, yours: { actor: victim.id, text: by(whose, 'you') }, highlight };
}

function toneFor({ system }: Fighter): Tone {
  return system ? 'good' : 'bad';
}

const IMPACT_WORDS: Record<Impact, (whom: string) => string> = {
  half: (whom) => `grazes ${whom} (half effect)`,
  normal: (whom) => `hits ${whom}`,
  maximum: (whom) => `hits ${whom} hard (maximum effect)`,
  double: (whom) => `hits ${whom} twice as hard (double maximum)`,
};

export const EVENTS = events({
  // Contests
  contested: (winner: Named, margin: number) => ({
    text: margin === 0 ? 'The contest is a tie.' : `${winner.name} wins by ${Math.abs(margin)}.`,
    routine: true,
  }),
  helpCame: ({ name }: Named) => `Medical help reaches ${name} in time.`,
  usedLuck: (hacker: Named) => ({ ...does(hacker, 'uses Luck.', 'good'), scenes: SCENES.usedLuck }),
  outdated: (owner: Fighter, program: Named) =>
    owned(owner, `${program.name} is over nine months out of date, and loses with no roll.`),

  // Getting in
  tracedQuietly: (hacker: Named, system: Named) => ({
    ...befalls(hacker, 'bad', (whom) => `${system.name} quietly traces ${whom}, and alerts the authorities.`),
    scenes: SCENES.traced,
    highlight: 'trace',
  }),
  /** No highlight, since the table would see the GM's screen flash. */
  tracedInSecret: (hacker: Named, system: Named) =>
    bad(`${system.name} traces ${hacker.name} in secret, and alerts the authorities.`),
  recognized: (hacker: Named, system: Named) => ({
    ...befalls(hacker, 'bad', (whom) => `${system.name} recognizes ${whom} as an intruder.`),
    scenes: SCENES.recognized,
  }),
  gotNoFurther: ({ id, name }: Named, access: Access) => ({
    text: `${name} gets no further, and still has ${ACCESS_WORDS[access]}.`,
    yours: { actor: id, text: `You get no further, and still have ${ACCESS_WORDS[access]}.` },
    scenes: SCENES.nearMiss,
  }),
  failedUnnoticed: (system: Named) => ({
    text: `The attempt fails, but ${system.name} suspects nothing.`,
    scenes: SCENES.nearMiss,
  }),
  gainedAccess: (hacker: Named, system: System, access: Access, isFirstAccount: boolean) => ({
    ...does(hacker, `has ${ACCESS_WORDS[access]} on ${system.name}.`, access === 'public' ? undefined : 'good'),
    scenes: ENTERED[access]?.(system),
    ...(isFirstAccount && { quote: system.description, highlight: 'in' }),
  }),
  foundAssets: (assets: readonly Named[]) => `That brings ${namesOf(assets)} into view.`,
  foundLinks: (systems: readonly Named[]) => `It links to ${namesOf(systems)}.`,
  createdAccount: (hacker: Named, teammate: Named, system: Named) =>
    does(hacker, `creates an account for ${teammate.name} on ${system.name}.`),

  // A hacker's other moves
  edited: (hacker: Named, asset: Named) => ({ ...does(hacker, `edits ${asset.name}.`, 'good'), scenes: SCENES.edited }),
  overreached: (hacker: Named, asset: Named) => ({
    ...does(hacker, `tries ${asset.name}, which is unusual for that account.`, 'bad'),
    scenes: SCENES.overreached,
  }),
  droppedOffline: (hacker: Named) => ({ ...does(hacker, 'drops offline.'), scenes: SCENES.droppedOffline }),
  reconnected: (hacker: Named) => ({ ...does(hacker, 'is back online.'), scenes: SCENES.reconnected }),
  reinstalled: (hacker: Named, program: Named) => does(hacker, `installs a fresh copy of ${program.name}.`, 'good'),
  waited: (hacker: Named) => ({ ...does(hacker, 'waits.'), routine: true }),

  // Fixes and traces
  fightBegan: (hacker: Named, system: Named) => ({
    ...befalls(hacker, 'bad', (whom) => `${system.name} has a fix on ${whom}. Combat begins.`),
    scenes: SCENES.fightBegan(system),
    highlight: 'alarm',
    provokes: 'notices',
  }),
  sysopJoined: (sysop: Named) => ({
    ...bad(`${sysop.name}, its human operator (sysop), joins in.`),
    scenes: SCENES.sysopJoined,
  }),
  sysopAdded: ({ name, sysop }: System) => bad(`${sysop?.name} is the sysop of ${name}.`),
  /** A trace that comes with being recognized has no remark, since the fix has just had one. */
  traceFailed: (foe: Named, isOwnTurn: boolean) => ({
    ...good(`${possessive(foe.name)} trace leads nowhere.`),
    scenes: SCENES.traceFailed,
    provokes: isOwnTurn ? 'traces' : undefined,
  }),
  located: (hacker: Named, foe: Named, turns: number, isOwnTurn: boolean) => ({
    ...befalls(
      hacker,
      'bad',
      (whom) => `${foe.name} locates ${whom}. The authorities cut the line in ${counted(turns, 'turn')}.`,
    ),
    scenes: SCENES.located,
    highlight: 'trace',
    provokes: isOwnTurn ? 'locates' : undefined,
  }),
  searchedInVain: (defender: Named) => ({
    ...good(`${defender.name} searches in vain.`),
    scenes: SCENES.searchedInVain,
    provokes: 'searches',
  }),

  // What a heist's effects bring
  entryOpened: (system: Named) => good(`The hackers can now connect to ${system.name}.`),
  iceAdded: (system: Named, program: string) => bad(`${system.name} has ${program} software ready.`),
  alertRose: (system: Named, steps: number) => ({
    ...bad(`${system.name} is on alert: −${steps} to Penetrate or Evade it.`),
    scenes: SCENES.alertRose,
    highlight: 'alarm',
  }),
  alarmHeard: () => ({ ...bad('An alarm goes off.'), highlight: 'alarm' }),
  alertFell: (system: Named, steps: number) =>
    steps > 0
      ? good(`The alert on ${system.name} eases to −${steps}.`)
      : { ...good(`${system.name} stands down.`), scenes: SCENES.calmed },
  lostFix: (hacker: Named, system: Named) =>
    befalls(hacker, 'good', (whom) => `${system.name} loses its fix on ${whom}.`),

  // Evasion
  lockedOn: (hacker: Named, system: Named) => ({
    ...befalls(hacker, 'bad', (whom) => `${system.name} locks on to ${whom}.`),
    scenes: SCENES.lockedOn,
  }),
  keptFix: (hacker: Named, system: Named) => ({
    ...befalls(hacker, 'bad', (whom) => `${system.name} keeps its fix on ${whom}.`),
    scenes: SCENES.keptFix,
  }),
  partlyHid: (hacker: Named, cover: number) => ({
    ...does(hacker, `is partly hidden, so attacks are at −${cover} for a turn.`, 'good'),
    scenes: SCENES.partlyHid,
  }),
  slippedAway: (hacker: Named, system: Named) => ({
    ...does(hacker, `slips out of sight, and ${system.name} loses a turn.`, 'good'),
    scenes: SCENES.slippedAway,
  }),
  eluded: (hacker: Named, system: Named) => ({
    ...does(hacker, `eludes ${system.name}. It knows that someone came, but not who.`, 'good'),
    scenes: SCENES.eluded,
    provokes: 'foiled',
  }),
  forgotten: ({ id, name }: Named, system: Named) => ({
    ...good(`${system.name} forgets that ${name} was ever there.`),
    yours: { actor: id, text: `${system.name} forgets that you were ever there.` },
    scenes: SCENES.forgotten,
  }),

  // Attacks
  foiled: (attacker: Fighter, kind: Offensive, victim: Named) => ({
    ...attack(
      attacker,
      kind,
      victim,
      (whom) => `fails so badly that ${whom} ${whom === 'you' ? 'are' : 'is'} immune from now on`,
    ),
    tone: toneFor(attacker),
    scenes: SCENES.foiled,
    provokes: attacker.system && 'foiled',
  }),
  missed: (attacker: Fighter, kind: Offensive, victim: Named) => ({
    ...attack(attacker, kind, victim, (whom) => `does nothing to ${whom}`),
    tone: toneFor(attacker),
    scenes: SCENES.missed,
  }),
  hit: (attacker: Fighter, kind: Offensive, victim: Fighter, impact: Impact) => ({
    ...attack(attacker, kind, victim, IMPACT_WORDS[impact]),
    tone: toneFor(victim),
    scenes: HITS[kind],
    provokes: attacker.system && 'attacks',
  }),
  foundNoSoftware: (victim: Named) => `${victim.name} has no working software left to damage.`,

  // Harm
  lostComplexity: (victim: Fighter, program: Program, amount: number) => {
    const useless = complexityOf(victim, program) === 0 ? ', and is useless' : '';
    return owned(victim, `${program.name} loses ${amount} Complexity${useless}.`);
  },
  lostIq: (victim: Fighter, amount: number) =>
    victim.person ? owned(victim, `deck loses ${amount} IQ.`) : suffers(victim, `loses ${amount} IQ.`),
  burnt: (victim: Fighter, injury: number) => suffers(victim, `takes ${injury} burning damage.`),
  deckDestroyed: (victim: Fighter) => owned(victim, 'deck is destroyed.'),
  wiped: (victim: Fighter, points: number) => suffers(victim, `loses ${points} IQ and DX.`),
  crippled: (victim: Fighter, lasts: string | number) =>
    badFor(victim, typeof lasts === 'number' ? `The loss lasts ${counted(lasts, 'month')}.` : `The loss is ${lasts}.`),
  programmed: (victim: Fighter, points: number) =>
    suffers(victim, `takes ${points} points of mental disadvantages, for the GM to choose.`),
  inflicted: (victim: Fighter, disadvantage: string) => badFor(victim, `${victim.name} now has ${disadvantage}.`),
  fell: (victim: Fighter, how: string) => ({
    ...suffers(victim, `${how}.`),
    scenes: victim.person ? undefined : SCENES.crashed,
  }),
});
