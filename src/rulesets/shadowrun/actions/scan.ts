import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import { GM_ONLY } from '../../../model/vocabulary.js';
import { EVENTS } from '../events.js';
import { IconRoller } from '../icon-roller.js';
import { frameIcon, hostOf, type Icon, icAt, icIcon, intruders, isPersona } from '../icons.js';
import { awareness, contactsOf, setAwareness } from '../knowledge.js';
import { COMPLEX } from '../passes.js';
import { DETECTED, FULLY_KNOWN, type Pool, scanRoll } from '../pool-roll.js';
import { interrupt, keepGoing, withStop } from '../standing-orders.js';
import type { Decker, Running } from '../state.js';
import { make, type PoolAttempt, type PoolCheck, poolThrown, type Roller } from '../success-test.js';
import { GROUPS, iconAction } from './kinds.js';

export const SCAN: Rule = {
  id: 'scan',
  label: 'Scan',
  help: "One Sensors roll, counted against each hidden icon's Evasion. Successes add up: one gives a suspicion, two let you attack or Analyze it, and three show what it is doing.",
};

interface Terms {
  readonly pool: Pool;
  readonly evasions: readonly number[];
}

/** The result has a digit of successes for each icon sought. */
export const SCAN_TEST: PoolCheck<Terms, string, Roller> = {
  outcomes: [
    { id: 'nothing', label: 'Nothing new', tone: 'bad' },
    { id: 'something', label: 'Something', tone: 'good' },
  ],
  outcome: (digits) => (/[1-9]/.test(digits) ? 'something' : 'nothing'),
  roll(terms, referee, roller, spending) {
    const pool = poolThrown(terms.pool, referee, roller, spending);
    return referee.roll(() => roller.request(pool), scanRoll(pool, terms.evasions));
  },
};

interface Scan extends PoolAttempt<Terms, string, Roller> {
  readonly sought: readonly Icon[];
}

/** One Scan by an icon, or by a Frame that rides on it. */
export function scanBy(icon: Icon, frame?: Running): Scan {
  const { game, host } = icon;
  const others = icon.decker ? icAt(game, host).map((ic) => icIcon(game, ic)) : intruders(game, host);
  const sought = others.filter((other) => awareness(icon, other.id) < FULLY_KNOWN);
  const circumstances = { host: hostOf(icon), open: false };
  const roller = frame
    ? new IconRoller(frameIcon(icon, frame), SCAN, 'unaided', circumstances)
    : new IconRoller(icon, SCAN, 'act', circumstances);
  const pool = frame ? roller.pool('Frame', frame.rating) : roller.sensorsPool();
  const evasions = sought.map(({ persona }) => persona.evasion);
  return { check: SCAN_TEST, terms: { pool, evasions }, requests: roller, secret: true, sought };
}

/** Returns whether it found anything new. */
export function makeScan(icon: Icon, referee: Referee, attempt: Scan): boolean {
  const digits = make(attempt, referee);
  let found = false;
  attempt.sought.forEach((other, place) => {
    if (digits[place] === '0') return;
    found = true;
    sense(icon, referee, other, Math.min(FULLY_KNOWN, awareness(icon, other.id) + Number(digits[place])));
  });
  return found;
}

function sense(icon: Icon, referee: Referee, other: Icon, successes: number): void {
  const isNews = awareness(icon, other.id) === 0;
  setAwareness(icon, other, successes);
  if (icon.decker) {
    tell(icon.decker, referee, EVENTS.icSensed(icon.decker, other, successes, isNews));
    interrupt(icon.decker);
  } else if (successes >= DETECTED && other.decker) {
    other.decker.now.noticed = true;
    referee.tell(EVENTS.intruderDetected(icon, other), GM_ONLY);
  }
}

export const scan = iconAction({
  ...SCAN,
  group: GROUPS.fight,
  applies: ({ host }) => host !== undefined,
  cost: COMPLEX,
  roll: (icon) => scanBy(icon),
  perform(icon, { referee, attempt }) {
    const isHunting = isPersona(icon) && lacksLock(icon.decker);
    if (!makeScan(icon, referee, attempt) && icon.decker) tell(icon.decker, referee, EVENTS.scanFailed());
    if (isHunting && lacksLock(icon.decker)) keepGoing(icon.decker, SCAN.id);
  },
  describe: (icon) => ({
    takes:
      isPersona(icon) && lacksLock(icon.decker)
        ? withStop(icon.decker, undefined, 'until you have a lock or are hurt')
        : 'looks for defenders (IC)',
  }),
});

/** The decker suspects an icon, and has a lock on none. */
function lacksLock(decker: Decker): boolean {
  const contacts = contactsOf(decker);
  return contacts.length > 0 && contacts.every(({ successes }) => successes < DETECTED);
}
