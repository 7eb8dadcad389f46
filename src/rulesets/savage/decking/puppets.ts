import { uniq } from 'es-toolkit';
import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { bad, events, good } from '../../../model/events.js';
import type { Named } from '../../../model/vocabulary.js';
import { skillAttempt } from '../attempt.js';
import { rollWithBennies } from '../bennies.js';
import type { Runner } from '../runner.js';
import type { Effect, Game } from '../state.js';
import { succeeded } from '../trait.js';
import { GROUPS, ONE_ACTION, runnerAction } from '../turns.js';
import { askGm, askWhatIsLearned, said } from './asking.js';
import { whyJackedIn } from './decker.js';
import { effectsOn } from './effects.js';
import { announce } from './events.js';
import { isOut, standingFoes, targetOf } from './scene.js';
import { hasWeapon } from './target-attack.js';
import { putOut } from './target-harm.js';
import type { Target } from './targets.js';

// Orders to a Puppet, and Mind Rider. The foe that it has been told to attack is its effect's `detail`.

const EVENTS = events({
  setOn: ({ name }: Named, puppet: Named, foe: Named) => good(`${name} orders ${puppet.name} to attack ${foe.name}.`),
  calledOff: ({ name }: Named, puppet: Named) => `${name} orders ${puppet.name} to hold its fire.`,
  ordered: ({ name }: Named, puppet: Named, words: string) => `${name} orders ${puppet.name}: “${words}”`,
  obeyed: ({ name }: Named) => good(`${name} obeys.`),
  refused: ({ name }: Named) => bad(`${name} will not do that.`),
  spoke: ({ name }: Named, puppet: Named, words: string) => `${name} speaks through ${puppet.name}: “${words}”`,
  sensedNothing: ({ name }: Named) => bad(`${name} makes out nothing of use.`),
});

interface Puppet extends Named {
  readonly target: Target;
  /** Some casting on it got a raise. */
  readonly obeysAll: boolean;
  readonly isRidden: boolean;
}

function puppetsOf(runner: Runner): Puppet[] {
  const own = runner.state.effects.filter(({ program, caster }) => program === 'puppet' && caster === runner.sheet.id);
  return uniq(own.map(({ on }) => on)).map((id) => {
    const target = targetOf(runner, id) as Target;
    const castings = own.filter(({ on }) => on === id);
    const isRidden = castings.some(({ modifiers }) => modifiers.includes('mind-rider'));
    return { id, name: target.name, target, obeysAll: castings.some(({ raised }) => raised), isRidden };
  });
}

/** Whom a Puppet has been told to attack, while that one stands. */
export function orderedVictim(game: Game, { id }: Named): Target | undefined {
  const order = effectsOn(game, id, 'puppet').find(({ detail }) => detail);
  const victim = order?.detail === undefined ? undefined : targetOf(game, order.detail);
  return victim && !isOut(game, victim) ? victim : undefined;
}

/** The latest order takes the place of any decker's earlier one. */
function setOrder(runner: Runner, { id }: Named, victim?: Named): void {
  const isEnough = ({ caster, raised }: Effect): boolean => caster === runner.sheet.id && raised;
  for (const effect of effectsOn(runner, id, 'puppet')) effect.detail = isEnough(effect) ? victim?.id : undefined;
}

/** Orders are spoken, unless she is in its mind. */
function whyUnheard(runner: Runner, { isRidden }: Puppet): string | undefined {
  return isRidden ? undefined : whyJackedIn(runner);
}

const orderAttack = runnerAction({
  id: 'order-attack',
  label: 'Order',
  help: 'Your Puppet attacks that foe in each of its turns, with its own dice.',
  group: GROUPS.programs,
  targets: (runner: Runner) =>
    puppetsOf(runner)
      .filter(({ target }) => hasWeapon(target))
      .flatMap((puppet) =>
        standingFoes(runner)
          .filter((foe) => foe !== puppet.target && foe !== orderedVictim(runner, puppet))
          .map((foe) => ({ id: `${puppet.id}/${foe.id}`, name: `${puppet.name} to attack ${foe.name}`, puppet, foe })),
      ),
  closed: (runner, { puppet }) =>
    puppet.obeysAll ? whyUnheard(runner, puppet) : `Without a raise, ${puppet.name} obeys only harmless orders.`,
  perform(runner, { referee, target: { puppet, foe } }): void {
    setOrder(runner, puppet, foe);
    announce(referee, EVENTS.setOn(runner.sheet, puppet, foe));
  },
  describe: () => ({ takes: 'free' }),
});

