import { act, bad, events, good, type Words } from '../../model/events.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, listed } from '../../model/words.js';
import { alertName, type Terminal } from './scenario.js';
import { ALERT_SCENES, SCENES } from './scenes.js';

/** Why the Intrusion Points moved. */
export type Cause = 'failure' | 'threat' | 'bridge' | 'Triumph' | 'Despair';

function names(things: readonly Named[]): string {
  return listed(things.map(({ name }) => name));
}

function does(slicer: Named, predicate: string, tone?: Words['tone']): Words {
  return act(slicer.id, slicer, predicate, tone);
}

export const EVENTS = events({
  breached: (slicer: Named, seat: Terminal) => ({
    ...does(slicer, `breaks into the network at ${seat.name}.`, 'good'),
    quote: seat.description,
    scenes: SCENES.breached,
    highlight: 'in',
  }),
  mapped: (found: readonly Named[]) => good(`The network also has ${names(found)}.`),
  directoryRead: ({ name }: Named, found: readonly Named[]) => `The directory of ${name} lists ${names(found)}.`,
  bridged: (slicer: Named, terminal: Terminal) => ({
    ...does(slicer, `bridges to ${terminal.name}.`, 'good'),
    quote: terminal.description,
    scenes: SCENES.bridged,
    highlight: 'in',
  }),
  fellShort: ({ name }: Named, obstacle: string) => bad(`${name} is out of reach. ${obstacle}`),
  searched: ({ name }: Named, found: readonly Named[]) =>
    found.length > 0
      ? { ...good(`The Search turns up ${names(found)}.`), scenes: SCENES.found }
      : `Nothing is hidden on ${name}.`,
  decrypted: (slicer: Named, asset: Named) => ({
    ...does(slicer, `decrypts ${asset.name}.`, 'good'),
    scenes: SCENES.decrypted,
  }),
  recorded: (slicer: Named, target: Named) => ({
    ...does(slicer, `plants data in ${target.name}.`, 'good'),
    scenes: SCENES.recorded,
  }),
  erased: (slicer: Named, file: Named) => ({ ...does(slicer, `erases ${file.name}.`, 'good'), scenes: SCENES.erased }),
  foundErased: ({ name }: Named) => bad(`${name} has been erased.`),
  foundEncrypted: ({ name }: Named) => bad(`${name} turns out to be encrypted.`),
  seizedVi: ({ id, name }: Named, vi: string, turns: number) => ({
    ...good(`${vi} is tied up by ${name} for ${turns} turns.`),
    yours: { actor: id, text: `${vi} is tied up for ${turns} turns.` },
    scenes: SCENES.seized,
    provokes: 'foiled',
  }),
  waited: (slicer: Named) => ({ ...does(slicer, 'waits.'), routine: true }),

  spoofed({ id, name }: Named, points: number, rounds: number) {
    const effect = `false ident hides ${counted(points, 'Intrusion Point')} for ${counted(rounds, 'round')}.`;
    return { ...good(`${name}'s ${effect}`), yours: { actor: id, text: `Your ${effect}` }, scenes: SCENES.spoofed };
  },
  spoofEnded: ({ id, name }: Named) => ({
    text: `${name}'s false ident wears off.`,
    yours: { actor: id, text: 'Your false ident wears off.' },
  }),
  pointsRose: (slicer: Named, total: number, cause: Cause) =>
    cause === 'failure'
      ? {
          ...bad(`${slicer.name} raises the Intrusion Points to ${total}.`),
          yours: { actor: slicer.id, text: `You fail, and the Intrusion Points rise to ${total}.` },
          scenes: SCENES.failed,
        }
      : {
          ...does(slicer, `raises the Intrusion Points to ${total}, for the ${cause}.`, 'bad'),
          scenes: cause === 'threat' ? SCENES.noisy : undefined,
        },
  pointsFell: (slicer: Named, total: number, cause: Cause) =>
    does(slicer, `lowers the Intrusion Points to ${total}, for the ${cause}.`, 'good'),
  alertRose: (alert: number, before: number) => ({
    ...bad(`The network goes to ${alertName(alert)}.`),
    scenes: ALERT_SCENES[alert - 1],
    highlight: 'alarm',
    provokes: before === 0 ? 'notices' : 'searches',
  }),
  alertFell: (alert: number) => ({
    ...good(alert === 0 ? 'The network goes quiet.' : `The network drops to ${alertName(alert)}.`),
    scenes: SCENES.quieter,
  }),
  measureTaken: (measure: string) => bad(measure),

  traced: ({ id, name }: Named, vi: string, trace: number, needed: number) => ({
    ...bad(`${vi} closes in on ${name}: ${trace} of ${needed}.`),
    yours: { actor: id, text: `${vi} closes in on you: ${trace} of ${needed}.` },
    scenes: SCENES.traced,
    ...(trace === needed - 1 && { highlight: 'trace', provokes: 'traces' }),
  }),
  located({ id, name }: Named, vi: string, rounds: number) {
    const guards = `Guards arrive in ${counted(rounds, 'round')}.`;
    return {
      ...bad(`${vi} locates ${name}. ${guards}`),
      yours: { actor: id, text: `${vi} has found you. ${guards}` },
      scenes: SCENES.located,
      highlight: 'trace',
      provokes: 'locates',
    };
  },
  /** Until the slicer is located, it is the trace that gets a remark. */
  harmed: (slicer: Named, amount: number, track: 'strain' | 'wounds', wasLocated: boolean) => ({
    ...does(slicer, `suffers ${amount} ${track}.`, 'bad'),
    scenes: SCENES[track],
    provokes: wasLocated ? 'attacks' : undefined,
  }),

  trailLost: ({ id, name }: Named, vi: string) => ({
    ...good(`${vi} loses the trail of ${name}.`),
    yours: { actor: id, text: `${vi} loses your trail.` },
    scenes: SCENES.trailLost,
    provokes: 'foiled',
  }),
  pursued: ({ id, name }: Named, vi: string) => ({
    ...bad(`${vi} goes on pursuing ${name}.`),
    yours: { actor: id, text: `${vi} is still after you.` },
  }),
  pursuitDrawnOff: ({ name }: Named) => good(`The crew draws the pursuit away from ${name}.`),

  spentAdvantage: (slicer: Named, advantage: number, purpose: string) => ({
    ...does(slicer, `spends ${advantage} advantage ${purpose}.`),
    routine: true,
  }),
  lengthenedSpoof: (slicer: Named, advantage: number, rounds: number) => ({
    ...does(slicer, `spends ${advantage} advantage on ${counted(rounds, 'more round')} of the spoof.`),
    routine: true,
  }),
  spentDestiny: (slicer: Named, side: 'light' | 'dark') =>
    side === 'light'
      ? { ...does(slicer, 'spends a Destiny Point, which goes to the dark side.'), routine: true }
      : `The GM spends a Destiny Point against ${slicer.name}, and it goes to the light side.`,
  despairTraces: ({ name }: Named, vi: string) => bad(`${vi} gets a lead from ${name}'s Despair.`),
  revealed: (found: readonly Named[]) =>
    found.length > 0 ? good(`The Triumph reveals ${names(found)}.`) : 'The Triumph shows that nothing more is hidden.',
  leftToGm: ({ name }: Named, symbol: string) => `${name}'s ${symbol} is left to the GM.`,
  toldAloud: () => 'The GM tells the table what comes of it.',
  cameToNothing: () => 'Nothing comes of it.',

  alarmRose: (total: number) => bad(`The alarm raises the Intrusion Points to ${total}.`),
  alarmFell: (total: number) => good(`The Intrusion Points fall to ${total}.`),
  entryOpened: ({ name }: Named) => good(`The slicers can now decrypt ${name} directly.`),
  rivalArrived: (name: string) => ({
    ...bad(`${name} takes over the defense.`),
    highlight: 'ice',
    provokes: 'notices',
  }),
  moved: ({ name }: Named, terminal: Named) =>
    `${name} moves to ${terminal.name}. The alert and the Intrusion Points stay.`,
});
