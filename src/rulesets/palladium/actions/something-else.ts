import { improvisation } from '../../../kit/old-improvising.js';
import { Attempt } from '../attempt.js';
import { nodeAt, nodeFaced } from '../places.js';
import { make } from '../security.js';
import { SKILL_NAMES, type Skill } from '../sheet.js';
import type { Game } from '../state.js';
import { oneAction } from '../turns.js';

export const somethingElse = improvisation<Game>({
  help: "It is a skill roll, less the node's color, and a failure adds to the Security Total.",
  difficulties: [
    { label: 'Easy (+10%)', value: 10 },
    { label: 'Routine', value: 0 },
    { label: 'Hard (−15%)', value: -15 },
    { label: 'Very hard (−30%)', value: -30 },
  ],
  skills: ({ sheet }) =>
    Object.entries(SKILL_NAMES).flatMap(([id, label]) => (sheet.skills[id as Skill] ? [{ id, label }] : [])),
  attempt(jacker, { rule, words, skill, difficulty }) {
    const node = nodeAt(jacker) ?? nodeFaced(jacker);
    const modifiers = [{ label: 'Difficulty', value: difficulty.value }];
    const attempt = new Attempt(jacker, rule, { skill: skill as Skill, on: words, node, modifiers });
    return { headline: attempt.headline, make: (referee) => make(jacker, referee, attempt) };
  },
  taking: oneAction,
});
