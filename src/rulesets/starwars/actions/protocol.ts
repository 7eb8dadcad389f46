import { type Action, actionsOf, type Details } from '../../../kit/action.js';
import { characterOf, isHacker, tell } from '../../../kit/character.js';
import { compiled } from '../../../model/compiled.js';
import type { Referee } from '../../../model/referee.js';
import { counted, listed } from '../../../model/words.js';
import { type Access, accessOf, isFoothold, isListed, startingLevel, whyClosed } from '../access.js';
import { upgradesFromPoints } from '../alerts.js';
import type { ComputersAttempt } from '../computers-check.js';
import { makeCheck, POINT_AT_RISK } from '../consequences.js';
import { bridgePoints, PENALTIES } from '../difficulty.js';
import { readDirectory } from '../discovery.js';
import { EVENTS } from '../events.js';
import { computersAttempt, penaltiesFor } from '../slicer-attempt.js';
import type { Game, Slicer } from '../state.js';
import { applySteps } from '../step-effects.js';
import { ACTION_IDS, ACTION_LABELS, type ActionId, type Step, type StepTable, stepName } from '../steps.js';
import { GROUPS, WHOLE_TURN } from '../turns.js';

// The six actions of the slicing protocol, alone or combined in one check.

export const CHECK_HELP =
  "The terminal's level is the difficulty, upgraded once for each Intrusion Point. A failure adds a point, and so do each 2 threat.";

const COMBINED_HELP = `Several actions in one check: all succeed, or none. It starts from the highest level involved, and each extra action adds a die or an upgrade. ${CHECK_HELP}`;

const HELP: Record<ActionId, string> = {
  decrypt:
    'Opens the network, an encrypted file or an enemy signal. Tick the first Decrypt to bridge in the same check.',
  search: 'Finds whatever is hidden on a terminal, and any hidden terminals.',
  seize:
    'Takes control of a device, ties the VI up for two turns, or bridges to a terminal of up to twice your level, for one Intrusion Point a level gained.',
  acquire: 'Copies a file, and lets you read it.',
  record: 'Writes data that passes as native.',
  erase: 'Wipes a file for good.',
};

export const protocolAction = actionsOf((game: Game, id) =>
  isHacker(game, id) ? accessOf(characterOf(game, id)) : undefined,
);

/** Taking an action also takes any that are ticked, so its odds are those of the whole check. */
export const protocolActions: readonly Action<Game>[] = ACTION_IDS.map((id) => {
  const help = `${HELP[id]} ${CHECK_HELP}`;
  return protocolAction<Step, ComputersAttempt>({
    id,
    label: ACTION_LABELS[id],
    help,
    group: id === 'record' || id === 'erase' ? GROUPS.tamper : GROUPS.slice,
    targets: ({ steps }) => steps.byAction[id] ?? [],
    applies: isListed,
    closed: whyClosed,
    cost: WHOLE_TURN,
    roll: (access, step) => attemptAt(access, tickedAnd(access, step), help),
    perform(access, { referee, target, attempt }) {
      trySteps(access, referee, attempt, tickedAnd(access, target));
    },
    describe: describeStep,
  });
});

function tickedAnd({ ticked }: Access, step: Step): readonly Step[] {
  if (ticked.length === 0) return [step];
  return ticked.includes(step) ? ticked : [...ticked, step];
}

export function attemptAt(slicer: Slicer, steps: readonly Step[], help: string): ComputersAttempt {
  return computersAttempt(slicer, {
    steps,
    help: steps.length > 1 ? COMBINED_HELP : help,
    difficulty: steps.reduce((highest, { difficulty }) => Math.max(highest, difficulty), 0),
    upgrades: upgradesFromPoints(slicer),
  });
}

export function trySteps(access: Access, referee: Referee, attempt: ComputersAttempt, steps: readonly Step[]): void {
  const { now } = access;
  const { penalties } = now;
  const success = makeCheck(access, referee, attempt, () => applySteps(access, referee, steps));
  now.failed = success ? undefined : { steps: keysOf(steps), penalties };
}

function describeStep(access: Access, step: Step): Details {
  const ticked = access.ticked.includes(step);
  const parts: string[] = [];
  if (step.kind === 'bridge') {
    const points = counted(bridgePoints(startingLevel(access), step.level), 'Intrusion Point');
    parts.push(step.terminal.secret ? 'a bridge' : `a bridge, for ${points}`);
  }
  if (!ticked && access.ticked.length > 0) parts.push(`with the ${access.ticked.length} ticked`);
  return {
    takes: parts.join(' · ') || undefined,
    risk: POINT_AT_RISK,
    tick: whyClosed(access, step) ? undefined : { move: { action: 'tick', target: step.key }, ticked },
  };
}

export const combined = protocolAction({
  id: 'combined',
  label: 'Roll',
  help: COMBINED_HELP,
  group: GROUPS.check,
  targets: ({ ticked }) => (ticked.length > 1 ? [{ id: 'ticked', name: `${ticked.length} actions together` }] : []),
  cost: WHOLE_TURN,
  roll: (access) => attemptAt(access, access.ticked, COMBINED_HELP),
  perform(access, { referee, attempt }) {
    trySteps(access, referee, attempt, access.ticked);
  },
  describe: ({ ticked }) => ({ takes: listed(ticked.map(stepName)), risk: 'All or nothing' }),
});

const tickTargets = compiled(({ all }: StepTable) => all.map((step) => ({ id: step.key, name: stepName(step), step })));

export const tick = protocolAction({
  id: 'tick',
  label: 'Combine',
  help: 'Adds an action to your next check, or takes it out.',
  group: GROUPS.other,
  unlisted: true,
  targets: ({ steps }) => tickTargets(steps),
  applies: (access, { step }) => isListed(access, step),
  closed: (access, { step }) => whyClosed(access, step),
  perform(access, { referee, target: { step } }) {
    const { now, ticked } = access;
    if (ticked.includes(step)) {
      now.ticked = keysOf(ticked.filter((other) => other !== step));
      // The steps that depended on it go too.
      now.ticked = keysOf(accessOf(access).ticked);
      return;
    }
    now.ticked = keysOf([...ticked, step]);
    // A bridge can join the Decrypt only if the slicer has somewhere to name.
    const found = isFoothold(step) ? readDirectory(now.known, access.scenario.nodes, step.terminal) : [];
    if (found.length > 0) tell(access, referee, EVENTS.directoryRead(step, found));
  },
});

function keysOf(steps: readonly Step[]): string[] {
  return steps.map(({ key }) => key);
}

const PENALTY_NAMES = { difficulty: 'a Difficulty die', upgrade: 'an upgrade', setback: 'a Setback' };

export const pickPenalty = protocolAction({
  id: 'penalty',
  label: 'Charge',
  help: 'The fiction decides what each extra action in a check costs: a Difficulty die, an upgrade or a Setback.',
  group: GROUPS.gm,
  forGm: true,
  targets: (access) =>
    penaltiesFor(access, access.ticked).flatMap((current, place) => {
      const step = access.ticked[place + 1] as Step;
      return PENALTIES.filter((penalty) => penalty !== current).map((penalty) => ({
        id: `${step.key}/${penalty}`,
        name: `${PENALTY_NAMES[penalty]} for ${stepName(step)}`,
        pick: { step: step.key, penalty },
        current,
      }));
    }),
  perform({ now }, { target: { pick } }) {
    now.penalties = [...now.penalties.filter(({ step }) => step !== pick.step), pick];
  },
  describe: (_, { current }) => ({ takes: `in place of ${PENALTY_NAMES[current]}` }),
});
