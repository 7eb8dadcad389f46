import type { Passage } from '../sites/site.js';

export const PASSWORD_FILES: readonly Passage[] = [
  { name: 'Sticky Note', text: 'The password for {vault}, and under it: do not write this down.' },
  { name: 'Help Ticket', text: '{boss} has forgotten the password for {vault} again. The reply spells it out.' },
  { name: 'Holiday Cover', text: 'Water the fern, feed the fish, and here is how to get into {vault}.' },
  { name: 'Starter Pack', text: 'Welcome to the family! Your password for {vault} is the same as everyone’s.' },
  { name: 'Security Lecture', text: '{opponent} shows what a strong password looks like. It is the one for {vault}.' },
  { name: 'Birthday List', text: 'One date is ringed, and belongs to a dog. It opens {vault}.' },
];

/** `{beyond}` is where the shortcut leads. */
export const SHORTCUT_FILES: readonly Passage[] = [
  { name: 'Wiring Plan', text: 'A cable runs from here to {beyond}. It is marked temporary, and is nine years old.' },
  { name: "Installer's Note", text: 'Left myself a line to {beyond}, to save the stairs. Will remove when paid.' },
  { name: 'Game Server', text: 'The night shift has run its own line to {beyond}. {opponent} holds the high score.' },
];
