import type { Card } from '../../dice/cards.js';
import { cardText } from '../../dice/cards.js';
import { signed, type Tone } from '../../dice/roll.js';
import type { Words } from '../../model/events.js';
import { act, bad, events, good } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, listed } from '../../model/words.js';
import type { Breaker } from './breakers.js';
import { progress, siteOf } from './long-task.js';
import type { Network } from './network.js';
import type { Runner } from './runner.js';
import { SCENES } from './scenes.js';
import type { Task } from './state.js';

function names(things: readonly Named[]): string {
  return listed(things.map(({ name }) => name));
}

export function toned(text: string, isGood: boolean): Words {
  return isGood ? good(text) : bad(text);
}

export function shakenText({ name }: Named, wounds: number): string {
  return `${name} is Shaken${wounds > 0 ? `, and takes ${counted(wounds, 'Wound')}` : ''}.`;
}

export function does(hacker: Named, predicate: string, tone?: Tone): Words {
  return act(hacker.id, hacker, predicate, tone);
}

function securityWakes(network: Named, more = ''): Words {
  const text = `Security on ${network.name} is now active${more}.`;
  return { ...bad(text), scenes: SCENES.alarm(network), highlight: 'alarm' };
}

const SEARCHING = ', and starts to search';

interface Dealt {
  readonly combatant: Named;
  readonly card: Card;
  readonly discarded: readonly Card[];
}

function holding({ combatant, card, discarded }: Dealt): string {
  const others = discarded.length > 0 ? ` (discarding ${listed(discarded.map(cardText))})` : '';
  return `${combatant.name} ${cardText(card)}${others}`;
}

