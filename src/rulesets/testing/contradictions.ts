import { marksOf } from '../../kit/verdict.js';
import { seatLog } from '../../views/seat-log.js';
import { viewOf } from '../../views/seat-view.js';

/** What a mark denies, as any game's log or debrief would put it. */
const DENIED = {
  'not noticed': /was noticed|detected|has a record|is caught on|was dumped|had the last word|alarm goes up/,
  'not located': /exactly where|was located|traced .* to the|found where|(guards|authorities) reach|by the guards/,
  'not harmed':
    /has \d+ (Wound|wound|strain)|is down \d|(Stun|Physical) damage\.|knocked out|killed|blacked out|bleeding/,
};

/** Each way in which the debrief of an ended run, as this seat reads it, is at odds with itself or the log. */
export function contradictionsIn(run, seat) {
  const { debrief } = viewOf(run, seat);
  const { won, reason, notes, story = [], moments = [] } = debrief;
  const { scenario, history } = run;
  const { hackers, done } = history.entry.state;
  const told = [reason, ...notes, ...story, ...moments.map(({ text }) => text)];
  const heard = seatLog(run, seat)
    .filter(({ highlight }) => highlight)
    .map(({ text }) => text);
  const isUndone = scenario.objectives.some(({ optional }, index) => !optional && !done.includes(index));
  const falls = hackers.filter(({ exit }) => exit && !exit.byChoice).map(({ exit }) => exit.how.replace(/^\S+ /, ''));
  const faults = {
    'a win reads as a loss': won && /fell through|cut short|ran out|called the job off|last word/.test(reason),
    'a loss reads as a win': !won && /pulled off|came off|counts as a win/.test(reason),
    'the job is misreported': isUndone !== reason.includes('undone') || (isUndone && /job (is|was) done/.test(reason)),
    'a fall goes untold': falls.some((how) => !reason.includes(how)),
    'the fallen got out': falls.length > 0 && /(everyone|every hacker) got out/i.test(reason),
    'a sentence is broken': told.some((text) => /undefined|NaN|Infinity|\b(and|but) \1\b| {2}| [,.]/.test(text)),
  };
  const denials = marksOf(debrief).flatMap(({ label }) =>
    [...told, ...heard].filter((text) => DENIED[label]?.test(text)).map((text) => `"${label}" beside "${text}"`),
  );
  return [
    ...Object.keys(faults)
      .filter((fault) => faults[fault])
      .map((fault) => `${fault}: ${told.join(' ')}`),
    ...denials,
  ];
}
