import { tell } from '../../kit/character.js';
import { IdLookup } from '../../model/id-lookup.js';
import type { Referee } from '../../model/referee.js';
import { GM } from '../../model/vocabulary.js';
import { addPoints, advanceTrace, isLocated } from './alerts.js';
import { discover } from './discovery.js';
import { EVENTS } from './events.js';
import type { Symbols } from './narrative-dice.js';
import { assetsOf } from './scenario.js';
import type { Slicer } from './state.js';

const OWN_IDEA = { id: 'other', label: 'Something else, as the GM says' };

/** The table's own ideas come last, when the GM knows all else that the throw has brought. */
export function spendTriumphsAndDespairs(slicer: Slicer, referee: Referee, { triumphs, despairs }: Symbols): void {
  const ideas: string[] = [];
  for (let left = triumphs; left > 0; left--) if (!spendTriumph(slicer, referee)) ideas.push('Triumph');
  for (let left = despairs; left > 0; left--) if (!spendDespair(slicer, referee)) ideas.push('Despair');
  for (const symbol of ideas) leaveToGm(slicer, referee, symbol);
}

/** Returns whether it went on one of the listed effects, as does `spendDespair`. */
function spendTriumph(slicer: Slicer, referee: Referee): boolean {
  const { state, sheet } = slicer;
  const question = {
    actor: sheet.id,
    topic: 'triumph',
    label: 'A Triumph! What does it bring?',
    help: 'It works whether or not the check did.',
  };
  const spend = referee.choose(question, [
    ...(state.points > 0 ? [{ id: 'point', label: 'Remove an Intrusion Point' }] : []),
    { id: 'reveal', label: 'Reveal something hidden' },
    OWN_IDEA,
  ]);
  if (spend === 'point') addPoints(slicer, referee, -1, 'Triumph');
  if (spend === 'reveal') reveal(slicer, referee);
  return spend !== OWN_IDEA.id;
}

/** Shows one file or device on a known terminal, or else one terminal. */
function reveal(slicer: Slicer, referee: Referee): void {
  const { nodes } = slicer.scenario;
  const { known } = slicer.now;
  const [knownNodes, knownAssets] = [new IdLookup(known.nodes), new IdLookup(known.assets)];
  const assets = nodes
    .filter(({ id }) => knownNodes.has(id))
    .flatMap(assetsOf)
    .filter(({ id }) => !knownAssets.has(id));
  const terminals = assets.length > 0 ? [] : nodes.filter(({ id }) => !knownNodes.has(id));
  tell(slicer, referee, EVENTS.revealed(discover(known, terminals.slice(0, 1), assets.slice(0, 1))));
}

function spendDespair(slicer: Slicer, referee: Referee): boolean {
  const { scenario, sheet, now } = slicer;
  const question = {
    actor: GM,
    topic: 'despair',
    label: `${sheet.name} rolls a Despair. What does it bring?`,
    help: 'It works whether or not the check failed.',
  };
  const spend = referee.choose(question, [
    { id: 'point', label: 'Add an Intrusion Point' },
    ...(isLocated(now) ? [] : [{ id: 'trace', label: `${scenario.vi.name} gets a step closer` }]),
    OWN_IDEA,
  ]);
  if (spend === 'point') addPoints(slicer, referee, 1, 'Despair');
  if (spend === 'trace') {
    tell(slicer, referee, EVENTS.despairTraces(sheet, scenario.vi.name));
    advanceTrace(slicer, referee);
  }
  return spend !== OWN_IDEA.id;
}

function leaveToGm(slicer: Slicer, referee: Referee, symbol: string): void {
  tell(slicer, referee, EVENTS.leftToGm(slicer.sheet, symbol));
  const question = {
    actor: GM,
    topic: 'own-idea',
    label: `${slicer.sheet.name}'s ${symbol} goes to something else. What comes of it?`,
    help: 'Everyone reads what you type. If it changes a number or a door, use your tools afterward.',
    usual: 'nothing',
  };
  const outcome = referee.choose(question, [
    { id: 'typed', label: 'Type what happens…', asks: 'What happens?' },
    { id: 'aloud', label: 'I will say it aloud' },
    { id: 'nothing', label: 'Nothing' },
  ]);
  if (outcome === 'aloud') tell(slicer, referee, EVENTS.toldAloud());
  if (outcome === 'nothing') tell(slicer, referee, EVENTS.cameToNothing());
}
