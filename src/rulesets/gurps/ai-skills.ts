import { type Amendment, among } from '../../kit/amendments.js';
import type { DowntimeTask } from '../../kit/campaign-rules.js';
import { numberIn } from '../../kit/downtime-tasks.js';
import type { Ledger, Visit } from '../../model/ledger.js';
import { checked } from '../../model/problems.js';
import type { Fact } from '../../model/view-parts.js';
import { byId, GM, GM_ONLY } from '../../model/vocabulary.js';
import { possessive, titled } from '../../model/words.js';
import { aiOf, defendersOf, type Fighter } from './fighter.js';
import { levelOf, skillsOf, weakened } from './skills.js';
import { skillField } from './software.js';
import type { Game } from './state.js';
import { bareLevel, modified, SUCCESS_ROLL } from './success-roll.js';
import type { System } from './system.js';

// What an AI knows besides Computer Operation: by its own learning, or from a utility.

export function otherSkillsOf(ai: Fighter): string[] {
  return skillsOf(ai).filter((skill) => skill !== 'operation');
}

function skilledIn(game: Game): System[] {
  return game.scenario.nodes.filter(
    (system) => defendersOf(game, system).length > 0 && otherSkillsOf(aiOf(game, system)).length > 0,
  );
}

export const rollAiSkill: Amendment<Game> = {
  id: 'ai-skill',
  label: "Roll an AI's skill",
  help: 'For whatever it does outside cyberspace, such as flying a drone. Only you see the roll.',
  verb: 'Roll',
  fields: (game) => [
    among(
      'skill',
      'Skill',
      skilledIn(game).flatMap((system) =>
        otherSkillsOf(aiOf(game, system)).map((skill) => ({
          id: `${system.id}/${skill}`,
          name: `${possessive(system.name)} ${titled(skill)}`,
        })),
      ),
    ),
    { id: 'modifier', label: 'Modifier', hint: '0' },
  ],
  perform(game, values, referee) {
    const [id = '', skill = ''] = (values.skill as string).split('/');
    const ai = aiOf(game, byId(game.scenario.nodes, id));
    const difficulty = { label: 'Difficulty', value: numberIn(values.modifier ?? '0', 'The modifier', -20, 20) };
    const level = modified(weakened(ai, bareLevel(titled(skill), levelOf(ai, skill) as number)), difficulty);
    const help = "A success roll at the AI's own level or a utility's, less any IQ that it has lost.";
    SUCCESS_ROLL.roll(level, referee, { actor: GM, label: `${ai.name} · ${titled(skill)}`, help, witnesses: GM_ONLY });
  },
};

/** Each system as its latest visit has it. */
function learnersIn({ visits }: Ledger<Game>): { id: string; name: string; ai: Fighter }[] {
  const learners = visits.flatMap((visit) =>
    visit.scenario.nodes
      .filter(({ ai }) => ai !== 'dedicated')
      .map((system) => ({ id: `${visit.id}/${system.id}`, name: system.name, ai: aiOf(visit, system) })),
  );
  return [...new Map(learners.map((learner) => [learner.id, learner])).values()];
}

export const teachAi: DowntimeTask<Ledger<Game>> = {
  id: 'ai-learns',
  label: 'An AI learns a skill',
  verb: 'Teach it',
  help: 'Any but a Dedicated one can, with no utility. It keeps the skill for every later job on its network.',
  fields: (ledger) => [
    among('system', 'System', learnersIn(ledger)),
    { id: 'skill', label: 'Skill', hint: 'Operation' },
    { id: 'level', label: 'Level', hint: 'One more, or its IQ in a new skill' },
  ],
  perform(ledger, values, referee) {
    const { ai } = byId(learnersIn(ledger), values.system as string);
    const skill = checked(skillField, values.skill ?? 'operation', 'The skill');
    const known = levelOf({ ...ai, software: [] }, skill);
    const level = numberIn(
      values.level ?? String(known ? known + 1 : ai.machine.iq),
      'The level',
      (known ?? 0) + 1,
      100,
    );
    const others = ai.condition.learned?.filter((other) => other.skill !== skill) ?? [];
    ai.condition.learned = [...others, { skill, level }];
    referee.tell({ text: `${possessive(ai.name)} AI has learned ${titled(skill)} at ${level}.` }, GM_ONLY);
  },
};

export function lessonsIn({ scenario, state }: Visit<Game>): Fact[] {
  return scenario.nodes.flatMap(({ id, name }) =>
    (byId(state.defenders, id).condition.learned ?? []).map(({ skill, level }) => ({
      label: `${name} has learned`,
      value: `${titled(skill)} ${level}`,
    })),
  );
}

export function carryLessons({ state }: Game, earlier: Visit<Game>): void {
  for (const { id, condition } of state.defenders) {
    const learned = earlier.state.defenders.find((defender) => defender.id === id)?.condition.learned;
    if (learned) condition.learned = learned;
  }
}
