import { mapValues } from 'es-toolkit';
import type { Rule } from '../../../kit/action.js';
import { charactersOf, tell } from '../../../kit/character.js';
import { afterRoll } from '../../../kit/helps.js';
import type { Outcome } from '../../../model/checks.js';
import { sortFew } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, GM_ONLY } from '../../../model/vocabulary.js';
import { accessTo, accountOn, connectedSystems, contact, grant, hasAccess, withinReach } from '../access.js';
import type { Contest, ContestRules } from '../contest.js';
import { contestBetween } from '../contest.js';
import { EVENTS } from '../events.js';
import { aiOf } from '../fighter.js';
import { startFight } from '../fights.js';
import { rollWithLuck } from '../luck.js';
import type { QuickContest, RowOf } from '../quick-contest.js';
import { PENETRATION } from '../quick-contest.js';
import { dangersOf } from '../risks.js';
import { whyUnarmed } from '../skills.js';
import { retriesNearMisses } from '../standing-orders.js';
import type { Game, Hacker } from '../state.js';
import type { Access, System } from '../system.js';
import { ACCESS_WORDS, rank } from '../system.js';
import { isLocated, trace } from '../tracing.js';
import { GROUPS, HACKER_TURN, hackerAction, MINUTE } from '../turns.js';

const PENETRATE: Rule = {
  id: 'penetrate',
  label: 'Penetrate',
  help: "Hacking + Intrusion against the AI's Operation + Defensive software. Win by 3 for a limited account, and by 5 for a full one. Fail to win, and the system recognizes you and starts a trace. The GM rolls it in secret, since a critical failure traces you without your knowing.",
};

type Result = RowOf<typeof PENETRATION>;
type Aim = 'limited' | 'full' | 'total';

/** The least access that would be a gain. */
function aimOn(hacker: Hacker, system: System): Aim {
  const held = accessTo(hacker, system);
  return held === 'full' ? 'total' : held === 'limited' ? 'full' : 'limited';
}

/** The same Penetration, whose odds count no access below the aim as good. */
function aimingFor(aim: Aim): QuickContest<Result> {
  const isHeld = ({ id, tone }: Outcome): boolean => tone === 'good' && rank(id as Access) < rank(aim);
  return {
    outcomes: PENETRATION.outcomes?.map((row) => (isHeld(row) ? { ...row, tone: 'bad' } : row)),
    roll: (terms, referee, requests) => PENETRATION.roll(terms, referee, requests),
    outcome: PENETRATION.outcome,
  };
}

const PENETRATING = mapValues(
  { limited: PENETRATION, full: aimingFor('full'), total: aimingFor('total') },
  (check): ContestRules<Result> => ({ rule: PENETRATE, check, hackerUses: 'intrusion', foeUses: 'defensive' }),
);

const BEHIND_THE_SCREEN = { disguise: 'public' };

export const penetrate = hackerAction({
  ...PENETRATE,
  group: GROUPS.getIn,
  // A system that is still shut comes before a better account on one that is open.
  targets: (hacker) =>
    hacker.now.online ? sortFew(withinReach(hacker), (a, b) => rank(aimOn(hacker, a)) - rank(aimOn(hacker, b))) : [],
  applies: (hacker, system) => !hasAccess(hacker, system, 'total'),
  closed: (hacker) =>
    whyUnarmed(hacker, 'intrusion') ??
    (hacker.now.fights.length > 0 ? 'It takes a minute. Shake off the fix or drop offline first.' : undefined),
  cost: HACKER_TURN,
  roll: (hacker, system) => penetration(hacker, system),
  perform(hacker, { referee, target: system, attempt }): void {
    const { scenario, state, now } = hacker;
    const [aim, seen] = [aimOn(hacker, system), now.known.assets.length];
    state.seconds = MINUTE;
    const secrecy = scenario.houseRules.openPenetration ? undefined : BEHIND_THE_SCREEN;
    const { id } = rollWithLuck(hacker, referee, attempt, secrecy);
    settle(hacker, referee, system, id);
    const isNoticed = id === 'recognized' || (id === 'critical-failure' && !secrecy);
    const isNearMiss = !isNoticed && !hasAccess(hacker, system, aim);
    if (isNearMiss && now.known.assets.length === seen && keepsTrying(hacker, aim))
      now.retrying = { system: system.id, aim };
  },
  describe(hacker, system) {
    const aim = aimOn(hacker, system);
    const until = keepsTrying(hacker, aim) ? '; tries until you are in, recognized, or see something new' : '';
    return {
      takes: `for ${ACCESS_WORDS[aim]}${aim === 'total' ? '' : ' or better'}${until}`,
      ...dangersOf(hacker, `Being recognized starts combat${isLocated(hacker.now) ? '' : ' and a trace'}`),
    };
  },
});

