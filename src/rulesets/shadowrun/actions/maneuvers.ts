import type { Action, Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import { EVENTS } from '../events.js';
import { type Icon, programOf, useUp } from '../icons.js';
import { awareness, opponentsOf, setAwareness, whyNoLock } from '../knowledge.js';
import { SIMPLE } from '../passes.js';
import type { Game } from '../state.js';
import { make, OPPOSED_TEST } from '../success-test.js';
import { actorRolling, alertFoe, type Duel, duelOf, foeRolling, ratingOf } from './duel.js';
import { GROUPS, iconAction } from './kinds.js';

const MANEUVER_HELP = 'Evasion against its Sensors less Cloak, resisted the other way round.';

function maneuver(words: Rule, succeed: (duel: Duel, referee: Referee, net: number) => void): Action<Game> {
  const rule = { ...words, help: `${words.help} ${MANEUVER_HELP}` };
  const keepTrack = { ...rule, label: 'Keep track' };
  return iconAction({
    ...rule,
    group: GROUPS.maneuvers,
    targets: opponentsOf,
    closed: (_, foe) => whyNoLock(foe),
    cost: SIMPLE,
    roll(icon, foe) {
      const duel = duelOf(icon, foe);
      const [actor, resister] = [actorRolling(duel, rule), foeRolling(duel, keepTrack, 'resist')];
      const [{ evasion }, { sensors }] = [icon.persona, foe.icon.persona];
      const cloak = ratingOf(programOf(icon, 'cloak'), 'Cloak', -1);
      const lockOn = ratingOf(programOf(foe.icon, 'lock-on'), 'Lock-On', -1);
      const terms = {
        action: { pool: actor.pool('Evasion', evasion, cloak), target: sensors },
        resistance: { pool: resister.sensorsPool(lockOn), target: evasion },
        winsTies: false,
      };
      return { check: OPPOSED_TEST, terms, requests: { actor, resister }, secret: () => !duel.open() };
    },
    perform(icon, { referee, target: foe, attempt }) {
      const duel = duelOf(icon, foe);
      if (!icon.decker) {
        const isNews = alertFoe(duel);
        tell(duel.decker, referee, EVENTS.icManeuvered(duel.decker, icon, foe, isNews));
      }
      const net = make(attempt, referee);
      useUp(icon, programOf(icon, 'cloak'));
      useUp(foe.icon, programOf(foe.icon, 'lock-on'));
      if (net > 0) succeed(duel, referee, net);
      else tell(duel.decker, referee, EVENTS.maneuverFailed(foe));
    },
  });
}

const PARRIED = 'Parried';

export function isParriedBy({ now }: Icon, { id }: Icon): boolean {
  return now.edges.some(({ against, label }) => against === id && label === PARRIED);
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
      help: 'Each net success takes away one of its Scan successes.',
    },
    ({ actor, foe, decker }, referee, net) => {
      // Told first, while the decker still has a name for IC that is slipping away.
      tell(decker, referee, EVENTS.evaded(decker, actor, foe, net));
      setAwareness(foe.icon, actor, Math.max(0, awareness(foe.icon, actor.id) - net));
    },
  ),
  maneuver(
    { id: 'parry', label: 'Parry', help: 'Each net success adds 1 to the TN of its next attack.' },
    ({ actor, foe, decker }, referee, net) => {
      setEdge(foe.icon, actor, PARRIED, net);
      tell(decker, referee, EVENTS.parried(foe, net));
    },
  ),
  maneuver(
    {
      id: 'position',
      label: 'Outflank',
      help: 'Each net success takes 1 from the TN of your next attack.',
    },
    ({ actor, foe, decker }, referee, net) => {
      setEdge(actor, foe.icon, 'Position', -net);
      tell(decker, referee, EVENTS.outflanked(decker, actor, foe, net));
    },
  ),
];
