import { groupBy, sumBy } from 'es-toolkit';
import { withArticle } from '../../dice/article.js';
import { characterOf } from '../../kit/character.js';
import type { Aftermath, Harm } from '../../kit/rule-set.js';
import { nodeById } from '../../model/network.js';
import { gather } from '../../model/quick.js';
import { counted, listed, percent } from '../../model/words.js';
import { auditRisk } from './audit.js';
import { outlookOf } from './coma.js';
import { inflictedEffects } from './disadvantages.js';
import { wornPrograms } from './programs.js';
import type { Condition, Game, Hacker } from './state.js';
import { ACCESS_WORDS, rank } from './system.js';
import { isLocated } from './tracing.js';

export function aftermath(game: Game): Aftermath {
  const { hackers, alerts = [] } = game.state;
  const located = hackers.some((now) => isLocated(now) || now.secretlyTracedBy.length > 0);
  return {
    noticed: located || alerts.length > 0 || hackers.some(({ noticedBy }) => noticedBy.length > 0),
    located,
    harms: gather(hackers, ({ id }) => harmsTo(characterOf(game, id))),
  };
}

/** Whoever is put out unharmed was cut off by the authorities. */
export function fellToTrace(game: Game, id: string): boolean {
  return !characterOf(game, id).now.condition.out;
}

function harmsTo(hacker: Hacker): Harm[] {
  const { id, condition } = hacker.now;
  const { injury, wipes, disadvantages, inflicted = [] } = condition;
  const deck = deckHarm(hacker);
  return [
    ...(injury + wipes.length + disadvantages + inflicted.length > 0 ? [{ hacker: id }] : []),
    ...(deck ? [{ hacker: id, gear: `deck ${deck}` }] : []),
    ...(wornPrograms(hacker.sheet, condition).length > 0 ? [{ hacker: id, gear: 'software damaged' }] : []),
  ];
}

function deckHarm({ sheet, now: { condition } }: Hacker): 'destroyed' | 'crashed' | 'damaged' | undefined {
  if (condition.burntDeck) return 'destroyed';
  if (condition.lostIq === 0) return undefined;
  return condition.lostIq < sheet.deck.iq ? 'damaged' : 'crashed';
}

function deckNotes(hacker: Hacker): string[] {
  const { sheet, now } = hacker;
  const harm = deckHarm(hacker);
  if (!harm) return [];
  const fates = {
    destroyed: 'is destroyed, and has to be replaced',
    crashed: 'has crashed, and has to be repaired',
    damaged: `was down ${now.condition.lostIq} IQ, which comes back by the next run`,
  };
  return [`${sheet.name}'s deck ${fates[harm]}.`];
}

export function epilogue(game: Game, id: string): string[] {
  const hacker = characterOf(game, id);
  const { scenario, sheet, now } = hacker;
  const named = (system: string): string => nodeById(scenario.nodes, system).name;
  return [
    ...now.secretlyTracedBy.map(
      (system) =>
        `What looked like a near miss on ${named(system)} was a trace: the authorities know where ${sheet.name} was.`,
    ),
    ...(isLocated(now) ? [`${sheet.name} was traced, and the authorities were called.`] : []),
    ...now.noticedBy.map((system) => `${named(system)} has a record of ${sheet.name}'s intrusion.`),
    ...accounts(hacker),
    ...scars(hacker),
    ...deckNotes(hacker),
  ];
}

function accounts({ scenario, sheet, now }: Hacker): string[] {
  return now.accounts
    .filter(({ access }) => rank(access) >= rank('limited'))
    .map(({ system, access }) => {
      const { name, complexity, secret } = nodeById(scenario.nodes, system);
      const risk = percent(auditRisk(complexity, access));
      return `${sheet.name} keeps ${ACCESS_WORDS[access]} on ${name}${secret ? '' : `, at ${withArticle(risk)} risk in each audit`}.`;
    });
}

function scars({ sheet, now: { condition } }: Hacker): string[] {
  const { injury, wipes, disadvantages, coma } = condition;
  const inflicted = inflictedEffects(condition).map(({ label }) => label);
  return [
    ...(injury > 0 ? [`${sheet.name} is down ${injury} HP.`] : []),
    ...(wipes.length > 0 ? [`${sheet.name} is down ${wipeTotal(wipes)}.`] : []),
    ...(coma ? [`${sheet.name} is in a coma, ${outlookOf(coma)}.`] : []),
    ...(inflicted.length > 0 ? [`${sheet.name} is left with ${listed(inflicted)}.`] : []),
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