export function penetration(hacker: Hacker, system: System): Contest<Result> {
  const { retryPenalty, openPenetration } = hacker.scenario.houseRules;
  const account = accountOn(hacker.now, system);
  const retry = { label: 'Retry', value: retryPenalty && account && !account.freeRetry ? -account.rebuffs : 0 };
  const seenBy = openPenetration ? [hacker.sheet.id] : GM_ONLY;
  return contestBetween(hacker, aiOf(hacker, system), PENETRATING[aimOn(hacker, system)], retry, seenBy);
}

/** Only a critical success gives total control, so trying until it came would nearly always end in combat. */
function keepsTrying(hacker: Hacker, aim: Aim): boolean {
  return aim !== 'total' && retriesNearMisses(hacker);
}

function settle(hacker: Hacker, referee: Referee, system: System, result: Result['id']): void {
  const { scenario, sheet, now } = hacker;
  const account = contact(hacker, system);
  if (account.rebuffs > 0) account.freeRetry = result === 'public' || result === 'critical-failure';
  if (result === 'critical-failure') {
    addOnce(now.secretlyTracedBy, system.id);
    if (scenario.houseRules.openPenetration) {
      tell(hacker, referee, EVENTS.tracedQuietly(sheet, system));
      grant(hacker, referee, system, 'public');
      return;
    }
    referee.tell(EVENTS.tracedInSecret(sheet, system), GM_ONLY);
    // The same code as for a near miss, so that the two can never differ for the player.
    settle(hacker, referee, system, 'public');
  } else if (result === 'recognized') {
    account.rebuffs++;
    tell(hacker, referee, EVENTS.recognized(sheet, system));
    startFight(hacker, referee, system);
    if (!isLocated(now)) trace(afterRoll(hacker, PENETRATE.id), referee, aiOf(hacker, system));
  } else if (hasAccess(hacker, system, result)) {
    tell(hacker, referee, EVENTS.gotNoFurther(sheet, account.access));
  } else {
    if (result === 'public') tell(hacker, referee, EVENTS.failedUnnoticed(system));
    grant(hacker, referee, system, result);
  }
}

export const reconnect = hackerAction({
  id: 'reconnect',
  label: 'Reconnect',
  help: 'Goes back online, with the accounts that you had. No system has a fix on you. It takes a minute.',
  group: GROUPS.getIn,
  applies: ({ now }) => !now.online,
  cost: HACKER_TURN,
  perform(hacker, { referee }): void {
    hacker.now.online = true;
    hacker.state.seconds = MINUTE;
    tell(hacker, referee, EVENTS.reconnected(hacker.sheet));
  },
  describe: (hacker) => dangersOf(hacker),
});

export const createAccount = hackerAction({
  id: 'create-account',
  label: 'Create an account',
  help: 'A full account can make another for a teammate. They still need their own way to the system.',
  group: GROUPS.other,
  targets(hacker) {
    const teammates = charactersOf<Game>(hacker).filter(({ sheet }) => sheet !== hacker.sheet);
    return connectedSystems(hacker).flatMap((system) =>
      teammates.map((teammate) => ({
        id: `${system.id}/${teammate.sheet.id}`,
        name: `for ${teammate.sheet.name} on ${system.name}`,
        system,
        teammate,
      })),
    );
  },
  applies: (hacker, { id, system }) => hasAccess(hacker, system, 'full') && !hacker.now.gifts.includes(id),
  cost: HACKER_TURN,
  perform({ sheet, now }, { referee, target: { id, system, teammate } }): void {
    now.gifts.push(id);
    addOnce(teammate.now.known.nodes, system.id);
    referee.tell(EVENTS.createdAccount(sheet, teammate.sheet, system), [sheet.id, teammate.sheet.id]);
    grant(teammate, referee, system, 'full');
  },
  describe: (hacker) => dangersOf(hacker),
});
