import type { Rule } from '../../../kit/action.js';
import type { OldAction } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import type { Test } from '../icon-test.js';
import { type Icon, programOf, useUp } from '../icons.js';
import { awareness, setAwareness } from '../knowledge.js';
import { MARGINS, marginOutcome } from '../operation.js';
import type { Game } from '../state.js';
import { GROUPS, iconAction, taking } from '../turns.js';
import { Duel, opponentsOf } from './duel.js';
import { whyNoLock } from './sensing.js';

const MANEUVER_HELP =
  'Evasion against its Sensors less your Cloak, resisted by its Sensors against your Evasion less its Lock-On.';

function maneuver(rule: Rule, effect: (game: Game, duel: Duel, net: number) => string): OldAction<Game> {
  return iconAction({ ...rule, help: `${rule.help} ${MANEUVER_HELP}` }, GROUPS.maneuvers, (game, icon, words) =>
    opponentsOf(game, icon).map((opponent) => {
      const foe = opponent.icon;
      const duel = new Duel(game, icon, foe);
      const [cloak, lockOn] = [programOf(icon, 'cloak'), programOf(foe, 'lock-on')];
      const slip = {
        name: 'Evasion',
        dice: icon.persona.evasion,
        targetShifts: [{ label: 'Cloak', value: -(cloak?.rating ?? 0) }],
      };
      const track = {
        name: 'Sensors',
        dice: foe.persona.sensors,
        targetShifts: [{ label: 'Lock-On', value: -(lockOn?.rating ?? 0) }],
      };
      const netOf = (throwIt: (test: Test) => number): number =>
        throwIt(duel.test(icon, words, 'act', slip, foe.persona.sensors)) -
        throwIt(duel.test(foe, { ...words, label: 'Keep track' }, 'resist', track, icon.persona.evasion));
      return taking(game, icon, 'simple', {
        target: opponent,
        closed: whyNoLock(opponent),
        headline: {
          outcomes: MARGINS,
          secret: !duel.open,
          run: (referee) => marginOutcome(netOf((test) => test.preview(referee))),
        },
        perform(referee: Referee): void {
          if (!icon.decker) duel.begin();
          const net = netOf((test) => test.make(referee));
          useUp(icon, cloak);
          useUp(foe, lockOn);
          duel.say(referee, net > 0 ? effect(game, duel, net) : `${duel.name(foe)} keeps up.`, net > 0);
        },
      });
    }),
  );
}

function setEdge({ now }: Icon, against: Icon, label: string, value: number): void {
  now.edges = [
    ...now.edges.filter((edge) => edge.against !== against.id || edge.label !== label),
    { against: against.id, label, value },
  ];
}

export const maneuvers = [
  maneuver(
    {
      id: 'evade',
      label: 'Evade',
      help: 'It loses one Scan success on you for each net success, and needs two to attack.',
    },
    (game, duel, net) => {
      const { actor, foe } = duel;
      const text = `${duel.name(actor)} shakes off ${net} of ${duel.name(foe)}'s Scan successes.`;
      setAwareness(game, foe, actor, Math.max(0, awareness(game, foe, actor) - net));
      return text;
    },
  ),
  maneuver(
    { id: 'parry', label: 'Parry', help: 'Each net success adds 1 to the target number of its next attack on you.' },
    (_, duel, net) => {
      setEdge(duel.foe, duel.actor, 'Parried', net);
      return `${duel.name(duel.foe)}'s next attack is at +${net} TN.`;
    },
  ),
  maneuver(
    {
      id: 'position',
      label: 'Outflank',
      help: 'Each net success takes 1 from the target number of your next attack on it.',
    },
    (_, duel, net) => {
      setEdge(duel.actor, duel.foe, 'Position', -net);
      return `${duel.name(duel.actor)}'s next attack is at −${net} TN.`;
    },
  ),
];
