import type { Action } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { type Preference, preferred } from '../../../kit/preferences.js';
import type { Move } from '../../../model/vocabulary.js';
import { EVENTS } from '../events.js';
import type { Game, HackerState } from '../state.js';
import { GROUPS, slicerAction } from '../turns.js';

// Spending advantage and Destiny Points is free, and leaves the turn with the slicer.

export const boost = slicerAction({
  id: 'boost',
  label: 'Take a Boost',
  help: 'Spends 2 advantage from your last check, for a Boost die on your next.',
  group: GROUPS.check,
  applies: ({ now }) => now.spare >= 2,
  perform(slicer, { referee }) {
    const { sheet, now } = slicer;
    now.spare -= 2;
    now.boosts++;
    tell(slicer, referee, EVENTS.spentAdvantage(sheet, 2, 'on a Boost for the next check'));
  },
  describe: ({ now }) => ({ takes: `free · 2 of your ${now.spare} advantage` }),
});

export const recover = slicerAction({
  id: 'recover',
  label: 'Recover a strain',
  help: 'Spends 1 advantage from your last check.',
  group: GROUPS.check,
  applies: ({ now }) => now.spare > 0 && now.strain > 0,
  perform(slicer, { referee }) {
    const { sheet, now } = slicer;
    now.spare--;
    now.strain--;
    tell(slicer, referee, EVENTS.spentAdvantage(sheet, 1, 'to recover a strain'));
  },
  describe: ({ now }) => ({ takes: `free · 1 of your ${now.spare} advantage` }),
});

export const SPARE_ADVANTAGE: Preference = {
  id: 'advantage',
  label: 'Spare advantage',
  help: 'It lapses with your next check. Where it can buy a Boost and also recover strain, you always choose.',
  options: [
    { id: 'spend', label: 'Spend it when it has one use' },
    { id: 'ask', label: 'Leave it to me' },
  ],
};

export function hasSpend({ spare, strain }: HackerState): boolean {
  return spare >= (strain > 0 ? 1 : 2);
}

/** The spend that takes no tap, since the advantage has no other use and would lapse. */
export function onlySpend(now: HackerState): Move | undefined {
  if (now.spare === 0 || preferred(now, SPARE_ADVANTAGE) === 'ask') return undefined;
  if (now.strain === 0) return now.spare >= 2 ? { action: boost.id } : undefined;
  return now.spare === 1 ? { action: recover.id } : undefined;
}

const STAKE = [{ id: 'stake', name: 'on this check' }];
const WITHDRAW = [{ id: 'withdraw', name: 'staked: take it back' }];

function destiny(
  side: 'light' | 'dark',
  rule: Pick<Action, 'id' | 'label' | 'help' | 'group' | 'forGm'>,
): Action<Game> {
  const noneLeft = `No ${side} side points are left.`;
  return slicerAction({
    ...rule,
    targets: ({ now }) => (now[side] ? WITHDRAW : STAKE),
    closed: ({ state, now }) => (now[side] || state.destiny[side] > 0 ? undefined : noneLeft),
    perform({ now }) {
      now[side] = !now[side];
    },
    describe: ({ state }) => ({
      takes: `${side === 'light' ? 'better' : 'worse'} odds · free · ${state.destiny[side]} left`,
      risk: 'The point changes sides',
    }),
  });
}

export const lightDestiny = destiny('light', {
  id: 'destiny',
  label: 'Destiny Point',
  help: 'Upgrades your pool once for this check. The point then goes to the dark side.',
  group: GROUPS.spend,
});

export const darkDestiny = destiny('dark', {
  id: 'dark-destiny',
  label: 'Dark Destiny Point',
  help: "Upgrades the difficulty of the slicer's check once. The point then goes to the light side.",
  group: GROUPS.gm,
  forGm: true,
});
