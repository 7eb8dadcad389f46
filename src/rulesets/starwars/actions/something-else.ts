import { range } from 'es-toolkit';
import { type Improvising, improvisation } from '../../../kit/improvising.js';
import { counted } from '../../../model/words.js';
import { upgradesFromPoints } from '../alerts.js';
import type { ComputersAttempt } from '../computers-check.js';
import { makeCheck } from '../consequences.js';
import { computersAttempt } from '../slicer-attempt.js';
import type { Game } from '../state.js';
import { WHOLE_TURN } from '../turns.js';

export const IMPROVISING: Improvising<Game, ComputersAttempt> = {
  help: 'It is a check like any other: Intrusion Points upgrade it, and a failure or 2 threat add one.',
  difficulties: ['Easy', 'Average', 'Hard', 'Daunting', 'Formidable'].map((label, place) => ({
    label,
    value: place + 1,
  })),
  own: {
    name: 'number of Difficulty dice',
    numbers: range(9),
    difficulty: (value) => ({ label: counted(value, 'Difficulty die', 'Difficulty dice'), value }),
  },
  skills: () => [
    { id: 'computers', label: 'Computers' },
    { id: 'intellect', label: 'Intellect alone' },
  ],
  cost: WHOLE_TURN,
  roll: (slicer, { rule, words, skill, difficulty }) =>
    computersAttempt(skill === 'computers' ? slicer : { ...slicer, sheet: { ...slicer.sheet, computers: 0 } }, {
      steps: [],
      other: { id: rule.id, label: `${rule.label} ${words}` },
      help: rule.help,
      difficulty: difficulty.value,
      upgrades: upgradesFromPoints(slicer),
    }),
  make: (slicer, referee, attempt) => makeCheck(slicer, referee, attempt),
};

export const somethingElse = improvisation(IMPROVISING);
