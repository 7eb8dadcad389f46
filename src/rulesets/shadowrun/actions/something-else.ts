import { range } from 'es-toolkit';
import { type Improvising, improvisation } from '../../../kit/improvising.js';
import { NO_ROLL } from '../../../kit/rulings.js';
import { titledOptions } from '../../../model/words.js';
import type { Host } from '../host.js';
import { IconRoller } from '../icon-roller.js';
import { hostOf, personaIcon } from '../icons.js';
import { makeOperation, OPERATION, type Operation, operation } from '../operation.js';
import { actingIcon, COMPLEX, whyNoDecking, whyNoWholePass } from '../passes.js';
import { PHYSICAL_SKILLS, physicalSkill, physicalTest } from '../physical-tests.js';
import { SKILL_NAMES, type Skill } from '../sheet.js';
import type { Game } from '../state.js';
import { make, type PoolAttempt, type Roller, SUCCESS_TEST, type Test } from '../success-test.js';

const MATRIX_SKILLS: readonly Skill[] = ['decking', 'computer', 'programming'];
const SKILLS = [...titledOptions(MATRIX_SKILLS), ...PHYSICAL_SKILLS.map(({ id, label }) => ({ id, label }))];

type Idea = Operation | PoolAttempt<Test, number, Roller>;

export const IMPROVISING: Improvising<Game, Idea> = {
  help: 'It is a complex action. At a host it is an operation resisted against Masking, and feeds the Security Tally. Perception, Body and Reaction are for the physical world, where your reality hinders you.',
  difficulties: [
    { label: 'Routine (3)', value: 3 },
    { label: 'Average (4)', value: 4 },
    { label: 'Challenging (5)', value: 5 },
    { label: 'Difficult (6)', value: 6 },
    { label: 'Extreme (9)', value: 9 },
  ],
  own: { name: 'target number', numbers: range(2, 19), difficulty: (value) => ({ label: `TN ${value}`, value }) },
  skills: () => SKILLS,
  closed: (decker, skill) =>
    skill === NO_ROLL || physicalSkill(skill) ? undefined : whyNoDecking(personaIcon(decker)),
  cost: {
    label: COMPLEX.label,
    closed: (decker, own) =>
      whyNoWholePass(personaIcon(decker), actingIcon(decker)?.role === 'agent' ? "This is your Agent's pass." : own),
    pay: (decker, referee, perform) => COMPLEX.pay(personaIcon(decker), referee, perform),
  },
  roll(decker, ruling) {
    const physical = physicalSkill(ruling.skill);
    if (physical) return physicalTest(decker, physical, ruling);
    const { rule, words } = ruling;
    const target = ruling.difficulty.value;
    const icon = personaIcon(decker);
    const host = hostOf(icon);
    const skill = ruling.skill as Skill;
    if (host)
      return operation(icon, { ...rule, skill, subsystem: 'control', resistedBy: 'masking', target }, host, words);
    const roller = new IconRoller(icon, rule, 'act', { host, on: words, open: true });
    const pool = roller.pool(SKILL_NAMES[skill], icon.skills[skill]);
    return { check: SUCCESS_TEST, terms: { pool, target }, requests: roller };
  },
  make(decker, referee, attempt) {
    if (!isOperation(attempt)) return make(attempt, referee) > 0;
    return (makeOperation(decker, referee, hostOf(personaIcon(decker)) as Host, attempt) ?? 0) > 0;
  },
};

export const somethingElse = improvisation(IMPROVISING);

function isOperation(idea: Idea): idea is Operation {
  return idea.check === OPERATION;
}
