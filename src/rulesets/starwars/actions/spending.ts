import type { Group, Rule } from '../../../kit/action.js';
import { exitRun, tell } from '../../../kit/character.js';
import { warningOnLeaving } from '../../../kit/objectives.js';
import type { OldAction } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { alertOf, BLACK, isLocated } from '../alerts.js';
import { PENALTIES } from '../difficulty.js';
import { tickedSteps } from '../protocol.js';
import type { Game } from '../state.js';
import { endTurn, GROUPS, slicerAction } from '../turns.js';
import { penaltiesFor, stepName } from './slicing.js';

// All of these but Wait are free, and leave the turn with the slicer.

export const boost = slicerAction(
  {
    id: 'boost',
    label: 'Take a Boost',
    help: 'Spends 2 advantage from your last check, for a Boost die on your next.',
  },
  GROUPS.check,
  ({ now }) => {
    const perform = (): void => {
      now.spare -= 2;
      now.boosts++;
    };
    return now.spare >= 2 ? [{ cost: `free · 2 of your ${now.spare} advantage`, perform }] : [];
  },
);

export const recover = slicerAction(
  { id: 'recover', label: 'Recover a strain', help: 'Spends 1 advantage from your last check.' },
  GROUPS.check,
  ({ now }) => {
    const perform = (): void => {
      now.spare--;
      now.strain--;
    };
    return now.spare > 0 && now.strain > 0 ? [{ cost: `free · 1 of your ${now.spare} advantage`, perform }] : [];
  },
);

function destiny(side: 'light' | 'dark', rule: Rule, group: Group): OldAction<Game> {
  return slicerAction(rule, group, ({ state, now }) => {
    const perform = (): void => {
      now[side] = !now[side];
    };
    const target = now[side]
      ? { id: 'withdraw', name: 'staked: take it back' }
      : { id: 'stake', name: 'on this check' };
    return [
      {
        target,
        cost: `free · ${state.destiny[side]} ${side}`,
        closed: now[side] || state.destiny[side] > 0 ? undefined : `No ${side} side points are left.`,
        perform,
      },
    ];
  });
}

export const lightDestiny = destiny(
  'light',
  {
    id: 'destiny',
    label: 'Destiny Point',
    help: 'Upgrades your pool once for this check. The point then goes to the dark side.',
  },
  GROUPS.spend,
);

export const darkDestiny: OldAction<Game> = {
  ...destiny(
    'dark',
    {
      id: 'dark-destiny',
      label: 'Dark Destiny Point',
      help: "Upgrades the difficulty of the slicer's check once. The point then goes to the light side.",
    },
    GROUPS.gm,
  ),
  forGm: true,
};

const PENALTY_NAMES = { difficulty: 'a Difficulty die', upgrade: 'an upgrade', setback: 'a Setback' };

export const pickPenalty: OldAction<Game> = {
  ...slicerAction(
    {
      id: 'penalty',
      label: 'Charge',
      help: 'The fiction decides what each extra action in a check costs: a Difficulty die, an upgrade or a Setback.',
    },
    GROUPS.gm,
    (slicer) => {
      const { now } = slicer;
      const extras = tickedSteps(slicer).slice(1);
      const current = penaltiesFor(slicer, extras);
      return extras.flatMap((step, place) =>
        PENALTIES.filter((penalty) => penalty !== current[place]).map((penalty) => ({
          target: { id: `${step.key}/${penalty}`, name: `${PENALTY_NAMES[penalty]} for ${stepName(step)}` },
          cost: `in place of ${PENALTY_NAMES[current[place] ?? penalty]}`,
          perform(): void {
            now.penalties = [...now.penalties.filter((pick) => pick.step !== step.key), { step: step.key, penalty }];
          },
        })),
      );
    },
  ),
  forGm: true,
};

export const disconnect = slicerAction(
  {
    id: 'disconnect',
    label: 'Disconnect',
    help: 'Ends your run, with no check. If you are located under Black Alert, you are pursued all the same.',
  },
  GROUPS.leave,
  (slicer) => {
    const perform = (referee: Referee): void => {
      slicer.now.pursued = isLocated(slicer.now) && alertOf(slicer) >= BLACK;
      exitRun(slicer, referee, true, 'disconnected');
      endTurn(slicer, referee);
    };
    return [{ cost: 'ends your run', warning: warningOnLeaving(slicer), perform }];
  },
);

export const wait = slicerAction(
  { id: 'wait', label: 'Wait', help: 'Lets your turn pass.' },
  GROUPS.other,
  (slicer) => [
    {
      perform(referee: Referee): void {
        tell(slicer, referee, `${slicer.sheet.name} waits.`);
        endTurn(slicer, referee);
      },
    },
  ],
);
