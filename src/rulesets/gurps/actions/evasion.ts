import { modifierTotal } from '../../../dice/roll.js';
import { tell } from '../../../kit/character.js';
import { distractionOf } from '../../../kit/helps.js';
import type { Event } from '../../../model/events.js';
import { nodeById } from '../../../model/network.js';
import { contact } from '../access.js';
import type { ContestRules } from '../contest.js';
import { contestBetween } from '../contest.js';
import { EVENTS } from '../events.js';
import type { Fighter } from '../fighter.js';
import { defendersOf, intruder } from '../fighter.js';
import { endFight, fightWith } from '../fights.js';
import { rollWithLuck } from '../luck.js';
import { bestProgram, complexityOf } from '../programs.js';
import type { RowOf } from '../quick-contest.js';
import { EVASION } from '../quick-contest.js';
import { dangersOf, threatFrom } from '../risks.js';
import { skillWith, whyUnarmed } from '../skills.js';
import type { Fight, Game, Hacker } from '../state.js';
import { half } from '../success-roll.js';
import type { System } from '../system.js';
import { GROUPS, HACKER_TURN, hackerAction } from '../turns.js';

const EVADING: ContestRules<RowOf<typeof EVASION>> = {
  rule: {
    id: 'evade',
    label: 'Evade',
    help: "Hacking + Intrusion against the best defender's Operation + Counter-Intrusion. Win by 1 to hamper its attacks, by 3 to cost it a turn, and by 5 to end the combat. On a critical failure it locks on.",
  },
  check: EVASION,
  hackerUses: 'intrusion',
  foeUses: 'counter-intrusion',
};

export const evade = hackerAction({
  ...EVADING.rule,
  group: GROUPS.combat,
  targets: ({ scenario, now }) => now.fights.map(({ system }) => nodeById(scenario.nodes, system)),
  closed: (hacker, system) =>
    fightWith(hacker.now, system)?.lockedOn
      ? 'It has locked on. Only dropping offline breaks that.'
      : whyUnarmed(hacker, 'intrusion'),
  cost: HACKER_TURN,
  roll: (hacker, system) => contestBetween(hacker, searcherOf(hacker, system), EVADING),
  perform(hacker, { referee, target: system, attempt }): void {
    tell(hacker, referee, settle(hacker, system, rollWithLuck(hacker, referee, attempt).id));
  },
  describe(hacker, system) {
    const threat = threatFrom(hacker, [system]);
    const risk = threat && `Unless you win by 3, you can be ${threat}`;
    return { takes: 'ends combat on a win by 5', ...dangersOf(hacker, risk) };
  },
});

/** Whichever of the AI and the sysop searches better. */
export function searcherOf(game: Game, system: System): Fighter {
  const skill = (defender: Fighter): number =>
    skillWith(game.scenario, defender, 'counter-intrusion') + modifierTotal(distractionOf(game, defender.id));
  return defendersOf(game, system).reduce((best, other) => (skill(other) > skill(best) ? other : best));
}

/** Applies a result, and says what it was. */
function settle(hacker: Hacker, system: System, result: RowOf<typeof EVASION>['id']): Event {
  const { scenario, sheet, now } = hacker;
  const fight = fightWith(now, system) as Fight;
  switch (result) {
    case 'locked-on':
      fight.lockedOn = true;
      return EVENTS.lockedOn(sheet, system);
    case 'fixed':
      return EVENTS.keptFix(sheet, system);
    case 'partial': {
      const self = intruder(hacker);
      const program = bestProgram(scenario, self, 'intrusion');
      fight.cover = program ? half(complexityOf(self, program)) : 0;
      return EVENTS.partlyHid(sheet, fight.cover);
    }
    case 'unseen':
      fight.unseenBy = defendersOf(hacker, system).map(({ id }) => id);
      return EVENTS.slippedAway(sheet, system);
    case 'eluded':
      endFight(now, system);
      return EVENTS.eluded(sheet, system);
    case 'forgotten':
      endFight(now, system);
      now.noticedBy = now.noticedBy.filter((id) => id !== system.id);
      contact(hacker, system).rebuffs = 0;
      return EVENTS.forgotten(sheet, system);
  }
}
