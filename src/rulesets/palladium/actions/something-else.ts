import { range, uniqBy } from 'es-toolkit';
import { signed } from '../../../dice/roll.js';
import { type Improvising, improvisation } from '../../../kit/improvising.js';
import { slug } from '../../../model/words.js';
import { nearestNode } from '../places.js';
import { rollSkill } from '../security.js';
import { type PhysicalSkill, SKILL_NAMES, type Skill } from '../sheet.js';
import type { SkillAttempt } from '../skill-attempt.js';
import { skillAttempt } from '../skill-attempt.js';
import type { Game } from '../state.js';
import { ONE_ACTION } from '../turns.js';

function idOf({ name }: PhysicalSkill): string {
  return `physical-${slug(name)}`;
}

export const IMPROVISING: Improvising<Game, SkillAttempt> = {
  help: "It is a skill roll, less the node's color, and a failure adds to the Security Total.",
  difficulties: [
    { label: 'Easy (+10%)', value: 10 },
    { label: 'Routine', value: 0 },
    { label: 'Hard (−15%)', value: -15 },
    { label: 'Very hard (−30%)', value: -30 },
  ],
  own: {
    name: 'modifier',
    numbers: range(30, -65, -5),
    difficulty: (value) => ({ label: `${signed(value)}%`, value }),
  },
  skills: ({ sheet }) => [
    ...Object.entries(SKILL_NAMES).flatMap(([id, label]) => (sheet.skills[id as Skill] ? [{ id, label }] : [])),
    ...uniqBy(sheet.physicalSkills, idOf).map((skill) => ({
      id: idOf(skill),
      label: `${skill.name}, a physical skill`,
    })),
  ],
  cost: ONE_ACTION,
  roll(hacker, { rule, words, skill, difficulty: { value } }) {
    const rolled = hacker.sheet.physicalSkills.find((physical) => idOf(physical) === skill) ?? (skill as Skill);
    return skillAttempt(hacker, rule, rolled, nearestNode(hacker), words, { label: 'Difficulty', value });
  },
  make: (hacker, referee, attempt) => rollSkill(hacker, referee, attempt),
};

export const somethingElse = improvisation(IMPROVISING);
