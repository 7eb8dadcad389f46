import { improvisation } from '../../../kit/old-improvising.js';
import { standing } from '../../../kit/standing-modifiers.js';
import type { Referee } from '../../../model/referee.js';
import { titled, titledOptions } from '../../../model/words.js';
import { connectedSystems } from '../access.js';
import { drain, intruder, levelOf } from '../fighter.js';
import { startFight } from '../fights.js';
import type { Game, Runner } from '../state.js';
import { successRoll } from '../success-roll.js';
import { turnOf } from '../turns.js';

const IQ = { id: 'iq', label: 'IQ' };

const OUTCOMES = [
  { id: 'success', label: 'Success', tone: 'good' },
  { id: 'failure', label: 'Failure', tone: 'bad' },
] as const;

function skillsOf(runner: Runner): string[] {
  const { skills, software } = runner.sheet;
  const all = new Set([
    'hacking',
    'operation',
    ...Object.keys(skills),
    ...software.flatMap(({ skill }) => skill ?? []),
  ]);
  return [...all].filter((skill) => levelOf(intruder(runner), skill) !== undefined);
}

export const somethingElse = improvisation<Game>({
  help: 'It is a success roll, and a failure gives the system last entered a fix on the hacker.',
  difficulties: [
    { label: 'Easy (+4)', value: 4 },
    { label: 'Average', value: 0 },
    { label: 'Unfavorable (−2)', value: -2 },
    { label: 'Hard (−4)', value: -4 },
    { label: 'Very hard (−7)', value: -7 },
  ],
  skills: (runner) => [...titledOptions(skillsOf(runner)), IQ],
  attempt(runner, { rule, words, skill, difficulty }) {
    const { sheet } = runner;
    const fighter = intruder(runner);
    // A utility that gave the skill may have been destroyed since the ruling.
    const level = levelOf(fighter, skill);
    const modifiers = [
      { label: 'Difficulty', value: difficulty.value },
      { label: 'Wipe', value: -drain(fighter) },
      ...standing(rule.id, sheet),
    ];
    const roll = successRoll({ name: level ? titled(skill) : IQ.label, level: level ?? sheet.iq, modifiers }, 'alone');
    const ask = {
      actor: sheet.id,
      label: `${sheet.name} · ${rule.label} ${words}`,
      help: rule.help,
      witnesses: [sheet.id],
    };
    const passes = (referee: Referee): boolean => referee.roll(ask, roll).margin >= 0;
    return {
      headline: { outcomes: OUTCOMES, secret: false, run: (referee) => (passes(referee) ? 'success' : 'failure') },
      make(referee) {
        if (passes(referee)) return true;
        const system = connectedSystems(runner).at(-1);
        if (system) startFight(runner, referee, system);
        return false;
      },
    };
  },
  taking: turnOf,
});
