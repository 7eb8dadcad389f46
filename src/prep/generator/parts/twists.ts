import type { Role } from '../layout.js';
import type { Passage } from '../sites/site.js';
import type { Errand } from './complications.js';

/** What nobody was told. Reading its clue adds its lead to the objectives. `{there}` is the lead's node. */
export interface Twist {
  readonly name: string;
  readonly clue: Passage & { readonly at: Role };
  readonly lead: Errand & {
    readonly at: Role;
    /** It is another way to do the job. Otherwise it is optional, so that a clue never makes the job harder to win. */
    readonly instead?: boolean;
    readonly sells?: boolean;
  };
  /** For the GM. */
  readonly note: string;
}

export const TWISTS: readonly Twist[] = [
  {
    name: 'Sold out',
    clue: {
      at: 'side',
      name: 'Tip-off Receipt',
      text: '{client} was paid this morning, for news of a break-in. The terms are in the Informer Contract, in {there}.',
    },
    lead: {
      at: 'prize',
      name: 'Informer Contract',
      text: 'One hacker, to be delivered by {client}. There is a bonus if you are still warm.',
      intent: 'steal',
      goal: 'Get proof that {client} sold you',
    },
    note: '{client} means to collect from both sides, and folds if shown the contract.',
  },
  {
    name: 'An inside friend',
    clue: {
      at: 'prize',
      name: 'Thank-you Note',
      text: '{boss} thanks {friend} for playing the victim so well. The rest is in the Private Letters, in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Private Letters',
      text: '{friend} and {boss} have been planning this for a year. You are called the help.',
      intent: 'steal',
      goal: 'Learn what {friend} is up to',
    },
    note: '{friend} is in it with {boss}, for the insurance.',
  },
  {
    name: 'A file on you',
    clue: {
      at: 'side',
      name: 'Watch Notice',
      text: '{opponent} has been following your career. It is all in the Intruder Dossier, in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Intruder Dossier',
      text: '{opponent} has your habits, your address, and a flattering estimate of your age.',
      intent: 'forge',
      goal: 'Spoil the file on you',
    },
    note: 'Unless the dossier is changed, {opponent} calls at the hacker’s home within the week.',
  },
  {
    name: 'A second buyer',
    clue: {
      at: 'prize',
      name: 'Note to the Intruder',
      text: 'Good evening. Whatever {client} is paying, I pay more for the Contact Book, in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Contact Book',
      text: 'Everyone who takes calls from {boss}, and what each is afraid of.',
      intent: 'steal',
      goal: 'Get the book for the stranger',
      sells: true,
    },
    note: 'The stranger pays promptly, and {client} hears of it.',
  },
  {
    name: 'A cry for help',
    clue: {
      at: 'side',
      name: 'Hidden Message',
      text: 'This is {opponent}. I have to fight you, but I cannot leave while the Staff Bond stands. It is in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Staff Bond',
      text: '{opponent} belongs to the firm for nineteen more years.',
      intent: 'forge',
      goal: 'Set {opponent} free',
    },
    note: 'If the bond is changed, {opponent} fights on for show, and owes the hacker a favor.',
  },
  {
    name: 'Next on the list',
    clue: {
      at: 'prize',
      name: 'Progress Report',
      text: '{friend} was only the first. The others are in the List of Names, in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'List of Names',
      text: 'Thirty names, picked by {boss}. You had breakfast with the ninth.',
      intent: 'steal',
      goal: 'Find out who is next',
    },
    note: 'The ninth name is somebody whom the hacker loves. Ask the player who.',
  },
  {
    name: 'The fall guy',
    clue: {
      at: 'side',
      name: 'Draft Statement',
      text: '{boss} has already written up tonight’s break-in, and blamed a cleaner. See the Charge Sheet, in {there}.',
    },
    lead: {
      at: 'prize',
      name: 'Charge Sheet',
      text: 'A cleaner with three children. {boss} has spelled the name two ways.',
      intent: 'forge',
      goal: 'Clear the cleaner',
    },
    note: 'Unless the sheet is changed, the cleaner gets ten years, and the children find out why.',
  },
  {
    name: 'Running away',
    clue: {
      at: 'prize',
      name: 'Travel Booking',
      text: '{boss} leaves at dawn, one way. The money is going too, as the Bearer Codes in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Bearer Codes',
      text: 'Everything that {boss} has skimmed, payable to whoever is holding it.',
      intent: 'steal',
      goal: 'Take the getaway money',
      sells: true,
    },
    note: '{boss} cannot report the loss, and so will come in person.',
  },
  {
    name: 'Somebody else is here',
    clue: {
      at: 'side',
      name: 'Fresh Footprints',
      text: 'Another hacker was in {side} minutes ago, and has hidden a Rival Stash in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Rival Stash',
      text: 'A month of quiet thieving from {boss}, neatly packed.',
      intent: 'steal',
      goal: 'Rob the other thief',
      sells: true,
    },
    note: 'The other hacker is watching, and will want it back, or a partnership.',
  },
  {
    name: 'A dead hand',
    clue: {
      at: 'prize',
      name: 'Timer Notice',
      text: 'If {vault} is touched, the Reprisal Order goes out at dawn. It is kept in {there}.',
    },
    lead: {
      at: 'side',
      name: 'Reprisal Order',
      text: 'Two men and a van, to call on {friend}.',
      intent: 'forge',
      goal: 'Call off the reprisal',
    },
    note: 'Unless the order is changed, {friend} needs a rescue next session.',
  },
  {
    name: 'A test',
    clue: {
      at: 'prize',
      name: 'Marking Scheme',
      text: '{client} and {boss} are grading you for a bigger job. Your Score Card is in {there}.',
    },
    lead: {
      at: 'side',
      name: 'Score Card',
      text: '{client} gives you seven out of ten so far, and calls it generous.',
      intent: 'forge',
      goal: 'Improve your marks',
    },
    note: 'The trouble is real, but it is also an audition. Changing the card is how to pass.',
  },
  {
    name: 'Still alive',
    clue: {
      at: 'side',
      name: 'Standing Payment',
      text: '{boss} pays board for somebody whom {client} buried years ago. The Forwarding Address is in {there}.',
    },
    lead: {
      at: 'prize',
      name: 'Forwarding Address',
      text: 'A room by the sea, locked from outside. The lodger still asks after {client}.',
      intent: 'steal',
      goal: 'Find the address',
    },
    note: '{client} does not know, and will give anything for the address.',
  },
  {
    name: 'Leverage',
    clue: {
      at: 'side',
      name: 'Blackmail Demand',
      text: '{boss} will do anything to keep the Old Photographs quiet, your job included. They are in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Old Photographs',
      text: '{boss}, younger, holding one end of a rolled carpet.',
      intent: 'steal',
      goal: 'Get a hold over {boss}',
      instead: true,
    },
    note: 'With the photographs, one call has {boss} do the job for the hacker.',
  },
  {
    name: 'By the book',
    clue: {
      at: 'side',
      name: 'Staff Handbook',
      text: 'Staff obey the Work Order in {there} without question. It could tell them to do your job.',
    },
    lead: {
      at: 'loot',
      name: 'Work Order',
      text: 'Signed in advance by {boss}, who hates to be disturbed.',
      intent: 'forge',
      goal: 'Have the staff do it',
      instead: true,
    },
    note: 'If the order is changed, the staff do the job themselves, and ask for a signature.',
  },
  {
    name: 'The master key',
    clue: {
      at: 'side',
      name: "Locksmith's Bill",
      text: 'For one Master Key, which overrules {vault}. Delivered to {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Master Key',
      text: 'With this, {vault} takes you for {boss}.',
      intent: 'steal',
      goal: 'Take the master key',
      instead: true,
    },
    note: 'The key does the job from outside, once. Then the locks are changed.',
  },
  {
    name: 'A price',
    clue: {
      at: 'side',
      name: 'Pawn Ticket',
      text: '{opponent} is deep in debt, and would do your job for whoever holds the Gambling Slips, in {there}.',
    },
    lead: {
      at: 'loot',
      name: 'Gambling Slips',
      text: '{opponent} has backed the same slow horse for six years.',
      intent: 'steal',
      goal: 'Buy {opponent}',
      instead: true,
    },
    note: 'With the slips, {opponent} does the job after the shift, and hates the hacker for good.',
  },
];
