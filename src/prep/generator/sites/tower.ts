import type { Site } from './site.js';

export const tower: Site = {
  id: 'tower',
  label: 'Corporate office',
  grade: 3,
  names: ['Ashgrove Holdings', 'Tessellate Group', 'Orrery Mutual', 'Kane-Ibarra', 'Pinnacle Trust'],
  watcher: 'Security Analyst',
  fronts: [
    { name: 'Lobby', description: 'A waterfall, and a very polite turnstile.', device: ['Turnstiles', 'door'] },
    {
      name: 'Parking Levels',
      description: 'Contractors run it, on the cheap.',
      file: ['Space List', "{boss}'s car has not left in nine days."],
      device: ['Ramp Camera', 'camera'],
    },
  ],
  halls: [
    {
      name: 'Mail Room',
      description: 'Everything is opened, for safety.',
      file: ['Intercepted Letter', 'They know that you talked to the auditor. Do not come in on Monday.'],
    },
    {
      name: 'Personnel',
      description: 'It knows who is leaving before they do.',
      file: ['Layoff Plan', 'Four hundred names, to be told by the door failing to open.'],
    },
    { name: 'Facilities', description: 'Heat, light and thirty lifts.', device: ['Express Lift', 'elevator'] },
    {
      name: 'Security Desk',
      description: 'Guards check in here every quarter hour.',
      device: ['Guard Radios', 'comms'],
    },
  ],
  vaults: [
    {
      name: 'Boardroom',
      description: 'Its minutes are written before it meets.',
      file: [
        'Sealed Minutes',
        'The board was told that the dam would fail. {boss} moved that insurance was cheaper than repair. Carried.',
      ],
      job: {
        intent: 'steal',
        text: 'Get the minutes',
        hook: '{site} says that nobody could have known. {friend} lost a whole street, and thinks that somebody did.',
      },
    },
    {
      name: 'Legal',
      description: 'Contracts that outlive the people who sign them.',
      file: ['Service Contract', '{friend} is bound for forty more years. Ideas had while asleep are included.'],
      job: {
        intent: 'forge',
        text: 'End the contract',
        hook: '{friend} wants to leave {site}, which does not allow it. The crew can move the body, if you free the name.',
      },
    },
    {
      name: 'Executive Floor',
      description: 'It has its own air, and its own way out.',
      device: ['Roof Door', 'door'],
      job: {
        intent: 'work',
        text: 'Open the way to the roof',
        hook: 'The crew is on the ninetieth floor of {site}, with guards on the stairs and a ride on the way.',
      },
    },
  ],
  premises: {
    outside: ['Plaza', 'A sculpture that cost more than your street, and your van behind it.'],
    barred: ['Lift Bank', 'Thirty doors, and soft music.'],
    watched: ['Car Ramp', 'The valet has left his booth open.'],
    hub: ['Open-Plan Floor', 'Four hundred desks, and one lamp on.'],
    closet: ['Riser Shaft', 'Ninety floors of cable, and a long way down.'],
    inner: ['Landing Pad', 'Wind, and a flyer with a case chained inside it.'],
    keeper: 'the junior partner',
    haul: {
      task: "Tear the courier's case loose",
      hook: 'The only paper copy is on the roof, waiting to be flown out.',
      text: 'Paper, with real signatures.',
    },
    clock: ['The flyer leaves', '{boss} steps out of the lift with a pilot and a security detail.'],
    twist: ['The cleaners', 'A line of floor polishers turns the corner, with a supervisor behind.'],
  },
};
