import type { Group } from '../../../kit/action.js';

export const GROUPS = {
  fight: { label: 'Fight' },
  getIn: { label: 'Get in' },
  here: { label: 'Here' },
  crew: { label: 'The crew' },
  move: { label: 'Go back', folded: true },
  tamper: { label: 'Tamper', folded: true },
  programs: { label: 'Programs', folded: true },
  contacts: { label: 'Contacts', folded: true },
  leave: { label: 'Get out' },
  other: { label: 'Other', folded: true },
  defense: { label: 'Defense' },
} satisfies Record<string, Group>;
