import type { Modifier } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { requiredDone, warningOnLeaving } from '../../../kit/objectives.js';
import type { Attempt, Check, Outcome } from '../../../model/checks.js';
import { resultOf } from '../../../model/checks.js';
import type { Lazy, Referee, RollRequest } from '../../../model/referee.js';
import { addOnce, GM_ONLY } from '../../../model/vocabulary.js';
import type { TraitAttempt } from '../attempt.js';
import { skillAttempt } from '../attempt.js';
import { rollWithBennies } from '../bennies.js';
import { BREAKOUT, strengthOf } from '../breakers.js';
import { EVENTS } from '../events.js';
import { jokerBonus, withOffsets } from '../modifiers.js';
import { type Network, securityOf } from '../network.js';
import { logoutPenalty, securityTest } from '../ratings.js';
import { disconnect, dropOut, guardsAreNear, isActive, isJackedIn, openNetworks, type Runner } from '../runner.js';
import { activateSecurity, recordLocation } from '../security.js';
import type { Game } from '../state.js';
import type { TraitTest } from '../trait.js';
import { STANDARD_TARGET, succeeded, TRAIT_ROLL, type TraitResult } from '../trait.js';
import { endTurn, GROUPS, ONE_ACTION, runnerAction } from '../turns.js';

const NOTICED: Outcome = { id: 'noticed', label: 'Noticed', tone: 'bad' };

function logoutOutcome(result: TraitResult): 'located' | 'noticed' | 'clean' {
  if (result.grade === 'critical-failure') return 'located';
  return succeeded(result) ? 'clean' : 'noticed';
}

export const COVER_TRACKS: TraitAttempt['check'] = {
  outcomes: [
    { id: 'located', label: 'Located', tone: 'bad' },
    NOTICED,
    { id: 'clean', label: 'Tracks covered', tone: 'good' },
  ],
  roll: (test, referee, request) => TRAIT_ROLL.roll(test, referee, request),
  outcome: logoutOutcome,
};

export const SECURE_LOGOUT: Rule = {
  id: 'secure-logout',
  label: 'Secure Logout',
  help: 'Spends the whole turn on covering your tracks: Hacking, at the security penalty whether or not the alarm has gone off. You get out either way. On a failure you are noticed, and a Critical Failure also activates security and locates you.',
};

export const secureLogout = runnerAction({
  ...SECURE_LOGOUT,
  group: GROUPS.leave,
  applies: isJackedIn,
  closed: ({ state }) =>
    state.turn.declared > 1 ? 'It takes the whole turn, so it cannot be part of a multi-action.' : undefined,
  cost: ONE_ACTION,
  roll: coverTracks,
  perform(runner, { referee, attempt }): void {
    const { sheet, now } = runner;
    const outcome = logoutOutcome(rollWithBennies(runner, referee, attempt));
    tell(runner, referee, outcome === 'clean' ? EVENTS.coveredTracks(sheet) : EVENTS.leftTracks(sheet));
    for (const network of outcome === 'clean' ? [] : openNetworks(runner)) {
      addOnce(now.noticedBy, network.id);
      if (outcome !== 'located') continue;
      activateSecurity(runner, referee, network, EVENTS.securityFollowed);
      recordLocation(runner, referee, network, 'exact');
    }
    logOut(runner, referee);
  },
  describe: (runner) => ({
    takes: 'Hacking · whole turn',
    risk: 'Failure is noticed',
    warning: warningOnLogout(runner),
  }),
});

