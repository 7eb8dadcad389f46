import { compact } from 'es-toolkit';
import { type Block, type PaperRules, step, track } from '../../../kit/paper.js';
import { counted } from '../../../model/words.js';
import { BLACK, BLUE, CHECKS_TO_LOCATE } from '../alerts.js';
import { display } from '../display.js';
import { heist } from '../heist.js';
import { seatOf } from '../scenario.js';
import type { Game, Slicer } from '../state.js';
import { defenses, highestAlertOf, poolText } from './defenders.js';
import { procedure } from './procedure.js';

export const paper: PaperRules<Game> = {
  node(game, id) {
    const { caption, facts } = display.node(game, id, 'gm');
    return [{ label: caption }, ...facts];
  },
  hacker,
  defenses,
  procedure,
  difficulty: (value) => counted(value, 'die', 'dice'),
  heist: {
    check:
      'A skill is characteristic/ranks: the higher in Ability dice, upgraded as often as the lower. Any alert upgrades the difficulty once, and a pursuit once more. It adds no Intrusion Points, and a failure with a Despair is critical.',
    distraction: `after an alert, a rival slicer's next roll takes ${counted(-heist.distraction, 'Setback')}`,
    alarm: 'during any alert',
  },
};

function hacker({ scenario, sheet }: Slicer): Block[] {
  const alert = highestAlertOf(scenario);
  const seat = `Sits at ${seatOf(scenario, sheet).name}${sheet.uplink ? ', with a direct uplink' : ''}.`;
  return compact([
    step(`${poolText(sheet)}.`, `Computers ${sheet.computers}.`, seat),
    track('Trace', CHECKS_TO_LOCATE),
    track('The guards come in round'),
    alert >= BLUE && track('Strain', sheet.strain),
    alert >= BLACK && track('Wounds', sheet.wounds),
  ]);
}
