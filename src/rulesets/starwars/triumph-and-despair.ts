import { tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { GM } from '../../model/vocabulary.js';
import { addPoints, advanceTrace, isLocated } from './alerts.js';
import type { Symbols } from './narrative-dice.js';
import { discover } from './protocol.js';
import { assetsOf } from './scenario.js';
import type { Slicer } from './state.js';

/** It comes last. An unattended run picks it, and then has nothing come of it. */
export const OWN_IDEA = { id: 'other', label: 'Something else, as the GM says' };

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
    advice: state.points > 0 ? 'point' : 'reveal',
  };
  const spend = referee.choose(question, [
    ...(state.points > 0 ? [{ id: 'point', label: 'Remove an Intrusion Point' }] : []),
    { id: 'reveal', label: 'Reveal something hidden' },
    OWN_IDEA,
  ]);
  if (spend === 'point') addPoints(slicer, referee, -1, 'the Triumph');
  if (spend === 'reveal') reveal(slicer, referee);
  return spend !== OWN_IDEA.id;
}

function reveal(slicer: Slicer, referee: Referee): void {
  const { scenario, now } = slicer;
  const known = scenario.nodes.filter(({ id }) => now.known.nodes.includes(id));
  const assets = known
    .flatMap(assetsOf)
    .filter(({ id }) => !now.known.assets.includes(id))
    .slice(0, 1);
  const terminals = scenario.nodes.filter((terminal) => assets.length === 0 && !known.includes(terminal)).slice(0, 1);
  if (!discover(slicer, referee, terminals, assets, 'The Triumph reveals'))
    tell(slicer, referee, 'The Triumph shows that nothing more is hidden.');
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
  if (spend === 'point') addPoints(slicer, referee, 1, 'the Despair');
  if (spend === 'trace') advanceTrace(slicer, referee);
  return spend !== OWN_IDEA.id;
}

function leaveToGm(slicer: Slicer, referee: Referee, symbol: string): void {
  const whose = `${slicer.sheet.name}'s ${symbol}`;
  tell(slicer, referee, `${whose} is left to the GM.`);
  const question = {
    actor: GM,
    topic: 'own-idea',
    label: `${whose} goes to something else. What comes of it?`,
    help: 'Everyone reads what you type. If it changes a number or a door, use your tools afterward.',
    usual: 'nothing',
  };
  const outcome = referee.choose(question, [
    { id: 'typed', label: 'Type what happens…', asks: 'What happens?' },
    { id: 'aloud', label: 'I will say it aloud' },
    { id: 'nothing', label: 'Nothing' },
  ]);
  if (outcome === 'aloud') tell(slicer, referee, 'The GM tells the table what comes of it.');
  if (outcome === 'nothing') tell(slicer, referee, 'Nothing comes of it.');
}
