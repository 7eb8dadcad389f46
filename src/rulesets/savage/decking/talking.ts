import type { Rule } from '../../../kit/action.js';
import { bad, events, good } from '../../../model/events.js';
import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import { skillAttempt } from '../attempt.js';
import { rollWithBennies } from '../bennies.js';
import type { Runner } from '../runner.js';
import { succeeded } from '../trait.js';
import { GROUPS, ONE_ACTION, runnerAction } from '../turns.js';
import { askGm, said } from './asking.js';
import { whyJackedIn } from './decker.js';
import { effectsOn, strengthOn } from './effects.js';
import { announce } from './events.js';
import { rollOrAsk } from './gm-roll.js';
import { isOut, recordOf } from './scene.js';
import { putOut } from './target-harm.js';
import type { Target } from './targets.js';

// What Empathy and Speak Language are for.

const EVENTS = events({
  asked: ({ name }: Named, foe: Named, words: string) => `${name} talks to ${foe.name}: “${words}”`,
  unmoved: ({ name }: Named) => bad(`${name} is unmoved.`),
  hesitates: ({ name }: Named) => good(`${name} will hold its fire for a turn.`),
});

const TALK: Rule = {
  id: 'talk',
  label: 'Talk to',
  help: "Persuasion, opposed by the foe's Spirit. Your Empathy adds 1 or 2, and a language's slang 1. If you win, the GM says how far it goes along with you. The odds are for your own roll.",
};

/** 0, 1, or 2 for a raise. It helps only its caster. */
function empathyWith(runner: Runner, { id }: Target): number {
  const own = effectsOn(runner, id, 'empathy').filter(({ caster }) => caster === runner.sheet.id);
  return Math.max(0, ...own.map(({ raised }) => (raised ? 2 : 1)));
}

/** 0, 1, or 2 with the slang. Where the scene names no language, the program gives whichever is needed. */
function fluencyWith(runner: Runner, { language = '' }: Target): number {
  return strengthOn(runner, runner.sheet.id, 'speak-language', language);
}

export const talk = runnerAction({
  ...TALK,
  group: GROUPS.programs,
  targets: ({ scenario }: Runner) => scenario.targets,
  applies: (runner, foe) => !foe.ally && !isOut(runner, foe) && empathyWith(runner, foe) + fluencyWith(runner, foe) > 0,
  closed: (runner, foe) =>
    whyJackedIn(runner) ??
    (foe.language && fluencyWith(runner, foe) === 0 ? `${foe.name} speaks only ${foe.language}.` : undefined),
  cost: ONE_ACTION,
  roll(runner, foe) {
    const modifiers = [
      { label: 'Empathy', value: empathyWith(runner, foe) },
      { label: 'Slang', value: Number(fluencyWith(runner, foe) > 1) },
    ];
    return skillAttempt(runner, TALK, { skill: 'persuasion', on: foe.name, modifiers });
  },
  perform(runner, { referee, target: foe, attempt, words }): void {
    const plea = said(words, 'Stand down.');
    announce(referee, EVENTS.asked(runner.sheet, foe, plea));
    const result = rollWithBennies(runner, referee, attempt);
    if (!succeeded(result) || standsFirm(runner, referee, foe, result.total)) announce(referee, EVENTS.unmoved(foe));
    else winOver(runner, referee, foe, plea);
  },
  describe: () => ({ takes: 'Persuasion', asks: 'What do you say?' }),
});

function standsFirm(runner: Runner, referee: Referee, foe: Target, against: number): boolean {
  const help = 'Spirit, which has to match the Persuasion total.';
  return rollOrAsk(runner, referee, foe, { trait: 'spirit', label: 'Stand firm', help, against }) === 'success';
}

const HOLDS_FIRE = { id: 'holds-fire', label: 'It holds its fire for a turn' };
const STANDS_DOWN = { id: 'stands-down', label: 'It leaves the fight' };

function winOver(runner: Runner, referee: Referee, foe: Target, plea: string): void {
  const label = `${runner.sheet.name} sways ${foe.name}: “${plea}” What does it do?`;
  const outcome = askGm(referee, label, [HOLDS_FIRE, STANDS_DOWN], HOLDS_FIRE.id);
  if (outcome === STANDS_DOWN) putOut(runner, referee, foe, 'has stood down');
  if (outcome !== HOLDS_FIRE) return;
  recordOf(runner, foe).holdsFire = true;
  announce(referee, EVENTS.hesitates(foe));
}
