import { sumBy, uniqBy } from 'es-toolkit';
import type { Referee } from '../../model/referee.js';
import type { Effect } from '../../model/view-parts.js';
import { type Audience, GM } from '../../model/vocabulary.js';
import { counted, slug } from '../../model/words.js';
import { EVENTS } from './events.js';
import type { Fighter } from './fighter.js';
import { personOf } from './health.js';
import type { Condition } from './state.js';

// What the points of the Black ICE called Program are spent on.

export type Inflicted = NonNullable<Condition['inflicted']>[number];

interface Stock extends Inflicted {
  /** What it does in a run. The rest are for the physical world. */
  readonly effect?: string;
  /** It can be taken again, a level at a time. */
  readonly repeats?: boolean;
}

export const STOCK: readonly Stock[] = [
  { name: 'Phobia (Machines)', points: 15, effect: '−2 to every skill' },
  { name: 'Neurological Disorder', points: 15, effect: '−0.5 to initiative' },
  { name: 'Low Pain Threshold', points: 10, effect: 'twice the shock' },
  { name: 'Paranoia', points: 10 },
  { name: 'Compulsive Behavior', points: 5 },
  { name: 'Reduced Will', points: 5, repeats: true },
  { name: 'Reduced Perception', points: 5, repeats: true },
];

const LATER = { id: 'later', label: 'Choose after the run' };

export function inflict({ condition }: Fighter, disadvantage: Inflicted): void {
  condition.disadvantages -= disadvantage.points;
  condition.inflicted = [...(condition.inflicted ?? []), disadvantage];
}

function affordable(victim: Fighter): Stock[] {
  const { disadvantages: unspent, inflicted = [] } = victim.condition;
  const had = [...personOf(victim).disadvantages, ...inflicted.map(({ name }) => name)].map(slug);
  return STOCK.filter(({ name, points, repeats }) => points <= unspent && (repeats || !had.includes(slug(name))));
}

/** The GM picks one after another, and each takes hold at once. */
export function chooseDisadvantages(referee: Referee, victim: Fighter, audience: Audience): void {
  for (let stock = affordable(victim); stock.length > 0; stock = affordable(victim)) {
    const question = {
      actor: GM,
      topic: 'disadvantage',
      usual: LATER.id,
      label: `Program has ${counted(victim.condition.disadvantages, 'point')} to spend on ${victim.name}. What does it inflict?`,
      help: 'It takes hold at once, and lasts until you cure it. After the run, you can also name one of your own.',
    };
    const options = stock.map(({ name, points, effect }) => ({
      id: slug(name),
      label: `${name}, ${points} points${effect ? `: ${effect}` : ''}`,
    }));
    const choice = referee.choose(question, [...options, LATER]);
    const chosen = stock.find(({ name }) => slug(name) === choice);
    if (!chosen) return;
    inflict(victim, { name: chosen.name, points: chosen.points });
    referee.tell(EVENTS.inflicted(victim, chosen.name), audience);
  }
}

export function inflictedEffects({ inflicted = [] }: Condition): Effect[] {
  return uniqBy(inflicted, ({ name }) => name).map(({ name, penalty }) => {
    const levels = inflicted.filter((other) => other.name === name);
    const effect = penalty
      ? `−${sumBy(levels, (level) => level.penalty ?? 0)} to every skill`
      : STOCK.find((stock) => slug(stock.name) === slug(name))?.effect;
    return {
      label: name,
      value: counted(
        sumBy(levels, ({ points }) => points),
        'point',
      ),
      tone: 'bad',
      help: `Inflicted by Program, until the GM cures it. ${effect ? `In a run: ${effect}.` : 'It changes no roll in a run.'}`,
    };
  });
}
