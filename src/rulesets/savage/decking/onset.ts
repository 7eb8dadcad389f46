import { compact, uniq } from 'es-toolkit';
import type { Option } from '../../../model/vocabulary.js';
import { titledOptions } from '../../../model/words.js';
import type { Effect } from '../state.js';
import { readObject } from './asking.js';
import { durationFor, pick } from './decker.js';
import { ROUNDS_A_MINUTE } from './effect-words.js';
import { announce, EVENTS } from './events.js';
import { frighten } from './fear.js';
import { GIFTS } from './gifts.js';
import { sicken } from './malware.js';
import { wipe } from './mind-wipe.js';
import { PROGRAMS } from './programs.js';
import { mainTrait, nameOf, recordOf, targetOf } from './scene.js';
import type { Source } from './source.js';
import type { Target } from './targets.js';

// How a program takes hold, once it has got through and has not been resisted.

export function begin(source: Source, unresisted: Effect): void {
  const { game, referee, chooser, program, hostile } = source;
  const effect = { ...unresisted, detail: detailOf(source, unresisted), until: lastRound(source, unresisted) };
  const target = targetOf(game, effect.on);
  if (target && program === 'fear') {
    frighten(game, referee, target, effect);
    return;
  }
  announce(referee, EVENTS.began(game, effect));
  const isInstant = program === 'object-reading' || (program === 'sound' && !hostile);
  if (!isInstant) game.state.effects.push(effect);
  if (!target) return;
  if (program === 'malware') sicken(game, referee, target);
  if (program === 'mind-wipe' && effect.until === undefined) wipe(game, referee, target, effect);
  if (program === 'object-reading' && chooser) readObject(chooser, referee, target, effect.raised);
  if (program === 'sound' && effect.raised) startle(source, target);
}

function startle({ game, referee }: Source, target: Target): void {
  recordOf(game, target).shaken = true;
  announce(referee, EVENTS.shaken(target, 0));
}

function lastRound(
  { game: { state }, caster, program, modifiers, hostile }: Source,
  { on }: Effect,
): number | undefined {
  const { lasts, aim } = PROGRAMS[program];
  // The victim's next turn is in this round if it has yet to act.
  const nextTurn = state.round + Number(!state.order.includes(on, 1));
  if (program === 'confusion' || program === 'fear') return nextTurn;
  if (program === 'sound') return nextTurn + Number(modifiers.includes('mobile'));
  if (program === 'mind-wipe') return modifiers.includes('fast') ? undefined : state.round + ROUNDS_A_MINUTE - 1;
  if (lasts === undefined || (aim === 'either' && hostile)) return undefined;
  return state.round + durationFor(caster, lasts) - 1;
}

/** What the caster chooses about it. */
function detailOf(source: Source, effect: Effect): string | undefined {
  const { game, referee, chooser, program, words } = source;
  const [question, options = []] = choiceFor(source, effect) ?? [];
  if (!question) return words;
  if (!chooser || options.length === 0) return options[0]?.id;
  return pick(chooser, referee, `${question} ${nameOf(game, effect.on)}?`, PROGRAMS[program].gives[0], options);
}

/** The first option is the usual one. */
function choiceFor(source: Source, { on, raised }: Effect): [question: string, options: readonly Option[]] | undefined {
  switch (source.program) {
    case 'boost-lower-trait':
      return ['Which Trait changes for', titledOptions(traitsOf(source, on))];
    case 'confusion':
      return raised ? undefined : ['What does Confusion make', titledOptions(['distracted', 'vulnerable'])];
    case 'deflection':
      return raised ? undefined : ['Which attacks are deflected from', titledOptions(['ranged', 'melee'])];
    case 'speak-language': {
      const languages = uniq(compact(source.game.scenario.targets.map(({ language }) => language)));
      return ['Which language goes to', languages.map((language) => ({ id: language, label: language }))];
    }
    case 'warriors-gift':
      return ['Which Combat Edge goes to', GIFTS.map(({ id, label }) => ({ id, label }))];
    default:
      return undefined;
  }
}

const USUAL_TRAITS = ['shooting', 'fighting', 'notice', 'vigor', 'spirit', 'smarts', 'agility', 'strength'];

/** A teammate's sheet is their own affair, so they get the usual list. */
function traitsOf({ game, chooser }: Source, id: string): string[] {
  const target = targetOf(game, id);
  if (target) return uniq([mainTrait(target), ...Object.keys(target.traits), ...USUAL_TRAITS]);
  return uniq(['hacking', ...(id === chooser?.sheet.id ? Object.keys(chooser.sheet.skills) : []), ...USUAL_TRAITS]);
}
