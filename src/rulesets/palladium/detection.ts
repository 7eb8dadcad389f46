import type { Rule } from '../../kit/action.js';
import type { Check } from '../../model/checks.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import { SKILL_CHECK, type SkillTerms } from './skill-roll.js';

export const PROWL: Rule = {
  id: 'prowl',
  label: 'Prowl',
  help: "The stealth program's percentage, less the color. With no stealth program it fails without a roll.",
};

export const VALIDATE: Rule = {
  id: 'validate',
  label: 'Fake credentials',
  help: 'The system has seen you, and asks who you are. Computer Hacking with decryption, less the color. On a failure it moves to eliminate you.',
};

/** Someone with no stealth program has no prowl. */
export const DETECTION_CHECK: Check<
  { readonly prowl: SkillTerms | undefined; readonly credentials: SkillTerms },
  'unseen' | 'validated' | 'exposed',
  Record<'prowl' | 'credentials', Lazy<RollRequest>>
> = {
  outcomes: [
    { id: 'unseen', label: 'Unseen', tone: 'good' },
    { id: 'validated', label: 'Validated', tone: 'good' },
    { id: 'exposed', label: 'Exposed', tone: 'bad' },
  ],
  roll({ prowl, credentials }, referee, requests) {
    if (prowl && SKILL_CHECK.roll(prowl, referee, requests.prowl)) return 'unseen';
    return SKILL_CHECK.roll(credentials, referee, requests.credentials) ? 'validated' : 'exposed';
  },
  outcome: (result) => result,
};
