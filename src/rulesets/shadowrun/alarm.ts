import { hasReachedStep, stepDown, stepUp } from '../../kit/alarm-steps.js';
import { charactersOf } from '../../kit/character.js';
import type { AlarmRules } from '../../kit/heist-rules.js';
import { bad, good } from '../../model/events.js';
import { nodeById } from '../../model/network.js';
import { EVENTS } from './events.js';
import type { Host } from './host.js';
import { hostState } from './icons.js';
import { interrupt } from './standing-orders.js';
import type { Game } from './state.js';
import { watchersOf } from './tally.js';

/** A shutdown calls for a player's roll, so the clock takes a step, and not the effect. The tally stays secret. */
export const alarm: AlarmRules<Game> = {
  help: "A step up brings a host's Security Tally to its next step, which it takes as the turn ends. A step down puts it back to the one before.",
  isOn: (game) => game.scenario.nodes.some(({ id, steps }) => hasReachedStep(steps, hostState(game, id).tally)),
  raise(game, referee, at) {
    const [host] = nearestFirst(game, at);
    if (!host) return;
    const now = hostState(game, host.id);
    now.tally = stepUp(host.steps, now.tally);
    referee.tell({ ...bad('The alarm goes up.'), highlight: 'alarm' }, 'everyone');
    referee.tell(EVENTS.tallyRose(host, now.tally), watchersOf(game, host));
    for (const decker of charactersOf(game)) interrupt(decker);
  },
  // It is told even if every tally is 0, since silence would give that away.
  lower(game, referee, at) {
    referee.tell(good('The alarm goes down.'), 'everyone');
    const host = nearestFirst(game, at).find(({ id }) => hostState(game, id).tally > 0);
    if (!host) return;
    const now = hostState(game, host.id);
    now.tally = stepDown(host.steps, now.tally);
    referee.tell(EVENTS.tallyFell(host, now.tally), watchersOf(game, host));
  },
};

/** The one that an effect names, then those that a decker is at, and then the rest. */
function nearestFirst(game: Game, at: string | undefined): Host[] {
  const { nodes } = game.scenario;
  const near = [at, ...charactersOf(game).map(({ now }) => now.at)].flatMap((id) => (id ? nodeById(nodes, id) : []));
  return [...near, ...nodes].filter(({ id }) => !hostState(game, id).shutDown);
}
