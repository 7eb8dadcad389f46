import { bad, events, good } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, listed } from '../../model/words.js';
import { alertName, type Terminal } from './scenario.js';

function names(things: readonly Named[]): string {
  return listed(things.map(({ name }) => name));
}

export const EVENTS = events({
  breached: ({ name }: Named, seat: Terminal) =>
    good(`${name} breaks into the network at ${seat.name}.`, seat.description),
  mapped: (found: readonly Named[]) => good(`The network also has ${names(found)}.`),
  directoryRead: ({ name }: Named, found: readonly Named[]) => `The directory of ${name} lists ${names(found)}.`,
  bridged: ({ name }: Named, terminal: Terminal) => good(`${name} bridges to ${terminal.name}.`, terminal.description),
  fellShort: ({ name }: Named, obstacle: string) => bad(`${name} is out of reach. ${obstacle}`),
  searched: ({ name }: Named, found: readonly Named[]) =>
    found.length > 0 ? good(`The Search turns up ${names(found)}.`) : `Nothing is hidden on ${name}.`,
  decrypted: ({ name }: Named, asset: Named) => good(`${name} decrypts ${asset.name}.`),
  recorded: ({ name }: Named, target: Named) => good(`${name} plants data in ${target.name}.`),
  erased: ({ name }: Named, file: Named) => good(`${name} erases ${file.name}.`),
  foundErased: ({ name }: Named) => bad(`${name} has been erased.`),
  foundEncrypted: ({ name }: Named) => bad(`${name} turns out to be encrypted.`),
  seizedVi: ({ name }: Named, vi: string, turns: number) => good(`${vi} is tied up by ${name} for ${turns} turns.`),
  waited: ({ name }: Named) => `${name} waits.`,

  spoofed: ({ name }: Named, points: number, rounds: number) =>
    good(`${name}'s false ident hides ${counted(points, 'Intrusion Point')} for ${counted(rounds, 'round')}.`),
  spoofEnded: ({ name }: Named) => `${name}'s false ident wears off.`,
  pointsRose: ({ name }: Named, total: number, cause?: string) =>
    bad(`${name} raises the Intrusion Points to ${total}${cause ? `, for ${cause}` : ''}.`),
  pointsFell: ({ name }: Named, total: number, cause?: string) =>
    good(`${name} lowers the Intrusion Points to ${total}${cause ? `, for ${cause}` : ''}.`),
  alertRose: (alert: number) => bad(`The network goes to ${alertName(alert)}.`),
  alertFell: (alert: number) =>
    good(alert === 0 ? 'The network goes quiet.' : `The network drops to ${alertName(alert)}.`),
  measureTaken: (measure: string) => bad(measure),

  traced: ({ name }: Named, vi: string, trace: number, needed: number) =>
    bad(`${vi} closes in on ${name}: ${trace} of ${needed}.`),
  located: ({ name }: Named, vi: string, rounds: number) =>
    bad(`${vi} locates ${name}. Guards arrive in ${counted(rounds, 'round')}.`),
  harmed: ({ name }: Named, amount: number, track: string) => bad(`${name} suffers ${amount} ${track}.`),

  trailLost: ({ name }: Named, vi: string) => good(`${vi} loses the trail of ${name}.`),
  pursued: ({ name }: Named, vi: string) => bad(`${vi} goes on pursuing ${name}.`),
  pursuitDrawnOff: ({ name }: Named) => good(`The crew draws the pursuit away from ${name}.`),

  spentAdvantage: ({ name }: Named, advantage: number, purpose: string) =>
    `${name} spends ${advantage} advantage ${purpose}.`,
  lengthenedSpoof: ({ name }: Named, advantage: number, rounds: number) =>
    `${name} spends ${advantage} advantage on ${counted(rounds, 'more round')} of the spoof.`,
  spentDestiny: ({ name }: Named, side: 'light' | 'dark') =>
    side === 'light'
      ? `${name} spends a Destiny Point, which goes to the dark side.`
      : `The GM spends a Destiny Point against ${name}, and it goes to the light side.`,
  despairTraces: ({ name }: Named, vi: string) => bad(`${vi} gets a lead from ${name}'s Despair.`),
  revealed: (found: readonly Named[]) =>
    found.length > 0 ? good(`The Triumph reveals ${names(found)}.`) : 'The Triumph shows that nothing more is hidden.',
  leftToGm: ({ name }: Named, symbol: string) => `${name}'s ${symbol} is left to the GM.`,
  toldAloud: () => 'The GM tells the table what comes of it.',
  cameToNothing: () => 'Nothing comes of it.',

  alarmRose: (total: number) => bad(`The alarm raises the Intrusion Points to ${total}.`),
  alarmFell: (total: number) => good(`The Intrusion Points fall to ${total}.`),
  entryOpened: ({ name }: Named) => good(`The slicers can now decrypt ${name} directly.`),
  rivalArrived: (name: string) => bad(`${name} takes over the defense.`),
  moved: ({ name }: Named, terminal: Named) =>
    `${name} moves to ${terminal.name}. The alert and the Intrusion Points stay.`,
});
