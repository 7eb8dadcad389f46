import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { requiredDone, warningOnLeaving } from '../../../kit/objectives.js';
import type { Outcome } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, GM_ONLY } from '../../../model/vocabulary.js';
import { Attempt } from '../attempt.js';
import { BREAKOUT, strengthOf } from '../breakers.js';
import { jokerBonus, offsets } from '../modifiers.js';
import type { Network } from '../network.js';
import { logoutPenalty, securityRoll } from '../ratings.js';
import { disconnect, dropOut, isActive, openNetworks, type Runner } from '../runner.js';
import { recordLocation } from '../security.js';
import { STANDARD_TARGET, succeeded, type TraitResult } from '../trait.js';
import { endTurn, GROUPS, regular, runnerAction } from '../turns.js';

const NOTICED: Outcome = { id: 'noticed', label: 'Noticed', tone: 'bad' };

export const LOGOUT_OUTCOMES: readonly Outcome[] = [
  { id: 'located', label: 'Located', tone: 'bad' },
  NOTICED,
  { id: 'clean', label: 'Tracks covered', tone: 'good' },
];

export function logoutOutcome(result: TraitResult): 'located' | 'noticed' | 'clean' {
  if (result.grade === 'critical-failure') return 'located';
  return succeeded(result) ? 'clean' : 'noticed';
}

export const SECURE_LOGOUT: Rule = {
  id: 'secure-logout',
  label: 'Secure Logout',
  help: 'Spends the whole turn on covering your tracks: Hacking, at the security penalty whether or not the alarm has gone off. You get out either way. On a failure you are noticed, and on a Critical Failure located.',
};

export const secureLogout = runnerAction(SECURE_LOGOUT, GROUPS.leave, (runner) => {
  const networks = openNetworks(runner);
  if (networks.length === 0) return [];
  const attempt = coverTracks(runner, networks);
  return [
    regular(runner, {
      cost: 'Hacking · whole turn',
      closed:
        runner.state.turn.declared > 1 ? 'It takes the whole turn, so it cannot be part of a multi-action.' : undefined,
      headline: {
        ...attempt.headline,
        outcomes: LOGOUT_OUTCOMES,
        run: (referee) => logoutOutcome(referee.roll(attempt.ask, attempt.roll)),
      },
      perform(referee: Referee): void {
        const outcome = logoutOutcome(attempt.make(referee));
        const clean = outcome === 'clean';
        const text = `${runner.sheet.name} logs out, ${clean ? 'and the logs are wiped' : 'but leaves tracks that the sysadmins see'}.`;
        tell(runner, referee, text, clean ? 'good' : 'bad');
        for (const network of networks) {
          if (!clean) addOnce(runner.now.noticedBy, network.id);
          if (outcome === 'located') recordLocation(runner, referee, network, 'exact');
        }
        logOut(runner, referee);
      },
    }),
  ];
});

/** One roll covers every open network, at the penalty of the strongest. It is offset only while that one is active. */
function coverTracks(runner: Runner, networks: readonly Network[]): Attempt {
  const rating = Math.max(...networks.map((network) => network.rating));
  const strongest = networks.filter((network) => network.rating === rating);
  const active = strongest.find((network) => isActive(runner, network));
  const penalty = logoutPenalty(rating, runner.scenario.houseRules.logoutPenalty);
  return new Attempt(runner, SECURE_LOGOUT, {
    skill: 'hacking',
    network: active ?? strongest[0],
    modifiers: [{ label: BREAKOUT.label, value: strengthOf(runner.now, BREAKOUT) }],
    penalty: {
      modifiers: active ? [penalty, ...offsets(runner, 'hacking', penalty.value)] : [penalty],
      secret: networks.some(({ secret }) => secret),
    },
  });
}

export const logout = runnerAction(
  {
    id: 'logout',
    label: 'Standard Logout',
    help: 'One action and no roll of yours, but it leaves a record, and the sysadmins of each network get a Notice roll behind the screen.',
  },
  GROUPS.leave,
  (runner, rule) => {
    const networks = openNetworks(runner);
    if (networks.length === 0) return [];
    const notices = (referee: Referee, network: Network): boolean => {
      const ask = {
        actor: network.id,
        label: `${network.name} · Sysadmins check the logs`,
        help: rule.help,
        witnesses: GM_ONLY,
      };
      return succeeded(
        referee.roll(ask, securityRoll(network.rating, 'Notice', STANDARD_TARGET, jokerBonus(runner, network.id))),
      );
    };
    return [
      regular(runner, {
        cost: 'odds of going unnoticed',
        headline: {
          outcomes: [NOTICED, { id: 'unnoticed', label: 'Unnoticed', tone: 'good' }],
          secret: networks.some(({ secret }) => secret),
          run: (referee) => (networks.some((network) => notices(referee, network)) ? 'noticed' : 'unnoticed'),
        },
        perform(referee: Referee): void {
          tell(runner, referee, `${runner.sheet.name} logs out, and leaves the logs as they are.`);
          for (const network of networks) {
            addOnce(runner.now.recordedBy, network.id);
            if (notices(referee, network)) addOnce(runner.now.noticedBy, network.id);
          }
          logOut(runner, referee);
        },
      }),
    ];
  },
);

/** With the job done or the guards at the door, there is nothing to stay for. Otherwise the hacker may try again. */
function logOut(runner: Runner, referee: Referee): void {
  const { scenario, state, now } = runner;
  disconnect(runner);
  const noTime = now.guardsAt !== undefined && now.guardsAt <= state.round + 1;
  if (scenario.objectives.length > 0 && (requiredDone(runner) || noTime)) dropOut(runner, referee, true, 'got away');
}

export const leave = runnerAction(
  { id: 'leave', label: 'Walk away', help: 'Packs up and leaves the run for good, whatever is left undone.' },
  GROUPS.leave,
  (runner) => {
    if (runner.scenario.objectives.length === 0 || runner.now.sessions.length > 0) return [];
    const perform = (referee: Referee): void => {
      dropOut(runner, referee, true, 'walked away');
      endTurn(runner);
    };
    return [{ cost: 'ends your run', warning: warningOnLeaving(runner), perform }];
  },
);
