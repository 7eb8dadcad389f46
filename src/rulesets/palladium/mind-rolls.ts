import { type Modifier, modifierTotal, plainRoll, type Roll, sumText } from '../../dice/roll.js';
import type { Check } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import { byId } from '../../model/vocabulary.js';
import { modifiedDie } from './combat-rolls.js';

export const GHOST_KEY_HELP =
  "I.Q. + Interface + 1D10 against the victim's I.Q. + M.E. + 1D10, and you have to win by their Cool. You get one try a day, and they are most likely unaware of it.";

export const GHOST_KEY_CHECK: Check<
  { readonly hacker: readonly Modifier[]; readonly victim: readonly Modifier[]; readonly cool: number },
  'cracked' | 'resisted',
  Record<'hacker' | 'victim', Lazy<RollRequest>>
> = {
  outcomes: [
    { id: 'cracked', label: 'Cracked', tone: 'good' },
    { id: 'resisted', label: 'Resisted', tone: 'bad' },
  ],
  roll({ hacker, victim, cool }, referee, requests) {
    const mine = referee.roll(requests.hacker, modifiedDie(10, hacker, 'Total'));
    const theirs = referee.roll(requests.victim, modifiedDie(10, victim, 'Total'));
    return mine - theirs >= cool ? 'cracked' : 'resisted';
  },
  outcome: (result) => result,
};

export function resistanceOf({ iq, me }: { readonly iq: number; readonly me: number }): Modifier[] {
  return [
    { label: 'I.Q.', value: iq },
    { label: 'M.E.', value: me },
  ];
}

const TAMPER_OUTCOMES = [
  { id: 'fumble', label: 'Brain damage', tone: 'bad' },
  { id: 'failure', label: 'Failure', tone: 'bad' },
  { id: 'success', label: 'Success', tone: 'good' },
] as const;

type Tampered = (typeof TAMPER_OUTCOMES)[number]['id'];

export const TAMPER_CHECK: Check<
  { readonly modifiers: readonly Modifier[]; readonly difficulty: number },
  Tampered,
  Lazy<RollRequest>
> = {
  outcomes: TAMPER_OUTCOMES,
  roll: ({ modifiers, difficulty }, referee, request) => referee.roll(request, tamperRoll(modifiers, difficulty)),
  outcome: (result) => result,
};

function tamperRoll(modifiers: readonly Modifier[], difficulty: number): Roll<Tampered> {
  const read = (face: number): Tampered => {
    if (face === 1) return 'fumble';
    return face + modifierTotal(modifiers) >= difficulty ? 'success' : 'failure';
  };
  return plainRoll({
    count: 1,
    sides: 10,
    modifiers,
    read,
    explain(face) {
      const { label, tone } = byId(TAMPER_OUTCOMES, read(face));
      return { sum: `${sumText([face], modifiers)} against ${difficulty}`, verdict: label, tone };
    },
  });
}