const orderHold = runnerAction({
  id: 'order-hold',
  label: 'Call off',
  help: 'Your Puppet goes back to holding its fire.',
  group: GROUPS.programs,
  targets: puppetsOf,
  applies: (runner, puppet) => orderedVictim(runner, puppet) !== undefined,
  closed: whyUnheard,
  perform(runner, { referee, target: puppet }): void {
    setOrder(runner, puppet);
    announce(referee, EVENTS.calledOff(runner.sheet, puppet));
  },
  describe: () => ({ takes: 'free' }),
});

const OBEYS = { id: 'obeys', label: 'It obeys' };
const LEAVES = { id: 'leaves', label: 'It obeys, which takes it out of the fight' };
const REFUSES = { id: 'refuses', label: 'It refuses, since that is not harmless' };

const order = runnerAction({
  id: 'order',
  label: 'Give an order to',
  help: 'Say what your Puppet is to do. Without a raise, the GM judges whether that is harmless.',
  group: GROUPS.programs,
  targets: puppetsOf,
  closed: whyUnheard,
  perform(runner, { referee, target: puppet, words }): void {
    const { name, obeysAll, target } = puppet;
    const given = said(words, 'Stay there.');
    announce(referee, EVENTS.ordered(runner.sheet, puppet, given));
    const label = `${name} obeys ${obeysAll ? 'any order' : 'harmless orders'}, and is told: “${given}” What comes of it?`;
    const outcome = askGm(referee, label, obeysAll ? [OBEYS, LEAVES] : [OBEYS, LEAVES, REFUSES], OBEYS.id);
    if (outcome === REFUSES) {
      announce(referee, EVENTS.refused(puppet));
      return;
    }
    setOrder(runner, puppet);
    if (outcome === OBEYS) announce(referee, EVENTS.obeyed(puppet));
    if (outcome === LEAVES) putOut(runner, referee, target, 'has obeyed, and left the fight');
  },
  describe: () => ({ takes: 'free', asks: 'What is the order?' }),
});

const speakThrough = runnerAction({
  id: 'speak-through',
  label: 'Speak through',
  help: 'With Mind Rider, your Puppet says your words, wherever it is.',
  group: GROUPS.programs,
  targets: puppetsOf,
  applies: (_, { isRidden }) => isRidden,
  perform(runner, { referee, target: puppet, words }): void {
    const speech = said(words, 'All clear.');
    announce(referee, EVENTS.spoke(runner.sheet, puppet, speech));
    askGm(referee, `${puppet.name} says “${speech}” for ${runner.sheet.name}. What is the reply?`, []);
  },
  describe: () => ({ takes: 'free', asks: 'What does it say?' }),
});

const SENSE_THROUGH: Rule = {
  id: 'sense-through',
  label: 'Sense through',
  help: "With Mind Rider, a Notice roll with your Puppet's senses, wherever it is. The GM says what it shows.",
};

const senseThrough = runnerAction({
  ...SENSE_THROUGH,
  group: GROUPS.programs,
  targets: puppetsOf,
  applies: (_, { isRidden }) => isRidden,
  cost: ONE_ACTION,
  roll: (runner, { name }) => skillAttempt(runner, SENSE_THROUGH, { skill: 'notice', on: name }),
  perform(runner, { referee, target: { name }, attempt }): void {
    const { sheet } = runner;
    const result = rollWithBennies(runner, referee, attempt);
    const label = `${sheet.name} senses through ${name}, with a ${result.grade} on Notice. What is there?`;
    if (succeeded(result)) askWhatIsLearned(runner, referee, label);
    else tell(runner, referee, EVENTS.sensedNothing(sheet));
  },
  describe: () => ({ takes: 'Notice' }),
});

export const PUPPETRY = [orderAttack, orderHold, order, senseThrough, speakThrough];
