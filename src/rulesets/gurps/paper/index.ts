import { compact } from 'es-toolkit';
import { numeral, signed } from '../../../dice/roll.js';
import { type Block, type PaperRules, step, track } from '../../../kit/paper.js';
import { nodeById } from '../../../model/network.js';
import { counted } from '../../../model/words.js';
import { initiativeOf, intruder } from '../fighter.js';
import { heist } from '../heist.js';
import { LUCK_HELP, luckOf } from '../luck.js';
import type { Game, Hacker } from '../state.js';
import { attacksText, bodyText, defenses, skillText } from './defenders.js';
import { procedure } from './procedure.js';

export const paper: PaperRules<Game> = {
  node: ({ scenario }, id) => (nodeById(scenario.nodes, id).entry ? [{ label: 'A way in' }] : []),
  hacker,
  defenses,
  procedure,
  difficulty: signed,
  heist: {
    check: '3d at or under the skill. Criticals are as in a contest.',
    distraction: `a sysop's next roll is at ${numeral(heist.distraction)}`,
    alarm: 'while a system is on alert or in combat',
  },
};

function hacker(hacker: Hacker): Block[] {
  const { scenario, sheet } = hacker;
  const self = intruder(hacker);
  const numbers = [
    `Intrusion ${skillText(scenario, self, 'intrusion')}`,
    `Defensive ${skillText(scenario, self, 'defensive')}`,
    attacksText(scenario, self),
    bodyText(self),
  ];
  return compact([
    step(`Initiative ${numeral(initiativeOf(self))}.`, `${compact(numbers).join(', ')}.`),
    luckOf(hacker) > 0 && step(`Luck, ${counted(luckOf(hacker), 'use')}.`, LUCK_HELP),
    track('HP lost', sheet.hp),
    track("Deck's IQ lost", sheet.deck.iq),
    track('Turns once located', scenario.authorities),
  ]);
}
