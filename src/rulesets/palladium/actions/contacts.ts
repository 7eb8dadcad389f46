import { uniqBy } from 'es-toolkit';
import { hackerActions } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { slug } from '../../../model/words.js';
import { EVENTS, withWords } from '../events.js';
import { askForFavor, giveBonus } from '../favors.js';
import type { Contact, Node } from '../network.js';
import { nodeAt, whyAbsent } from '../places.js';
import type { Game } from '../state.js';
import { ONE_ACTION } from '../turns.js';
import { GROUPS } from './groups.js';
import { learnAddresses } from './moving.js';

const hackerAction = hackerActions<Game>();

export const meet = hackerAction({
  id: 'meet',
  label: 'Talk to',
  help: 'Another cyberjacker may have a tip, a program or an address for you. From the next run on, you can call them from anywhere.',
  group: GROUPS.here,
  cost: ONE_ACTION,
  targets: (hacker) => nodeAt(hacker)?.contacts ?? [],
  applies: ({ now }, { id }) => !now.known.contacts.includes(id),
  closed: (hacker) => whyAbsent(hacker, nodeAt(hacker) as Node),
  perform(hacker, { referee, target: contact }): void {
    const { sheet, now } = hacker;
    const { id, name, tip, reveals, program } = contact;
    now.known.contacts.push(id);
    tell(hacker, referee, EVENTS.met(sheet, contact));
    if (tip) giveBonus(hacker, referee, contact, { value: tip, to: 'Hacking' });
    learnAddresses(hacker, referee, name, reveals);
    if (program) tell(hacker, referee, EVENTS.gaveProgram(contact, program));
    if (isUnwritten(contact)) askForFavor(hacker, referee, contact, `${sheet.name} talks to ${name}.`);
  },
});

function isUnwritten({ text, tip, reveals, program }: Contact): boolean {
  return !text && !tip && !program && reveals.length === 0;
}

export const call = hackerAction({
  id: 'call',
  label: 'Call',
  help: 'Asks one of your contacts for help, once in a run. The GM says what comes of it.',
  group: GROUPS.contacts,
  cost: ONE_ACTION,
  targets: ({ sheet }) => uniqBy(sheet.contacts, slug).map((name) => ({ id: slug(name), name })),
  applies: ({ now }, { id }) => !now.called.includes(id),
  perform(hacker, { referee, target: contact, words = '' }): void {
    const { sheet, now } = hacker;
    const text = withWords(`${sheet.name} calls ${contact.name}`, words);
    now.called.push(contact.id);
    referee.tell({ text }, [sheet.id]);
    askForFavor(hacker, referee, contact, text);
  },
  describe: () => ({ takes: 'once a run', asks: 'What do you ask for?' }),
});
