import { charactersOf, tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { byId, GM_ONLY } from '../../model/vocabulary.js';
import { dump } from './harm.js';
import type { Host } from './host.js';
import { icAt } from './icons.js';
import { knows } from './knowledge.js';
import { startIc } from './start.js';
import type { Game } from './state.js';

/** Adds to a host's Security Tally, and takes any step that is due. The deckers are told of none but a shutdown. */
export function raiseTally(game: Game, referee: Referee, host: Host, amount: number): void {
  if (amount === 0) return;
  const now = byId(game.state.hosts, host.id);
  now.tally += amount;
  const present = charactersOf(game).filter((decker) => decker.now.at === host.id);
  const watching = present.filter((decker) => knows(decker.now, host.id, 'tally')).map(({ sheet }) => sheet.id);
  referee.tell({ text: `The Security Tally of ${host.name} rises to ${now.tally}.` }, watching);

  const due = host.steps.filter(({ at }, place) => at <= now.tally && !now.taken.includes(place));
  for (const step of due.sort((a, b) => a.at - b.at)) {
    now.taken.push(host.steps.indexOf(step));
    for (const ic of step.ic) {
      const text =
        icAt(game, host.id).length < host.slots
          ? `starts ${startIc(game.state, host, ic).name}`
          : 'has no free slot for more IC';
      referee.tell({ text: `${host.name} ${text}.`, tone: 'bad' }, GM_ONLY);
    }
    if (!step.shutdown) continue;
    now.shutDown = true;
    for (const decker of present) {
      decker.now.noticed = true;
      tell(decker, referee, `${host.name} shuts down.`, 'bad');
      dump(decker, referee, false, 'was dumped by a shutdown');
    }
    return;
  }
}