/** One roll covers every open network, at the penalty of the strongest. It is offset only while that one is active. */
function coverTracks(runner: Runner): TraitAttempt {
  const networks = openNetworks(runner);
  const penaltyOn = (network: Network): Modifier =>
    logoutPenalty(securityOf(network), runner.scenario.houseRules.logoutPenalty);
  const worst = networks.reduce((lowest, network) => Math.min(lowest, penaltyOn(network).value), 0);
  const strongest = networks.filter((network) => penaltyOn(network).value === worst);
  const active = strongest.find((network) => isActive(runner, network));
  const network = active ?? (strongest[0] as Network);
  const penalty = penaltyOn(network);
  return skillAttempt(runner, SECURE_LOGOUT, {
    check: COVER_TRACKS,
    skill: 'hacking',
    network,
    modifiers: [{ label: BREAKOUT.label, value: strengthOf(runner.now, BREAKOUT) }],
    penalty: {
      modifiers: active ? withOffsets(runner, 'hacking', penalty) : [penalty],
      secret: networks.some(({ secret }) => secret),
    },
  });
}

const LOGOUT: Rule = {
  id: 'logout',
  label: 'Standard Logout',
  help: 'One action and no roll of yours, but it leaves a record, and the sysadmins of each network get a Notice roll behind the screen.',
};

/** Whether the sysadmins of any of these networks notice. */
const LOG_CHECK: Check<readonly TraitTest[], boolean, readonly Lazy<RollRequest>[]> = {
  outcomes: [NOTICED, { id: 'unnoticed', label: 'Unnoticed', tone: 'good' }],
  roll: (tests, referee, requests) =>
    tests.some((test, place) => succeeded(TRAIT_ROLL.roll(test, referee, requests[place] as Lazy<RollRequest>))),
  outcome: (noticed) => (noticed ? 'noticed' : 'unnoticed'),
};

function logCheck(
  game: Game,
  networks: readonly Network[],
): Attempt<readonly TraitTest[], boolean, readonly Lazy<RollRequest>[]> {
  return {
    check: LOG_CHECK,
    terms: networks.map((network) =>
      securityTest(securityOf(network), 'Notice', STANDARD_TARGET, jokerBonus(game, network.id)),
    ),
    secret: networks.some(({ secret }) => secret),
    requests: networks.map(({ id, name }) => () => ({
      actor: id,
      label: `${name} · Sysadmins check the logs`,
      help: LOGOUT.help,
      witnesses: GM_ONLY,
    })),
  };
}

export const logout = runnerAction({
  ...LOGOUT,
  group: GROUPS.leave,
  applies: isJackedIn,
  cost: ONE_ACTION,
  roll: (runner) => logCheck(runner, openNetworks(runner)),
  perform(runner, { referee }): void {
    const { sheet, now } = runner;
    tell(runner, referee, EVENTS.loggedOut(sheet));
    // The odds stop at the first network that notices, but in play each one has its roll.
    for (const network of openNetworks(runner)) {
      addOnce(now.recordedBy, network.id);
      if (resultOf(logCheck(runner, [network]), referee)) addOnce(now.noticedBy, network.id);
    }
    logOut(runner, referee);
  },
  describe: (runner) => ({
    takes: 'odds of going unnoticed',
    risk: 'Leaves a record',
    warning: warningOnLogout(runner),
  }),
});

/** With the job done or the guards at the door, there is nothing to stay for. Otherwise the hacker may try again. */
function logOut(runner: Runner, referee: Referee): void {
  disconnect(runner);
  if (runner.scenario.objectives.length > 0 && (requiredDone(runner) || guardsAreNear(runner)))
    dropOut(runner, referee, true, 'got away');
}

function warningOnLogout(runner: Runner): string | undefined {
  return guardsAreNear(runner) ? warningOnLeaving(runner) : undefined;
}

export const leave = runnerAction({
  id: 'leave',
  label: 'Walk away',
  help: 'Packs up and leaves the run for good, whatever is left undone.',
  group: GROUPS.leave,
  applies: (runner) => runner.scenario.objectives.length > 0 && !isJackedIn(runner),
  perform(runner, { referee }): void {
    dropOut(runner, referee, true, 'walked away');
    endTurn(runner);
  },
  describe: (runner) => ({ takes: 'ends your run', warning: warningOnLeaving(runner) }),
});
