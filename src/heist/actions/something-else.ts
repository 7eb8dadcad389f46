import type { Action } from '../../kit/action.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { type Improvising, ideaActions } from '../../kit/improvising.js';
import { type Attempt, resultOf } from '../../model/checks.js';
import { CREW_SKILLS, type CrewSkill } from '../../model/heist.js';
import { bringAbout } from '../../model/heist-state.js';
import type { World } from '../../model/state.js';
import { checkAgainst, isBlunder, isSuccess, type Member, memberActions, THE_ROUND } from '../member.js';

/** As for hackers, with the crew's five skills. */
export function crewImprovisation(game: HeistRules): Action[] {
  const { difficulties, own } = game.improvising;
  const improvising: Improvising<World, Attempt, Member> = {
    help: `It is a skill roll${game.crew.blunders.length > 0 ? ', and a critical failure raises the alarm' : ''}.`,
    difficulties,
    own,
    skills: () => CREW_SKILLS.map((id) => ({ id, label: game.crew.names[id] })),
    cost: THE_ROUND,
    roll: (member, { rule, words, skill, difficulty }) =>
      checkAgainst(member, rule, { skill: skill as CrewSkill, on: words }, difficulty),
    make(member, referee, attempt) {
      const result = resultOf(attempt, referee);
      if (isBlunder(game, attempt, result)) bringAbout(member.state, [{ alarm: 'up' }]);
      return isSuccess(attempt, result);
    },
  };
  return ideaActions(improvising, {
    declare: memberActions(game),
    unit: 'round',
    idOf: ({ actor }) => actor,
    audienceOf: () => 'everyone',
  });
}
