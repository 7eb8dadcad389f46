import { improvisation } from '../../../kit/old-improvising.js';
import { upgradesFromPoints } from '../alerts.js';
import { ComputersCheck } from '../computers-check.js';
import type { Game } from '../state.js';
import { endTurn } from '../turns.js';

export const somethingElse = improvisation<Game>({
  help: 'It is a check like any other: Intrusion Points upgrade it, and a failure or 2 threat add one.',
  difficulties: ['Easy', 'Average', 'Hard', 'Daunting', 'Formidable'].map((label, place) => ({
    label,
    value: place + 1,
  })),
  skills: () => [
    { id: 'computers', label: 'Computers' },
    { id: 'intellect', label: 'Intellect alone' },
  ],
  attempt(slicer, { rule, words, skill, difficulty }) {
    const sheet = skill === 'computers' ? slicer.sheet : { ...slicer.sheet, computers: 0 };
    const check = new ComputersCheck(
      { ...slicer, sheet },
      {
        rule,
        label: `${rule.label} ${words}`,
        actions: [rule.id],
        terminals: [],
        level: difficulty.value,
        penalties: [],
        upgrades: upgradesFromPoints(slicer),
      },
    );
    return {
      headline: check.headline,
      make(referee) {
        let worked = false;
        check.make(referee, () => {
          worked = true;
          return 0;
        });
        return worked;
      },
    };
  },
  taking: (slicer, offer) => ({
    ...offer,
    perform(referee) {
      offer.perform(referee);
      endTurn(slicer, referee);
    },
  }),
});
