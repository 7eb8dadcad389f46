import { compact, partition } from 'es-toolkit';
import { watchers } from './modifiers.js';
import { type Network, securityOf } from './network.js';
import { guardsAreNear, isActive, isJackedIn, type Runner } from './runner.js';
import { traceBy } from './security.js';

// What a button says that it risks. A hacker sees whether a known network is active, so none of it is secret.

/** An active network searches after every action until it has the hacker pinned down, and then it attacks. */
export function riskOfActing(runner: Runner): string | undefined {
  const [pinning, searching] = partition(watchers(runner), (network) => isPinnedBy(runner, network));
  if (pinning.some((network) => network.secret || securityOf(network).damage)) return 'Security attacks each round';
  return searching.length > 0 ? 'Security searches for you' : undefined;
}

function isPinnedBy({ now }: Runner, network: Network): boolean {
  return traceBy(now, network)?.level === 'exact';
}

export function riskOfManipulating(runner: Runner, network: Network | undefined): string | undefined {
  return (
    compact([network && !isActive(runner, network) && 'Failure wakes security', riskOfActing(runner)]).join('. ') ||
    undefined
  );
}

const BREACH_ALARMS = {
  never: undefined,
  'critical-failure': 'A Critical Failure wakes security',
  'any-failure': 'Failure wakes security',
};

export function riskOfBreach(runner: Runner, network: Network): string | undefined {
  if (isActive(runner, network)) return 'Its alarm is on: it searches after every action';
  return BREACH_ALARMS[runner.scenario.houseRules.breachAlarm] ?? riskOfActing(runner);
}

/** Whether the hacker has one action left in which to get away from the guards. */
export function isLastChance(runner: Runner): boolean {
  const { declared, taken } = runner.state.turn;
  return guardsAreNear(runner) && declared - taken <= 1;
}

export function warningOnStaying(runner: Runner): string | undefined {
  if (!isLastChance(runner) || !isJackedIn(runner)) return undefined;
  return 'The guards arrive after this turn. Log out now, or declare two actions and log out with the second.';
}
