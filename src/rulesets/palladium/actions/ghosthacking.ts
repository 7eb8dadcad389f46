import { type Modifier, modifierTotal, nonZero, plainRoll, type Roll, sumText } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { accomplish, openObjectives } from '../../../kit/objectives.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import { namedModifiers } from '../../../kit/standing-modifiers.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { byId, GM_ONLY } from '../../../model/vocabulary.js';
import { running } from '../jacker.js';
import type { Node, Victim } from '../network.js';
import { nodeAt, whyAbsent } from '../places.js';
import { OBJECTIVE_KINDS } from '../scenario.js';
import { interfaceOf } from '../sheet.js';
import { type Jacker, TAMPERINGS } from '../state.js';
import { GROUPS, jackerAction, oneAction } from '../turns.js';
import { arrive, comeUpTo, frontierOf, whyUnreachable } from './moving.js';

export const GHOST_KEY: Rule = {
  id: 'ghost-key',
  label: 'Crack the ghost key of',
  help: "I.Q. + Interface + 1D10 against the victim's I.Q. + M.E. + 1D10, and you have to win by their Cool. You get one try a day, and they are unaware of it.",
};

export const KEY_OUTCOMES = [
  { id: 'cracked', label: 'Cracked', tone: 'good' },
  { id: 'resisted', label: 'Resisted', tone: 'bad' },
] as const;

interface Mind {
  readonly ask: RollRequest;
  readonly modifiers: readonly Modifier[];
}

export function crackKey(referee: Referee, hacker: Mind, victim: Mind, cool: number): 'cracked' | 'resisted' {
  const [mine, theirs] = [hacker, victim].map(({ ask, modifiers }) =>
    referee.roll(
      ask,
      plainRoll({
        count: 1,
        sides: 10,
        modifiers,
        read: (face) => face + modifierTotal(modifiers),
        explain: (face) => ({
          sum: sumText([face], nonZero(modifiers)),
          verdict: `Total ${face + modifierTotal(modifiers)}`,
          veiledVerdict: `Rolled ${face}`,
        }),
      }),
    ),
  ) as [number, number];
  return mine - theirs >= cool ? 'cracked' : 'resisted';
}

function mindOf({ sheet }: Jacker, rule: Rule, node: Node): Mind {
  const own = nonZero([
    { label: 'I.Q.', value: sheet.iq },
    { label: 'Interface', value: interfaceOf(sheet) },
    ...namedModifiers(rule.id, sheet),
  ]);
  const label = `${sheet.name} · ${rule.label} ${node.name}`;
  return {
    ask: { actor: sheet.id, label, help: rule.help, witnesses: [sheet.id], veiled: node.secret, unveiled: own },
    modifiers: [...own, ...namedModifiers(rule.id, node)],
  };
}

function whyUnequipped(jacker: Jacker): string | undefined {
  return running(jacker, 'ghosthack') ? undefined : 'It needs ghosthacking software, loaded.';
}

export const ghostKey = jackerAction(GHOST_KEY, GROUPS.getIn, (jacker, rule) =>
  frontierOf(jacker).flatMap((frontier) => {
    const { sheet, now } = jacker;
    const { node } = frontier;
    const { victim } = node;
    if (!victim) return [];
    const resistance: Mind = {
      ask: {
        actor: node.id,
        label: `${node.name} · Ghost key`,
        help: rule.help,
        witnesses: node.secret ? GM_ONLY : [sheet.id],
      },
      modifiers: [
        { label: 'I.Q.', value: victim.iq },
        { label: 'M.E.', value: victim.me },
      ],
    };
    const run = (referee: Referee): string => crackKey(referee, mindOf(jacker, rule, node), resistance, victim.cool);
    const spent = now.resistedBy.includes(node.id) ? 'The key has held once, so not again today.' : undefined;
    return oneAction(jacker, {
      target: node,
      cost: `one try · ${victim.route === 'ghostdive' ? 'ghostdive' : 'over the network'}`,
      closed: spent ?? whyUnequipped(jacker) ?? whyUnreachable(jacker, frontier),
      headline: { outcomes: KEY_OUTCOMES, secret: node.secret, run },
      perform(referee: Referee): void {
        comeUpTo(jacker, frontier);
        if (run(referee) === 'cracked') {
          arrive(jacker, referee, node);
          return;
        }
        now.resistedBy.push(node.id);
        const margin = node.secret ? '' : `, since it takes a lead of ${victim.cool}`;
        tell(jacker, referee, `${node.name}'s ghost key holds${margin}. They notice nothing.`, 'bad');
      },
    });
  }),
);

