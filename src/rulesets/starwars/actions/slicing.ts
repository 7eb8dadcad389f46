import type { Rule } from '../../../kit/action.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import { changed, gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { counted, listed } from '../../../model/words.js';
import { upgradesFromPoints } from '../alerts.js';
import { ComputersCheck } from '../computers-check.js';
import { bridgePoints, type Penalty, penaltyFor, pointsHidden, SPOOF_DIFFICULTY } from '../difficulty.js';
import { ACTION_IDS, type ActionId, applyAll, type Step, stepsFor, tickedSteps } from '../protocol.js';
import type { Game, Slicer } from '../state.js';
import { endTurn, GROUPS, slicerAction } from '../turns.js';

const CHECK_HELP =
  "The terminal's level is the difficulty, upgraded once for each Intrusion Point. A failure adds a point, and so do each 2 threat.";

const RULES: Record<ActionId, Omit<Rule, 'id'>> = {
  decrypt: { label: 'Decrypt', help: 'Opens the network, an encrypted file or an enemy signal.' },
  search: { label: 'Search', help: 'Finds whatever is hidden on a terminal, and any hidden terminals.' },
  seize: {
    label: 'Seize',
    help: 'Takes control of a device, ties the VI up for two turns, or bridges to a terminal of up to twice your level, for one Intrusion Point a level gained.',
  },
  acquire: { label: 'Acquire', help: 'Copies a file, and lets you read it.' },
  record: { label: 'Record data in', help: 'Writes data that passes as native.' },
  erase: { label: 'Erase', help: 'Wipes a file for good.' },
};

const COMBINED: Rule = {
  id: 'combined',
  label: 'Roll',
  help: `Several actions in one check: all succeed, or none. It starts from the highest level involved, and each extra action adds a die or an upgrade. ${CHECK_HELP}`,
};

export function stepName({ action, target }: Step): string {
  return `${RULES[action].label} ${target.name}`;
}

export function penaltiesFor({ scenario, now }: Slicer, extras: readonly Step[]): Penalty[] {
  return extras.map(
    ({ key }, place) =>
      now.penalties.find(({ step }) => step === key)?.penalty ?? penaltyFor(place, scenario.houseRules.combining),
  );
}

function checkOf(slicer: Slicer, rule: Rule, steps: readonly Step[]): OldOffer {
  const check = new ComputersCheck(slicer, {
    rule: steps.length > 1 ? COMBINED : rule,
    label: listed(steps.map(stepName)),
    actions: steps.map(({ action }) => action),
    terminals: gather(steps, ({ terminal }) => terminal ?? []),
    level: Math.max(...steps.map(({ level }) => level)),
    penalties: penaltiesFor(slicer, steps.slice(1)),
    upgrades: upgradesFromPoints(slicer),
  });
  return {
    headline: check.headline,
    perform(referee: Referee): void {
      check.make(referee, () => {
        applyAll(slicer, referee, steps);
        return 0;
      });
      endTurn(slicer, referee);
    },
  };
}

function costOf({ bridgeFrom, terminal, level }: Step, others: number): string | undefined {
  const bridge =
    bridgeFrom !== undefined &&
    (terminal?.secret ? 'a bridge' : `a bridge, for ${counted(bridgePoints(bridgeFrom, level), 'Intrusion Point')}`);
  return [bridge, others > 0 && `with the ${others} ticked`].filter(Boolean).join(' · ') || undefined;
}

function keysOf(steps: readonly Step[]): string[] {
  return steps.map(({ key }) => key);
}

/** Taking an action also takes any that are ticked, so its odds are those of the whole check. */
export const protocolActions: readonly OldAction<Game>[] = ACTION_IDS.map((id) =>
  slicerAction(
    { id, label: RULES[id].label, help: `${RULES[id].help} ${CHECK_HELP}` },
    id === 'record' || id === 'erase' ? GROUPS.tamper : GROUPS.slice,
    (slicer, rule) => {
      const ticked = tickedSteps(slicer);
      const keys = keysOf(ticked);
      return stepsFor(slicer, keys)
        .filter(({ action }) => action === id)
        .map((step) => {
          const isTicked = keys.includes(step.key);
          const steps = isTicked ? ticked : [...ticked, step];
          const closed = isTicked ? undefined : step.closed;
          const tick = closed ? undefined : { move: { action: 'tick', target: step.key }, ticked: isTicked };
          return changed(checkOf(slicer, rule, steps), {
            target: step.target,
            cost: costOf(step, isTicked ? 0 : ticked.length),
            closed,
            tick,
          });
        });
    },
  ),
);

export const tick: OldAction<Game> = {
  ...slicerAction(
    { id: 'tick', label: 'Combine', help: 'Adds an action to your next check, or takes it out.' },
    GROUPS.other,
    (slicer) => {
      const keys = keysOf(tickedSteps(slicer));
      return stepsFor(slicer, keys).map((step) => {
        const isTicked = keys.includes(step.key);
        const perform = (): void => {
          slicer.now.ticked = isTicked ? keys.filter((key) => key !== step.key) : [...keys, step.key];
          slicer.now.ticked = keysOf(tickedSteps(slicer));
        };
        return { target: { id: step.key, name: stepName(step) }, closed: isTicked ? undefined : step.closed, perform };
      });
    },
  ),
  unlisted: true,
};

export const combined = slicerAction(COMBINED, GROUPS.check, (slicer, rule) => {
  const steps = tickedSteps(slicer);
  if (steps.length < 2) return [];
  return [
    changed(checkOf(slicer, rule, steps), {
      target: { id: 'ticked', name: `${steps.length} actions together` },
      cost: listed(steps.map(stepName)),
    }),
  ];
});

export const SPOOF: Rule = {
  id: 'spoof',
  label: 'Spoof your ident',
  help: 'An Average check that Intrusion Points never upgrade. Each success hides one point through your next turn, and each 2 advantage add a round. It replaces any earlier spoof, and can itself add points.',
};

export const spoof = slicerAction(SPOOF, GROUPS.slice, (slicer, rule) => {
  const { state, sheet } = slicer;
  const check = new ComputersCheck(slicer, {
    rule,
    label: 'Ident Spoofing',
    actions: [rule.id],
    terminals: [],
    level: SPOOF_DIFFICULTY,
    penalties: [],
    upgrades: 0,
  });
  const perform = (referee: Referee): void => {
    check.make(referee, (symbols) => {
      const extra = Math.floor(Math.max(0, symbols.advantage) / 2);
      state.spoof = { points: pointsHidden(symbols), by: sheet.id, until: state.round + 1 + extra };
      const hides = `${counted(state.spoof.points, 'Intrusion Point')} for ${counted(1 + extra, 'round')}`;
      referee.tell({ text: `${sheet.name}'s false ident hides ${hides}.`, tone: 'good' }, 'everyone');
      return 2 * extra;
    });
    endTurn(slicer, referee);
  };
  return [{ cost: 'hides Intrusion Points for a while', headline: check.headline, perform }];
});
