import type { Premises, Site, Vault, WrittenSite } from './site.js';

// What a site has where its file says nothing.

const ENTRANCES: WrittenSite['entrances'] = [
  {
    name: 'Trade Entrance',
    description: 'It lets in anything that comes with a delivery note.',
    device: { name: 'Trade Door', kind: 'door' },
    files: [],
  },
  {
    name: 'Public Terminal',
    description: 'Opening hours, and a form that goes nowhere.',
    device: { name: 'Porch Camera', kind: 'camera' },
    files: [
      { name: 'Callers List', text: '{friend} has asked for {boss} nine times, and been out-waited nine times.' },
      { name: 'Welcome Message', text: 'Visitors are reminded that there is no such place as {vault}.' },
    ],
  },
];

const ROOMS: WrittenSite['rooms'] = [
  {
    name: 'Message Queue',
    description: 'Nothing has ever been deleted.',
    files: [
      { name: 'Unread Warning', text: '{opponent} has listed six ways into {vault}. {boss} has not opened the list.' },
      { name: 'Wrong Recipient', text: 'Meant for {boss}: it is done, and {friend} suspects nothing.' },
    ],
  },
  {
    name: 'Plant Controls',
    description: 'Heat, air, and a knocking sound.',
    device: { name: 'Main Boiler', kind: 'machine' },
    files: [],
  },
  {
    name: 'Pay Office',
    description: 'Prompt with deductions.',
    files: [
      { name: 'Expense Claims', text: '{boss} has claimed for the same funeral three times.' },
      { name: 'Old Payslip', text: '{client} used to work here, and did not mention it.' },
    ],
  },
  {
    name: 'Switchboard',
    description: 'It listens in, to improve the service.',
    device: { name: 'House Phones', kind: 'comms' },
    files: [],
  },
];

const FILE_VAULTS: readonly Vault[] = [
  {
    name: 'Deep Archive',
    description: 'Where things are put to be forgotten.',
    jobs: [
      {
        do: 'steal',
        target: 'Buried Report',
        text: 'It was nobody’s fault, says page one. The other ninety pages say that it was {boss}.',
        hook: '{site} held an inquiry into itself, and {friend} took the blame.',
      },
    ],
  },
  {
    name: 'Private Accounts',
    description: 'The figures that add up.',
    jobs: [
      {
        do: 'forge',
        target: 'Debt Register',
        text: '{friend} owes a little more after every payment.',
        goal: 'Clear the debt',
        hook: '{site} has bought up everything that {friend} owes, and wants it by morning.',
      },
    ],
  },
];

const DOOR_VAULT: Vault = {
  name: 'Lock Controls',
  description: 'One door has a machine all to itself.',
  jobs: [{ do: 'open', target: 'Steel Door', hook: '{friend} is on the wrong side of a steel door at {site}.' }],
};

const PREMISES: Premises = {
  outside: { name: 'Across the Way', text: 'You have been parked here for slightly too long.' },
  barred: { name: 'Goods Passage', text: 'Crates, and a clipboard that anybody could carry.' },
  watched: { name: 'Front Steps', text: 'Well lit, for your safety.' },
  hub: { name: 'Inner Hall', text: 'Every door looks like the right one.' },
  closet: { name: 'Cable Closet', text: 'Mops in front, and blinking lights behind.' },
  inner: { name: 'Locked Store', text: 'Bare walls, and one box.' },
  keeper: 'the caretaker',
  haul: {
    task: 'Carry out the strongbox',
    hook: 'There is a strongbox too, and it would be rude to leave it.',
    text: 'Something inside slides from end to end.',
  },
  clock: { name: 'The day shift', text: 'The lights come on, and {boss} is standing by the switch.' },
  surprise: { name: 'An inspection', text: 'Somebody with a flashlight is trying every handle.' },
};

export const COMMON_SITE = { entrances: ENTRANCES, rooms: ROOMS, vaults: [...FILE_VAULTS, DOOR_VAULT] };

export function hasFile({ jobs }: Vault): boolean {
  return jobs.some((job) => job.do !== 'open');
}

export function hasDoor({ jobs }: Vault): boolean {
  return jobs.some((job) => job.do === 'open');
}

/** Adds only what the largest network, or a heist, could not be built without. */
export function completed(id: string, written: WrittenSite): Site {
  const { site: label, grade, names, opponents, entrances, rooms, vaults, premises } = written;
  const lacking = ENTRANCES.filter(({ device }) => entrances.every((own) => own.device.kind !== device.kind));
  const enough = [...vaults, ...FILE_VAULTS.slice(vaults.filter(hasFile).length)];
  return {
    id,
    label,
    grade,
    names: names.length > 0 ? names : [label.replace(/^(the )?/i, 'The ')],
    opponents: opponents.length > 0 ? opponents : ['Warden', 'Supervisor', 'Chief'],
    entrances: [...entrances, ...lacking],
    rooms: [...rooms, ...ROOMS.slice(rooms.length)],
    vaults: enough.length > FILE_VAULTS.length && enough.some(hasDoor) ? enough : [...enough, DOOR_VAULT],
    ownVaults: vaults,
    premises: { ...PREMISES, ...premises },
  };
}
