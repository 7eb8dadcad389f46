import { type Modifier, nonZero } from '../../../dice/roll.js';
import { type Action, hackerActions, type Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { accomplish, openObjectives } from '../../../kit/objectives.js';
import { namedModifiers } from '../../../kit/standing-modifiers.js';
import { resultOf } from '../../../model/checks.js';
import type { RollRequest } from '../../../model/referee.js';
import { byId, GM_ONLY } from '../../../model/vocabulary.js';
import { requestOf, running } from '../cyberjacker.js';
import type { CHANGES } from '../events.js';
import { EVENTS, withWords } from '../events.js';
import { askForFavor } from '../favors.js';
import { GHOST_KEY_CHECK, GHOST_KEY_HELP, resistanceOf, TAMPER_CHECK } from '../mind-rolls.js';
import { standAt } from '../movement.js';
import type { Node, Victim } from '../network.js';
import { nodeAt, whyAbsent } from '../places.js';
import { frontierOf, whyUnreachable } from '../routes.js';
import { OBJECTIVE_KINDS } from '../scenario.js';
import { canGhosthack, interfaceOf, type Sheet } from '../sheet.js';
import { type Cyberjacker, type Game, TAMPERINGS } from '../state.js';
import { ONE_ACTION } from '../turns.js';
import { GROUPS } from './groups.js';
import { arrive } from './moving.js';

const hackerAction = hackerActions<Game>();

type Mind = Node & { readonly victim: Victim };

function isMind(node: Node | undefined): node is Mind {
  return node?.victim !== undefined;
}

function ownModifiers(sheet: Sheet, rule: Rule): Modifier[] {
  return nonZero([
    { label: 'I.Q.', value: sheet.iq },
    { label: 'Interface', value: interfaceOf(sheet) },
    ...namedModifiers(rule.id, sheet),
  ]);
}

function modifiersAgainst(sheet: Sheet, rule: Rule, mind: Mind): Modifier[] {
  return [...ownModifiers(sheet, rule), ...namedModifiers(rule.id, mind)];
}

function requestAgainst(sheet: Sheet, rule: Rule, { name, secret }: Mind): RollRequest {
  return {
    ...requestOf(sheet, `${rule.label} ${name}`, rule.help),
    veiled: secret,
    unveiled: ownModifiers(sheet, rule),
  };
}

function whyUnable(hacker: Cyberjacker): string | undefined {
  const least = hacker.scenario.houseRules.ghosthackingSkill ?? 0;
  if (!canGhosthack(hacker.sheet, least)) return `Only the most skilled can try: it takes ${least}% in Cyberjacking.`;
  return running(hacker, 'ghosthack') ? undefined : 'It needs ghosthacking software, loaded.';
}

const GHOST_KEY: Rule = { id: 'ghost-key', label: 'Crack the ghost key of', help: GHOST_KEY_HELP };

export const ghostKey = hackerAction({
  ...GHOST_KEY,
  group: GROUPS.getIn,
  cost: ONE_ACTION,
  targets: (hacker) =>
    frontierOf(hacker).flatMap((approach) => {
      const mind = approach.site.node;
      return isMind(mind) ? { id: mind.id, name: mind.name, mind, approach } : [];
    }),
  closed(hacker, { id, approach }) {
    if (hacker.now.resistedBy.includes(id)) return 'The key has held once, so not again today.';
    return whyUnable(hacker) ?? whyUnreachable(hacker, approach);
  },
  roll: ({ sheet }, { mind }) => ({
    check: GHOST_KEY_CHECK,
    terms: {
      hacker: modifiersAgainst(sheet, GHOST_KEY, mind),
      victim: resistanceOf(mind.victim),
      cool: mind.victim.cool,
    },
    requests: {
      hacker: () => requestAgainst(sheet, GHOST_KEY, mind),
      victim: () => ({
        ...requestOf(mind, 'Ghost key', GHOST_KEY_HELP),
        witnesses: mind.secret ? GM_ONLY : [sheet.id],
        routine: true,
      }),
    },
    secret: mind.secret,
  }),
  perform(hacker, { referee, target: { mind, approach }, attempt }): void {
    standAt(hacker, approach.from?.id, mind.id);
    if (resultOf(attempt, referee) === 'cracked') {
      arrive(hacker, referee, approach.site);
      return;
    }
    hacker.now.resistedBy.push(mind.id);
    if (mind.victim.wary) hacker.now.noticed = true;
    tell(hacker, referee, EVENTS.keyHeld(mind, mind.victim));
  },
  describe: (_, { mind }) => ({
    takes: `one try · ${mind.victim.route === 'ghostdive' ? 'ghostdive' : 'over the network'}`,
    risk: 'Failure shuts you out of this mind for the day',
  }),
});

export const tamperings = TAMPERINGS.map(tampering);

function tampering(change: (typeof TAMPERINGS)[number]): Action<Game> {
  const rule = {
    id: change,
    label: byId(OBJECTIVE_KINDS, change).label,
    help: 'I.Q. + Interface + 1D10 against a high difficulty. The change is permanent, though shallow. A natural 1 does permanent brain damage instead.',
  };
  return hackerAction({
    ...rule,
    group: GROUPS.here,
    cost: ONE_ACTION,
    targets: (hacker) => [nodeAt(hacker)].filter(isMind),
    // A change from an earlier run must not make this run's objective impossible.
    applies: (hacker, mind) =>
      !hasChanged(hacker, mind, change) ||
      openObjectives(hacker).some((goal) => goal.do === change && goal.target === mind.id),
    closed(hacker, mind) {
      if (hasChanged(hacker, mind, 'damaged')) return 'There is too little left to work on.';
      return whyAbsent(hacker, mind) ?? whyUnable(hacker);
    },
    roll: ({ sheet }, mind) => ({
      check: TAMPER_CHECK,
      terms: { modifiers: modifiersAgainst(sheet, rule, mind), difficulty: mind.victim[change] },
      requests: () => requestAgainst(sheet, rule, mind),
      secret: mind.secret,
    }),
    perform(hacker, { referee, target: mind, attempt }): void {
      const result = resultOf(attempt, referee);
      if (result === 'failure') return;
      const made = result === 'fumble' ? 'damaged' : change;
      if (!hasChanged(hacker, mind, made)) hacker.state.ghosts.push({ victim: mind.id, change: made });
      tell(hacker, referee, EVENTS.changedMind(mind, made));
      if (result === 'success') accomplish(hacker, change, mind.id, referee);
    },
    describe: () => ({ risk: 'A natural 1 ruins this mind for good' }),
  });
}

export const command = hackerAction({
  id: 'command',
  label: 'Give an order to',
  help: 'Someone in whom obedience has been planted does your bidding. The GM says what comes of it.',
  group: GROUPS.here,
  cost: ONE_ACTION,
  targets: (hacker) => [nodeAt(hacker)].filter(isMind),
  applies: (hacker, mind) => hasChanged(hacker, mind, 'obedience') && !hasChanged(hacker, mind, 'damaged'),
  closed: (hacker, mind) => whyAbsent(hacker, mind),
  perform(hacker, { referee, target: mind, words = '' }): void {
    const text = withWords(`${hacker.sheet.name} gives ${mind.name} an order`, words);
    referee.tell({ text }, [hacker.sheet.id]);
    askForFavor(hacker, referee, mind, text);
  },
  describe: () => ({ asks: 'What do you order?' }),
});

export function hasChanged({ state }: Game, { id }: Node, change: keyof typeof CHANGES): boolean {
  return state.ghosts.some((ghost) => ghost.victim === id && ghost.change === change);
}