const TAMPER_OUTCOMES = [
  { id: 'fumble', label: 'Brain damage', tone: 'bad' },
  { id: 'failure', label: 'Failure', tone: 'bad' },
  { id: 'success', label: 'Success', tone: 'good' },
] as const;

export const CHANGES = {
  obedience: 'will obey',
  personality: 'has a new personality',
  memories: 'has new memories',
  damaged: 'has permanent brain damage',
} as const;

function tamperRoll(modifiers: readonly Modifier[], difficulty: number): Roll<(typeof TAMPER_OUTCOMES)[number]['id']> {
  const read = (face: number): 'fumble' | 'failure' | 'success' => {
    if (face === 1) return 'fumble';
    return face + modifierTotal(modifiers) >= difficulty ? 'success' : 'failure';
  };
  return plainRoll({
    count: 1,
    sides: 10,
    modifiers,
    read,
    explain(face) {
      const { label, tone } = byId(TAMPER_OUTCOMES, read(face));
      return { sum: `${sumText([face], modifiers)} against ${difficulty}`, verdict: label, tone };
    },
  });
}

export const tamperings = TAMPERINGS.map((change) =>
  jackerAction(
    {
      id: change,
      label: byId(OBJECTIVE_KINDS, change).label,
      help: 'I.Q. + Interface + 1D10 against a high difficulty. The change is permanent, though shallow. A natural 1 does permanent brain damage instead.',
    },
    GROUPS.here,
    (jacker, rule) => {
      const node = nodeAt(jacker);
      return node?.victim ? tampering(jacker, rule, node, node.victim, change) : [];
    },
  ),
);

function tampering(
  jacker: Jacker,
  rule: Rule,
  node: Node,
  victim: Victim,
  change: (typeof TAMPERINGS)[number],
): OldOffer[] {
  const { ghosts } = jacker.state;
  const done = ghosts.filter((ghost) => ghost.victim === node.id).map((ghost) => ghost.change);
  // A change from an earlier run must not make this run's objective impossible.
  const isWanted = openObjectives(jacker).some((goal) => goal.do === change && goal.target === node.id);
  if (done.includes(change) && !isWanted) return [];
  const { ask, modifiers } = mindOf(jacker, rule, node);
  const roll = tamperRoll(modifiers, victim[change]);
  const ruined = done.includes('damaged') ? 'There is too little left to work on.' : undefined;
  const offer: OldOffer = {
    target: node,
    closed: ruined ?? whyAbsent(jacker, node) ?? whyUnequipped(jacker),
    headline: { outcomes: TAMPER_OUTCOMES, secret: node.secret, run: (referee) => referee.roll(ask, roll) },
    perform(referee: Referee): void {
      const result = referee.roll(ask, roll);
      if (result === 'failure') return;
      const made = result === 'fumble' ? 'damaged' : change;
      if (!done.includes(made)) ghosts.push({ victim: node.id, change: made });
      tell(jacker, referee, `${node.name} ${CHANGES[made]}.`, result === 'fumble' ? 'bad' : 'good');
      if (result === 'success') accomplish(jacker, change, node.id, referee);
    },
  };
  return [oneAction(jacker, offer)];
}
