import { groupBy, sumBy } from 'es-toolkit';
import { characterOf } from '../../kit/character.js';
import type { Aftermath, Harm } from '../../kit/rule-set.js';
import { byId } from '../../model/vocabulary.js';
import { counted, listed, percent } from '../../model/words.js';
import { ACCESS_WORDS } from './access.js';
import { auditRisk } from './audit.js';
import { wornPrograms } from './fighter.js';
import { isLocated } from './fights.js';
import type { Condition, Game, Runner } from './state.js';
import { rank } from './system.js';

export function aftermath(game: Game): Aftermath {
  const { hackers } = game.state;
  const located = hackers.some((now) => isLocated(now) || now.secretlyTracedBy.length > 0);
  return {
    noticed: located || hackers.some(({ noticedBy }) => noticedBy.length > 0),
    located,
    harms: hackers.flatMap(({ id }) => harmsTo(characterOf(game, id))),
  };
}

function harmsTo(runner: Runner): Harm[] {
  const { id: hacker, condition } = runner.now;
  const deck = deckHarm(runner);
  return [
    ...(condition.injury + condition.wipes.length + condition.disadvantages > 0 ? [{ hacker }] : []),
    ...(deck ? [{ hacker, gear: `deck ${deck}` }] : []),
    ...(wornPrograms(runner.sheet, condition).length > 0 ? [{ hacker, gear: 'software damaged' }] : []),
  ];
}

function deckHarm({ sheet, now: { condition } }: Runner): 'destroyed' | 'crashed' | 'damaged' | undefined {
  if (condition.burntDeck) return 'destroyed';
  if (condition.lostIq === 0) return undefined;
  return condition.lostIq < sheet.deck.iq ? 'damaged' : 'crashed';
}

function deckNotes(runner: Runner): string[] {
  const { sheet, now } = runner;
  const harm = deckHarm(runner);
  if (!harm) return [];
  const fates = {
    destroyed: 'is destroyed, and has to be replaced',
    crashed: 'has crashed, and has to be repaired',
    damaged: `was down ${now.condition.lostIq} IQ, which comes back by the next run`,
  };
  return [`${sheet.name}'s deck ${fates[harm]}.`];
}

export function epilogue(game: Game, hacker: string): string[] {
  const runner = characterOf(game, hacker);
  const { scenario, sheet, now } = runner;
  const named = (id: string): string => byId(scenario.nodes, id).name;
  return [
    ...now.secretlyTracedBy.map(
      (id) => `What looked like a near miss on ${named(id)} was a trace: the authorities know where ${sheet.name} was.`,
    ),
    ...(isLocated(now) ? [`${sheet.name} was traced, and the authorities were called.`] : []),
    ...now.noticedBy.map((id) => `${named(id)} has a record of ${sheet.name}'s intrusion.`),
    ...accounts(runner),
    ...scars(runner),
    ...deckNotes(runner),
  ];
}

function accounts({ scenario, sheet, now }: Runner): string[] {
  return now.accounts
    .filter(({ access }) => rank(access) >= rank('limited'))
    .map(({ system, access }) => {
      const { name, complexity, secret } = byId(scenario.nodes, system);
      const risk = percent(auditRisk(complexity, access));
      return `${sheet.name} keeps ${ACCESS_WORDS[access]} on ${name}${secret ? '' : `, at a ${risk} risk in each audit`}.`;
    });
}

function scars({ sheet, now: { condition } }: Runner): string[] {
  const { injury, wipes, disadvantages } = condition;
  return [
    ...(injury > 0 ? [`${sheet.name} is down ${injury} HP.`] : []),
    ...(wipes.length > 0 ? [`${sheet.name} is down ${wipeTotal(wipes)}.`] : []),
    ...(disadvantages > 0 ? [`The GM has ${disadvantages} points of mental disadvantages to give ${sheet.name}.`] : []),
    ...wornPrograms(sheet, condition).map(({ name }) => `${sheet.name}'s ${name} needs a new copy.`),
  ];
}

/** Such as `3 IQ and DX: 2 for now and 1 for good`. */
function wipeTotal(wipes: Condition['wipes']): string {
  const pointsOf = (some: Condition['wipes']): number => sumBy(some, ({ points }) => points);
  const spans = Object.entries(groupBy(wipes, ({ lasts }) => spanOf(lasts)));
  const shares = spans.map(([span, some]) => `${pointsOf(some)} ${span}`);
  return `${pointsOf(wipes)} IQ and DX${spans.length > 1 ? `: ${listed(shares)}` : ` ${spans[0]?.[0]}`}`;
}

function spanOf(lasts: string | number): string {
  if (typeof lasts === 'number') return `for ${counted(lasts, 'month')}`;
  return lasts === 'permanent' ? 'for good' : 'for now';
}
