import { tell } from '../../../kit/character.js';
import { lastRound, warningOnLeaving } from '../../../kit/objectives.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { titled } from '../../../model/words.js';
import { LEVELS } from '../damage.js';
import { dump, dumpshockFor, leaveMatrix, resistShock } from '../harm.js';
import { hostOf, type Icon } from '../icons.js';
import { Operation } from '../operation.js';
import type { Game } from '../state.js';
import { isLate, TASK_NAMES, targetOf } from '../tasks.js';
import { deckerAction, endPass, GROUPS, iconAction, keepGoing, taking } from '../turns.js';

export const wait = deckerAction(
  { id: 'wait', label: 'Wait for it', help: 'Skips ahead until a timed task is finished, or you notice something.' },
  GROUPS.now,
  (icon) => {
    const { decker } = icon;
    const perform = (): void => {
      decker.now.order = { action: 'wait', tries: 0, done: decker.state.done.length };
      endPass(decker, icon);
    };
    const { tasks } = decker.now;
    if (tasks.length === 0) return [];
    const warning = tasks.every((task) => isLate(decker, task))
      ? `Time runs out after turn ${lastRound(decker)}, before this can be of use.`
      : undefined;
    return [{ cost: 'skips to the next event', warning, perform }];
  },
);

export const abandon = deckerAction(
  {
    id: 'abandon',
    label: 'Abandon',
    help: 'Drops a timed task. The work on it is lost, but a new roll may be quicker.',
  },
  GROUPS.now,
  ({ decker }) =>
    decker.now.tasks.map((task) => {
      const name = `${TASK_NAMES[task.kind].toLowerCase()} ${targetOf(decker, task).name}`;
      const perform = (referee: Referee): void => {
        decker.now.tasks = decker.now.tasks.filter((other) => other !== task);
        tell(decker, referee, `${decker.sheet.name} gives up ${name}.`);
      };
      return {
        target: { id: `${task.kind}/${task.target}`, name },
        cost: isLate(decker, task) ? 'free · it would end too late' : 'free',
        perform,
      };
    }),
);

function passOffer(game: Game, icon: Icon): OldOffer {
  return {
    perform(): void {
      if (icon.role === 'persona' && icon.decker) icon.decker.now.order = undefined;
      endPass(game, icon);
    },
  };
}

export const finishPass = iconAction(
  {
    id: 'finish-pass',
    label: 'Finish the pass',
    help: 'Gives up your second simple action, so that you can take a complex one next.',
  },
  GROUPS.now,
  (game, icon) => (game.state.halfSpent === icon.id ? [passOffer(game, icon)] : []),
);

export const hold = iconAction(
  { id: 'hold', label: 'Hold', help: 'Lets a whole pass go by.' },
  GROUPS.other,
  (game, icon) => (game.state.halfSpent === icon.id ? [] : [passOffer(game, icon)]),
);

/** Each failure feeds the tally, so after this many the player is asked again. */
export const LOGOFF_TRIES = 3;

export const logOff = deckerAction(
  {
    id: 'log-off',
    label: 'Log off',
    help: 'A graceful exit, with no dumpshock, which ends your run. Decking against Access, resisted against your Masking. You try up to three times, unless something happens.',
    skill: 'decking',
    subsystem: 'access',
    resistedBy: 'masking',
  } as const,
  GROUPS.leave,
  (icon, rule) => {
    const { decker } = icon;
    const host = hostOf(decker, icon);
    if (!host || !decker.scenario.houseRules.gracefulLogoff) return [];
    const operation = new Operation(icon, rule, host, host.name);
    return [
      taking(decker, icon, 'complex', {
        cost: 'ends your run',
        warning: warningOnLeaving(decker),
        headline: operation.headline,
        perform(referee: Referee): void {
          const net = operation.make(referee);
          if (net === undefined) return;
          if (net > 0) leaveMatrix(decker, referee, true, 'logged off');
          else {
            tell(decker, referee, `${host.name} will not let ${icon.name} go.`, 'bad');
            if (++decker.now.failedLogoffs % LOGOFF_TRIES > 0) keepGoing(decker, { action: rule.id });
          }
        },
      }),
    ];
  },
);

const SHOCKS = [
  { id: 'none', label: 'No Stun', tone: 'good' },
  ...LEVELS.map((id) => ({ id, label: `${titled(id)} Stun`, tone: 'bad' }) as const),
] as const;

export const jackOut = deckerAction(
  {
    id: 'jack-out',
    label: 'Jack out',
    help: 'Ends your run at once. From full VR it brings dumpshock, and the run is lost if that knocks you out.',
  },
  GROUPS.leave,
  (icon) => {
    const { decker } = icon;
    const shock = dumpshockFor(decker);
    const offer: OldOffer = {
      cost: shock ? 'odds of no dumpshock' : 'ends your run',
      warning: warningOnLeaving(decker) ?? (shock && 'You will have to resist dumpshock.'),
      headline: shock && {
        outcomes: SHOCKS,
        secret: !shock.open,
        run: (referee) => resistShock(decker, referee, shock),
      },
      perform: (referee) => dump(decker, referee, true, 'jacked out'),
    };
    return [taking(decker, icon, 'simple', offer, true)];
  },
);
