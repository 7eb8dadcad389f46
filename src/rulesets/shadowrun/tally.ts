import { charactersOf, tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { byId, GM_ONLY } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { dump } from './harm.js';
import type { Host, Ic } from './host.js';
import { icAt } from './icons.js';
import { knows } from './knowledge.js';
import { startIc } from './start.js';
import type { Game, HostState } from './state.js';

/** Adds to a host's Security Tally, and takes any step that is due. The deckers are told of none but a shutdown. */
export function raiseTally(game: Game, referee: Referee, host: Host, amount: number): void {
  if (amount === 0) return;
  const now = byId(game.state.hosts, host.id);
  now.tally += amount;
  const watching: string[] = [];
  for (const hacker of game.state.hackers)
    if (!hacker.exit && hacker.at === host.id && knows(hacker, host.id, 'tally')) watching.push(hacker.id);
  referee.tell(EVENTS.tallyRose(host, now.tally), watching);

  for (let step = nextStep(host, now); step; step = nextStep(host, now)) {
    now.taken.push(host.steps.indexOf(step));
    for (const ic of step.ic) callIc(game, referee, host, ic);
    if (!step.shutdown) continue;
    now.shutDown = true;
    dumpEveryone(game, referee, host);
    return;
  }
}

/** The lowest of the steps that are due. */
function nextStep({ steps }: Host, { tally, taken }: HostState): Host['steps'][number] | undefined {
  let lowest: Host['steps'][number] | undefined;
  steps.forEach((step, place) => {
    if (step.at <= tally && !taken.includes(place) && (!lowest || step.at < lowest.at)) lowest = step;
  });
  return lowest;
}

function callIc(game: Game, referee: Referee, host: Host, ic: Ic): void {
  const hasRoom = icAt(game, host.id).length < host.slots;
  referee.tell(hasRoom ? EVENTS.icStarted(host, startIc(game.state, host, ic)) : EVENTS.slotsRanOut(host), GM_ONLY);
}

function dumpEveryone(game: Game, referee: Referee, host: Host): void {
  for (const decker of charactersOf(game).filter(({ now }) => now.at === host.id)) {
    decker.now.noticed = true;
    tell(decker, referee, EVENTS.shutDown(host));
    dump(decker, referee, false, 'was dumped by a shutdown');
  }
}
