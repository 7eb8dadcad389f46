import { characterOf } from '../../kit/character.js';
import { type Viewer, witnesses } from '../../kit/display.js';
import { isDue } from '../../kit/turns.js';
import { nodeById } from '../../model/network.js';
import type { Hunt, Opposition } from '../../model/opposition.js';
import { securityOf } from './network.js';
import { guardsAreNear, isInside, type Runner } from './runner.js';
import type { Game } from './state.js';

/** A guard program that enjoys its work. */
export const WATCHDOG: Opposition = {
  name: 'Watchdog',
  emblem: 'dog',
  remarks: {
    notices: ['Now, who left that open?', 'I heard that.', 'Company. And I was having such a quiet night.'],
    searches: [
      'Not here. Not here. Warmer.',
      'I can smell the solder on you.',
      'Go on. Touch something else.',
      'I have all night. Do you?',
    ],
    traces: ['You are close by. I can hear your fan.', 'That narrows it down.', 'Nice neighborhood.'],
    locates: ['There you are.', 'Stay. Good hacker.', 'I have told some friends where you live.'],
    attacks: ['Hold still.', 'That was the small teeth.', 'You can leave whenever you like.', 'Did that sting?'],
    foiled: ['Lucky.', 'That wall will not last.', 'Again, then.'],
    wins: ['And stay out.', 'Back to sleep.', 'Another one for the log.'],
  },
};

export function hunt(game: Game, viewer: Viewer): Hunt {
  const hackers = witnesses(game, viewer);
  const traced = hackers
    .filter(({ exit, traces }) => !exit && traces.length > 0)
    .map(({ id }) => characterOf(game, id));
  const pursuits = traced.map(pursuitOf);
  const pursuit = pursuits.find(({ stance }) => stance === 'attacking') ?? pursuits[0];
  if (pursuit) return pursuit;
  const at = game.state.alarms.findLast(
    (id) => viewer === 'gm' || hackers.some(({ known }) => known.nodes.includes(id)),
  );
  return at ? { stance: 'searching', at } : { stance: 'watching' };
}

/** Whether a secret network can attack would give away its Rating, so it is taken to. */
function pursuitOf(runner: Runner): Hunt {
  const { scenario, now } = runner;
  const attack = now.traces.find(({ network: id, attacksFrom }) => {
    const network = nodeById(scenario.nodes, id);
    return isDue(runner, attacksFrom) && isInside(runner, network) && (network.secret || securityOf(network).damage);
  });
  return {
    stance: attack && !guardsAreNear(runner) ? 'attacking' : 'closing',
    at: (attack ?? now.traces.at(-1))?.network,
  };
}
