import type { Card } from '../../dice/cards.js';
import { cardText } from '../../dice/cards.js';
import { signed } from '../../dice/roll.js';
import type { Words } from '../../model/events.js';
import { bad, events, good } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, listed } from '../../model/words.js';
import type { Breaker } from './breakers.js';
import { progress } from './long-task.js';
import type { Network } from './network.js';
import type { Runner } from './runner.js';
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
  cardsDealt: (dealt: readonly Dealt[]) => `Action Cards: ${dealt.map(holding).join(', ')}.`,
  defenderDealt: (dealt: Dealt) => `Action Card: ${holding(dealt)}.`,
  declared: ({ name }: Named, actions: Named, penalty: number) =>
    `${name} declares ${actions.name}, at ${signed(penalty)} on each.`,
  waited: ({ name }: Named) => `${name} lets the round pass.`,
  spentBenny: ({ name }: Named, purpose: string, left: number) =>
    `${name} spends a Benny ${purpose}, and has ${left} left.`,
  usedFreeReroll: ({ name }: Named) => `${name} uses the backdoor's free reroll.`,

  // Getting in and out
  pingFailed: () => bad('The ping brings back only noise.'),
  pinged: (signals: readonly Named[]) =>
    signals.length > 0 ? good(`In range: ${names(signals)}.`) : 'No wireless network is in range.',
  overlaySeen: ({ name, overlay }: Network) => ({ text: `${name} has a VR overlay.`, quote: overlay }),
  identified: ({ name }: Named, network: Named) => good(`${name} locks on to the signal of ${network.name}.`),
  entered: ({ name }: Named, network: Network) => good(`${name} is inside ${network.name}.`, network.description),
  linksFound: (beyond: readonly Named[]) => `It links to ${names(beyond)}.`,
  leftBackdoor: ({ name }: Named, network: Named, reroll: boolean) =>
    good(`${name} leaves a backdoor in ${network.name}${reroll ? ', with a free reroll' : ''}.`),
  coveredTracks: ({ name }: Named) => good(`${name} logs out, and the logs are wiped.`),
  leftTracks: ({ name }: Named) => bad(`${name} logs out, but leaves tracks that the sysadmins see.`),
  loggedOut: ({ name }: Named) => `${name} logs out, and leaves the logs as they are.`,

  // Inside
  beganTask: (runner: Runner, task: Task) => `${runner.sheet.name} is ${progress(runner, task)}.`,
  abandonedTask: ({ name }: Named) => `${name} abandons the task.`,
  datamined: ({ name, files }: Network) =>
    files.length > 0
      ? good(`Datamining ${name} turns up ${names(files)}.`)
      : `Datamining ${name} turns up nothing of interest.`,
  tampered: ({ name }: Named, how: 'edit' | 'replace', asset: Named) => good(`${name} ${how}s ${asset.name}.`),
  tookOver: ({ name }: Named, device: Named) => good(`${device.name} now answers to ${name}'s VCI.`),
  breakerStarted: (breaker: Breaker, strength: number) =>
    good(`${breaker.label} is running: ${breaker.effect(strength)}.`),
  operatorHurt: ({ name }: Named, isDown: boolean) => good(`${name} is ${isDown ? 'down' : 'Shaken'}.`),

  // Security
  securityActivated: ({ name }: Named) => bad(`Security on ${name} is now active, and starts to search.`),
  located: (network: Named, { name }: Named, level: 'area' | 'exact', rounds: number) =>
    bad(
      `${network.name} has ${name}'s ${level === 'exact' ? 'exact location' : 'general area'}. Guards are ${counted(rounds, 'round')} away.`,
    ),
  attackMissed: (network: Named, { name }: Named) => `${network.name} attacks, and ${name}'s Firewall holds.`,
  attackDidNothing: (network: Named, { name }: Named) => `${network.name} hits ${name}, to no effect.`,
  operatorRecovered: ({ name }: Named) => bad(`${name} is no longer Shaken.`),

  // Harm
  soaked: ({ name }: Named) => good(`${name} soaks it all.`),
  shaken: (hacker: Named, wounds: number) => bad(shakenText(hacker, wounds)),
  stayedShaken: ({ name }: Named) => bad(`${name} is still Shaken.`),
  recovered: ({ name }: Named) => good(`${name} is no longer Shaken.`),

  // The GM's changes
  targetAdded: ({ name }: Named) => `${name} enters the scene.`,
  sysopAdded: ({ name, sysop }: Network) => `${sysop?.name} is the sysop of ${name}.`,
  alarmRaised: ({ name }: Named) => bad(`Security on ${name} is now active.`),
  alarmEnded: ({ name }: Named) => good(`The alarm on ${name} is over.`),
});
