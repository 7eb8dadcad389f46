import type { CampaignHacker, DowntimeTask } from '../../kit/campaign-rules.js';
import { numberIn, report } from '../../kit/downtime-tasks.js';
import type { FormField, Values } from '../../model/form.js';
import { checked } from '../../model/problems.js';
import { titled, titledOptions } from '../../model/words.js';
import { FULL_MONITOR, LEVELS } from './damage.js';
import { FRAME_OPERATIONS, KINDS, programSchema, sizeOf } from './programs.js';
import { memoryText, PERSONA, type Sheet } from './sheet.js';
import { freshIcon } from './start.js';
import type { Game } from './state.js';

// Changes to a deck between runs. The review of a sheet holds each to the deck's limits.

interface LoadoutChange extends Pick<DowntimeTask<CampaignHacker<Game>>, 'id' | 'label' | 'help'> {
  fields(sheet: Sheet): FormField[] | undefined;
  changed(sheet: Sheet, values: Values): Sheet;
}

function loadoutTask({ fields, changed, ...words }: LoadoutChange): DowntimeTask<CampaignHacker<Game>, Sheet> {
  return {
    ...words,
    fields: ({ sheet, now }) => (Math.max(now.stun, now.physical) < FULL_MONITOR ? fields(sheet) : undefined),
    quote(before, values) {
      const sheet = changed(before, values);
      const ratings = PERSONA.reduce((sum, attribute) => sum + sheet.deck[attribute], 0);
      return {
        sheet,
        facts: [
          { label: 'Memory used', value: memoryText(sheet) },
          { label: 'Persona ratings', value: `${ratings} of ${3 * sheet.deck.mpcp}` },
        ],
      };
    },
    perform(hacker, values, referee) {
      const sheet = Object.assign(hacker.sheet, changed(hacker.sheet, values));
      hacker.now.icon = freshIcon(sheet.programs);
      report(hacker, referee, `${sheet.name} changes the deck's loadout, and uses ${memoryText(sheet)}.`);
    },
  };
}

const programs = loadoutTask({
  id: 'programs',
  label: 'Load and unload programs',
  help: 'What is loaded has to fit in active memory.',
  fields: (sheet) =>
    sheet.programs.length > 0
      ? sheet.programs.map((program) => ({
          id: `program ${program.id}`,
          label: `${program.name} ${program.rating}, ${sizeOf(program)} Mp`,
          options: titledOptions(program.loaded ? ['loaded', 'stored', 'deleted'] : ['stored', 'loaded', 'deleted']),
        }))
      : undefined,
  changed: (sheet, values) => ({
    ...sheet,
    programs: sheet.programs.flatMap((program) => {
      const place = values[`program ${program.id}`];
      return place === 'deleted' ? [] : [{ ...program, loaded: place === 'loaded' }];
    }),
  }),
});

const addProgram = loadoutTask({
  id: 'add-program',
  label: 'Add a program',
  help: 'For one that they have bought or written in your game. It replaces any program of the same name.',
  fields: ({ deck }) => [
    { id: 'kind', label: 'Kind', options: titledOptions(KINDS) },
    { id: 'rating', label: 'Rating', hint: String(deck.mpcp) },
    { id: 'level', label: "An Attack's level", options: titledOptions(LEVELS) },
    { id: 'operation', label: "A Frame's operation", options: titledOptions(FRAME_OPERATIONS) },
    { id: 'name', label: 'Name', hint: 'optional' },
    { id: 'place', label: 'It is', options: titledOptions(['loaded', 'stored']) },
  ],
  changed(sheet, { rating = String(sheet.deck.mpcp), place, ...design }) {
    const program = checked(programSchema, { ...design, rating, loaded: place === 'loaded' }, 'The program');
    return { ...sheet, programs: [...sheet.programs.filter(({ id }) => id !== program.id), program] };
  },
});

const persona = loadoutTask({
  id: 'persona',
  label: 'Change the persona',
  help: 'No rating can pass the MPCP, nor can all four together pass three times it.',
  fields: ({ deck }) => PERSONA.map((id) => ({ id, label: titled(id), hint: String(deck[id]) })),
  changed(sheet, values) {
    const ratings = PERSONA.map((id) => [id, numberIn(values[id] ?? String(sheet.deck[id]), titled(id), 1, 30)]);
    return { ...sheet, deck: { ...sheet.deck, ...Object.fromEntries(ratings) } };
  },
});

export const LOADOUT = [programs, addProgram, persona];