export const EVENTS = events({
  // The turn
  cardsDealt: (dealt: readonly Dealt[]) => ({ text: `Action Cards: ${dealt.map(holding).join(', ')}.`, routine: true }),
  defenderDealt: (dealt: Dealt) => ({ text: `Action Card: ${holding(dealt)}.`, routine: true }),
  declared: (hacker: Named, actions: Named, penalty: number) =>
    does(hacker, `declares ${actions.name}, at ${signed(penalty)} on each.`),
  waited: (hacker: Named) => ({ ...does(hacker, 'lets the round pass.'), routine: true }),
  spentBenny: ({ id, name }: Named, purpose: string, left: number) => ({
    text: `${name} spends a Benny ${purpose}, and has ${left} left.`,
    yours: { actor: id, text: `You spend a Benny ${purpose}, and have ${left} left.` },
    routine: true,
  }),
  usedFreeReroll: (hacker: Named) => ({ ...does(hacker, "uses the backdoor's free reroll."), routine: true }),

  // Getting in and out
  pingFailed: () => ({ ...bad('The ping brings back only noise.'), scenes: SCENES.pingFailed }),
  pinged: (signals: readonly Named[]) =>
    signals.length > 0
      ? { ...good(`In range: ${names(signals)}.`), scenes: SCENES.pinged }
      : 'No wireless network is in range.',
  overlaySeen: ({ name, overlay }: Network) => ({ text: `${name} has a VR overlay.`, quote: overlay }),
  identified: (hacker: Named, network: Named) => ({
    ...does(hacker, `locks on to the signal of ${network.name}.`, 'good'),
    scenes: SCENES.identified,
  }),
  identifyFailed: (hacker: Named, network: Named) => ({
    ...does(hacker, `cannot pick out the signal of ${network.name}.`, 'bad'),
    scenes: SCENES.identifyFailed,
  }),
  entered: (hacker: Named, network: Network, way: 'breach' | 'backdoor') => ({
    ...does(hacker, `is inside ${network.name}.`, 'good'),
    quote: network.description,
    scenes: way === 'breach' ? SCENES.entered(network) : SCENES.reentered,
    highlight: 'in',
  }),
  breachFailed: ({ id, name }: Named, network: Named) => ({
    ...bad(`${network.name} keeps ${name} out.`),
    yours: { actor: id, text: `${network.name} keeps you out.` },
    scenes: SCENES.breachFailed,
  }),
  linksFound: (beyond: readonly Named[]) => `It links to ${names(beyond)}.`,
  leftBackdoor: (hacker: Named, network: Named, reroll: boolean) => ({
    ...does(hacker, `leaves a backdoor in ${network.name}${reroll ? ', with a free reroll' : ''}.`, 'good'),
    scenes: SCENES.leftBackdoor,
  }),
  coveredTracks: (hacker: Named) => ({
    ...does(hacker, 'logs out, and the logs are wiped.', 'good'),
    scenes: SCENES.coveredTracks,
  }),
  leftTracks: ({ id, name }: Named) => ({
    ...bad(`${name} logs out, but leaves tracks that the sysadmins see.`),
    yours: { actor: id, text: 'You log out, but leave tracks that the sysadmins see.' },
    scenes: SCENES.leftTracks,
  }),
  loggedOut: ({ id, name }: Named) => ({
    text: `${name} logs out, and leaves the logs as they are.`,
    yours: { actor: id, text: 'You log out, and leave the logs as they are.' },
    scenes: SCENES.loggedOut,
  }),

  // Inside
  manipulationFailed: ({ id, name }: Named) => ({
    ...bad(`${name}'s attempt fails.`),
    yours: { actor: id, text: 'Your attempt fails.' },
    scenes: SCENES.manipulationFailed,
  }),
  beganTask: (runner: Runner, task: Task) => ({
    ...does(runner.sheet, `is ${progress(runner, task)}.`),
    scenes: SCENES[task.action](siteOf(runner, task).target),
  }),
  abandonedTask: (hacker: Named) => does(hacker, 'abandons the task.'),
  datamined: ({ name, files }: Network) => ({
    ...(files.length > 0
      ? good(`Datamining ${name} turns up ${names(files)}.`)
      : { text: `Datamining ${name} turns up nothing of interest.` }),
    scenes: SCENES.datamined,
  }),
  tampered: (hacker: Named, how: 'edit' | 'replace', asset: Named) => ({
    ...does(hacker, `${how}s ${asset.name}.`, 'good'),
    scenes: SCENES.tampered,
  }),
  tookOver: ({ id, name }: Named, device: Named) => ({
    ...good(`${device.name} now answers to ${name}.`),
    yours: { actor: id, text: `${device.name} now answers to you.` },
    scenes: SCENES.tookOver(device),
  }),
  breakerStarted: (breaker: Breaker, strength: number) => ({
    ...good(`${breaker.label} is running: ${breaker.effect(strength)}.`),
    scenes: SCENES.breakerStarted,
  }),
  operatorHurt: ({ name }: Named, isDown: boolean) => ({
    ...good(`${name} is ${isDown ? 'down' : 'Shaken'}.`),
    scenes: SCENES.operatorHurt,
  }),
  operatorUnharmed: ({ name }: Named) => bad(`${name} is hit, but unharmed.`),

  // Security
  securityActivated: (network: Named) => ({ ...securityWakes(network, SEARCHING), provokes: 'notices' }),
  /** The trace that follows has the remark. */
  securityFollowed: (network: Named) => securityWakes(network, SEARCHING),
  /** Of several networks that search after one action, the last has the remark. */
  searchedInVain: (network: Named, { id, name }: Named, isLast: boolean) => ({
    text: `${network.name} searches, and gets no closer to ${name}.`,
    yours: { actor: id, text: `${network.name} searches, and gets no closer to you.` },
    scenes: SCENES.searchedInVain,
    provokes: isLast ? 'searches' : undefined,
  }),
  /** It is `isNews` unless another network had them as closely already. */
  located(network: Named, { id, name }: Named, level: 'area' | 'exact', rounds: number, isNews: boolean) {
    const found = `${level === 'exact' ? 'exact location' : 'general area'}. Guards are ${counted(rounds, 'round')} away.`;
    return {
      ...bad(`${network.name} has ${name}'s ${found}`),
      yours: { actor: id, text: `${network.name} has your ${found}` },
      ...(isNews && { scenes: SCENES[level], highlight: 'trace', provokes: level === 'exact' ? 'locates' : 'traces' }),
    };
  },
  iceArrived: (network: Named, { id, name }: Named) => ({
    ...bad(`${network.name} sends its attack programs (ICE) after ${name}.`),
    yours: { actor: id, text: `${network.name} sends its attack programs (ICE) after you.` },
    scenes: SCENES.iceArrived,
    highlight: 'ice',
  }),
  attackMissed: (network: Named, { id, name }: Named) => ({
    text: `${network.name} attacks, and ${name}'s Firewall holds.`,
    yours: { actor: id, text: `${network.name} attacks, and your Firewall holds.` },
    scenes: SCENES.attackMissed,
    provokes: 'foiled',
  }),
  attackDidNothing: (network: Named, { id, name }: Named) => ({
    text: `${network.name} hits ${name}, to no effect.`,
    yours: { actor: id, text: `${network.name} hits you, to no effect.` },
    scenes: SCENES.attackDidNothing,
  }),
  attackHit: (network: Named, { id, name }: Named) => ({
    ...bad(`${network.name} hits ${name}.`),
    yours: { actor: id, text: `${network.name} hits you.` },
    scenes: SCENES.attackHit,
    provokes: 'attacks',
  }),
  operatorRecovered: ({ name }: Named) => bad(`${name} is no longer Shaken.`),

  // Harm
  soaked: (hacker: Named) => ({ ...does(hacker, 'soaks it all.', 'good'), scenes: SCENES.soaked }),
  shaken: (hacker: Named, wounds: number) => ({
    ...bad(shakenText(hacker, wounds)),
    yours: {
      actor: hacker.id,
      text: `You are reeling (Shaken)${wounds > 0 ? `, and take ${counted(wounds, 'Wound')}` : ''}.`,
    },
  }),
  stayedShaken: (hacker: Named) => ({ ...does(hacker, 'is still Shaken.', 'bad'), scenes: SCENES.stayedShaken }),
  recovered: (hacker: Named) => ({ ...does(hacker, 'is no longer Shaken.', 'good'), scenes: SCENES.recovered }),

  // The GM's changes, and a heist's effects
  targetAdded: ({ name }: Named) => `${name} enters the scene.`,
  sysopAdded: ({ name, sysop }: Network) => `${sysop?.name} is the sysop of ${name}.`,
  alarmRaised: (network: Named) => ({ ...securityWakes(network), provokes: 'notices' }),
  alarmHeard: () => ({ ...bad('An alarm goes off.'), highlight: 'alarm' }),
  alarmEnded: ({ name }: Named) => ({ ...good(`The alarm on ${name} is over.`), scenes: SCENES.alarmEnded }),
});
