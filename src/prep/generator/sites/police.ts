import type { Site } from './site.js';

export const police: Site = {
  id: 'police',
  label: 'Police post',
  grade: 2,
  names: ['Precinct Nine', 'Dockside Watch House', 'Checkpoint Amber', 'The Tollgate Garrison', 'Sector Four Patrol'],
  watcher: 'Duty Officer',
  fronts: [
    {
      name: 'Front Desk',
      description: 'Complaints go in here, and nothing comes out.',
      file: ['Lost Property', 'One arm, chrome, left. Unclaimed since spring. It still twitches.'],
      device: ['Lobby Camera', 'camera'],
    },
    {
      name: 'Motor Pool',
      description: 'The patrol cars report in over an open channel.',
      device: ['Yard Gate', 'door'],
    },
  ],
  halls: [
    { name: 'Dispatch', description: 'Every patrol, as a dot on a map.', device: ['Patrol Radios', 'comms'] },
    {
      name: 'Squad Room',
      description: 'Reports, overtime and a betting pool.',
      file: ['Duty Roster', 'Only two officers are on between three and four in the morning, and one of them sleeps.'],
    },
    { name: 'Armory', description: 'It counts rounds out, and seldom in.', device: ['Roof Turret', 'turret'] },
    {
      name: 'Interview Rooms',
      description: 'The recorders fail surprisingly often.',
      file: ['Fault Log', "Room two's recorder has failed fourteen times this year, always with {boss} in the room."],
    },
  ],
  vaults: [
    {
      name: 'Informant Registry',
      description: 'Real names, behind code names.',
      file: [
        'Source List',
        'The source called Wren has reported on {friend} weekly for two years, from the same dinner table.',
      ],
      job: {
        intent: 'steal',
        text: 'Learn who is talking',
        hook: "{site} knows about every job before it happens. {friend} wants the informant's name.",
      },
    },
    {
      name: 'Evidence Store',
      description: 'What is logged here is what happened.',
      file: [
        'Case File',
        'The only thing that ties {friend} to the scene is one print, logged by {boss} two days after the search.',
      ],
      job: {
        intent: 'forge',
        text: 'Spoil the case',
        hook: '{friend} goes before the judge tomorrow, on evidence that {site} made up. Two can play at that.',
      },
    },
    {
      name: 'Cell Block',
      description: 'Twelve doors, and one switch for each.',
      device: ['Cell Door', 'door'],
      job: {
        intent: 'work',
        text: 'Open the cell',
        hook: '{friend} is in a cell at {site}, and will be moved at dawn to somewhere with no visiting hours.',
      },
    },
  ],
  premises: {
    outside: ['Noodle Stand', 'It has the best view of the post, and the worst noodles.'],
    barred: ['Impound Yard', 'You recognize two of the cars.'],
    watched: ['Public Counter', 'A bench, a bell, and a poster of somebody you know.'],
    hub: ['Booking Hall', 'Ink, bleach, and a height chart.'],
    closet: ['Radio Room', 'Every cable in the building passes through it.'],
    inner: ['Holding Cell', 'One bunk, and one witness who would like to leave.'],
    keeper: 'the desk sergeant',
    haul: {
      task: "Break the witness's shackles",
      hook: 'The one witness who can back it up is in the cells, and has to come too.',
      text: '“You took your time,” says the witness.',
    },
    clock: ['Patrols return', 'Six cars pull into the yard, and {boss} is in the first.'],
    twist: ['A busy night', 'A wedding party is brought in, still fighting.'],
  },
};
