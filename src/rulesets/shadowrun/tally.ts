import { charactersOf, tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { dump } from './harm.js';
import { type Host, type Ic, type Step, takesSlot } from './host.js';
import { hostState, icAt } from './icons.js';
import { knows } from './knowledge.js';
import { startIc } from './start.js';
import type { Game, HostState } from './state.js';

/** Adds to a host's Security Tally, and takes any step that is due. The deckers are told of none but a shutdown. */
export function raiseTally(game: Game, referee: Referee, host: Host, amount: number): void {
  if (amount === 0) return;
  const now = hostState(game, host.id);
  now.tally += amount;
  referee.tell(EVENTS.tallyRose(host, now.tally), watchersOf(game, host));
  takeSteps(game, referee, host, now);
}

/** The steps that the crew has brought on. */
export function answerAlarms(game: Game, referee: Referee): void {
  for (const host of game.scenario.nodes) {
    const now = hostState(game, host.id);
    if (!now.shutDown) takeSteps(game, referee, host, now);
  }
}

function takeSteps(game: Game, referee: Referee, host: Host, now: HostState): void {
  for (let step = nextStep(host, now); step; step = nextStep(host, now)) {
    now.taken.push(host.steps.indexOf(step));
    for (const ic of step.ic) callIc(game, referee, host, ic);
    if (!step.shutdown) continue;
    now.shutDown = true;
    dumpEveryone(game, referee, host);
    return;
  }
}

/** The deckers who can see its tally. */
export function watchersOf({ state }: Game, { id }: Host): string[] {
  const watchers: string[] = [];
  for (const hacker of state.hackers)
    if (!hacker.exit && hacker.at === id && knows(hacker, id, 'tally')) watchers.push(hacker.id);
  return watchers;
}

/** The lowest of the steps that are due. */
function nextStep({ steps }: Host, { tally, taken }: HostState): Step | undefined {
  let lowest: Step | undefined;
  for (const step of steps)
    if (step.at <= tally && (!lowest || step.at < lowest.at) && !taken.includes(steps.indexOf(step))) lowest = step;
  return lowest;
}

function callIc(game: Game, referee: Referee, host: Host, ic: Ic): void {
  const hasRoom = !takesSlot(ic) || icAt(game, host.id).filter(takesSlot).length < host.slots;
  referee.tell(hasRoom ? EVENTS.icStarted(host, startIc(game, host, ic)) : EVENTS.slotsRanOut(host), GM_ONLY);
}

function dumpEveryone(game: Game, referee: Referee, host: Host): void {
  for (const decker of charactersOf(game).filter(({ now }) => now.at === host.id)) {
    decker.now.noticed = true;
    tell(decker, referee, EVENTS.shutDown(host));
    dump(decker, referee, false, 'was dumped by a shutdown');
  }
}
