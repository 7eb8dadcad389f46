import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { byId } from '../../../model/vocabulary.js';
import { contact } from '../access.js';
import { Contest } from '../contest.js';
import { armedWith, bestProgram, complexityOf, defendersOf, type Fighter, intruder } from '../fighter.js';
import { endFight } from '../fights.js';
import { EVASION, rowOf } from '../results.js';
import type { Fight, Runner } from '../state.js';
import { effective, half } from '../success-roll.js';
import type { System } from '../system.js';
import { GROUPS, runnerAction, turnOf } from '../turns.js';
import { whyUnarmed } from './getting-in.js';

export const EVADE: Rule = {
  id: 'evade',
  label: 'Evade',
  help: "Hacking + Intrusion against the best defender's Operation + Counter-Intrusion. Win by 1 to hamper its attacks, by 3 to cost it a turn, and by 5 to end the combat. On a critical failure it locks on.",
};

export const evade = runnerAction(EVADE, GROUPS.combat, (runner) =>
  runner.now.fights.map((fight) => evasion(runner, fight, byId(runner.scenario.nodes, fight.system))),
);

/** Whichever of the AI and the sysop searches better. */
export function searcherOf(runner: Runner, system: System): Fighter {
  const skill = (defender: Fighter): number => effective(armedWith(runner.scenario, defender, 'counter-intrusion'));
  return defendersOf(runner, system).reduce((best, other) => (skill(other) > skill(best) ? other : best));
}

function evasion(runner: Runner, fight: Fight, system: System): OldOffer {
  const foe = searcherOf(runner, system);
  const contest = new Contest(runner, { rule: EVADE, foe, software: ['intrusion', 'counter-intrusion'] });
  return turnOf(runner, {
    target: system,
    closed: fight.lockedOn ? 'It has locked on. Only dropping offline breaks that.' : whyUnarmed(runner, 'intrusion'),
    headline: { outcomes: EVASION, secret: contest.secret, run: (referee) => rowOf(EVASION, contest.roll(referee)).id },
    perform(referee: Referee): void {
      const { id, tone } = rowOf(EVASION, contest.make(referee));
      tell(runner, referee, settle(runner, fight, system, id), tone);
    },
  });
}

/** Applies a result, and says what it was. */
function settle(runner: Runner, fight: Fight, system: System, result: (typeof EVASION)[number]['id']): string {
  const { scenario, sheet, now } = runner;
  switch (result) {
    case 'locked-on':
      fight.lockedOn = true;
      return `${system.name} locks on to ${sheet.name}.`;
    case 'fixed':
      return `${system.name} keeps its fix on ${sheet.name}.`;
    case 'partial': {
      const hacker = intruder(runner);
      const program = bestProgram(scenario, hacker, 'intrusion');
      fight.cover = program ? half(complexityOf(hacker, program)) : 0;
      return `${sheet.name} is partly hidden, so attacks are at −${fight.cover} for a turn.`;
    }
    case 'unseen':
      fight.unseenBy = defendersOf(runner, system).map(({ id }) => id);
      return `${sheet.name} slips out of sight, and ${system.name} loses a turn.`;
    case 'eluded':
      endFight(now, system);
      return `${sheet.name} eludes ${system.name}. It knows that someone came, but not who.`;
    case 'forgotten':
      endFight(now, system);
      now.noticedBy = now.noticedBy.filter((id) => id !== system.id);
      contact(runner, system).rebuffs = 0;
      return `${system.name} forgets that ${sheet.name} was ever there.`;
  }
}
