import { InputError } from '../../dice/input-error.js';
import { picked } from '../../kit/amendments.js';
import type { CampaignHacker, DowntimeTask } from '../../kit/campaign-rules.js';
import { report } from '../../kit/downtime-tasks.js';
import type { FormField } from '../../model/form.js';
import { type Program, sizeOf } from './programs.js';
import { MOST_PROGRAMS, MOST_SHELVED } from './sheet.js';
import { type Game, loadedAtFirst } from './state.js';
import { type Holdings, isShelved, storageFact, withProgram, withShelved } from './storage.js';

export function isAwake({ now: { ailment } }: CampaignHacker<Game>): boolean {
  return !ailment || ailment.kind === 'dazed';
}

export function install({ sheet, now }: CampaignHacker<Game>, { programs, shelf }: Holdings): void {
  sheet.programs = programs;
  sheet.shelf = shelf.slice(0, MOST_SHELVED);
  now.loaded = loadedAtFirst(sheet);
}

function programField(hacker: CampaignHacker<Game>, programs: readonly Program[]): FormField[] | undefined {
  const options = programs.map((program) => ({ id: program.id, label: `${program.name}, Size ${sizeOf(program)}` }));
  return isAwake(hacker) ? [{ id: 'program', label: 'Program', options }] : undefined;
}

const shelve: DowntimeTask<CampaignHacker<Game>> = {
  id: 'shelve',
  label: 'Take a program off the deck',
  help: 'It frees its storage, and stays on your shelf at home.',
  fields: (hacker) => programField(hacker, hacker.sheet.programs),
  perform(hacker, values, referee) {
    const { sheet } = hacker;
    if (sheet.shelf.length >= MOST_SHELVED)
      throw new InputError(`The shelf holds only ${MOST_SHELVED} programs. Delete one from the sheet first.`);
    const program = picked(sheet.programs, values.program);
    install(hacker, withShelved(sheet, program));
    report(hacker, referee, `${sheet.name} takes ${program.name} off the deck.`);
  },
};

const carry: DowntimeTask<CampaignHacker<Game>> = {
  id: 'carry',
  label: 'Put a program on the deck',
  help: 'From your shelf, if the deck has storage for it.',
  fields: (hacker) => programField(hacker, hacker.sheet.shelf),
  perform(hacker, values, referee) {
    const { sheet } = hacker;
    const program = picked(sheet.shelf, values.program);
    const holdings = withProgram(sheet, program);
    if (isShelved(holdings, program)) {
      const used = sheet.programs.length < MOST_PROGRAMS ? `${storageFact(sheet).value} storage` : 'all its places';
      throw new InputError(
        `There is no room for ${program.name}, since the deck uses ${used}. Take a program off first.`,
      );
    }
    install(hacker, holdings);
    report(hacker, referee, `${sheet.name} puts ${program.name} on the deck.`);
  },
};

export const LOADOUT = [shelve, carry];
