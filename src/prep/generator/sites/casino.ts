import type { Site } from './site.js';

export const casino: Site = {
  id: 'casino',
  label: 'Casino',
  grade: 2,
  names: ['The Gilded Eel', "Fortune's Wheel", 'The Zenith Rooms', "Madame Oro's", 'The Last Chance'],
  watcher: 'Pit Boss',
  fronts: [
    {
      name: 'Guest Services',
      description: 'Rooms, shows and free drinks.',
      file: ['Comp List', 'A judge has stayed free for eleven months, and has never once lost.'],
      device: ['Foyer Camera', 'camera'],
    },
    { name: 'Kitchens', description: 'Suppliers come and go at all hours.', device: ['Service Door', 'door'] },
  ],
  halls: [
    {
      name: 'Gaming Floor',
      description: 'Nine hundred machines, and no clocks.',
      device: ['Slot Machines', 'machine'],
    },
    {
      name: 'Surveillance',
      description: 'It watches the dealers more than the guests.',
      file: ['Watch List', '{friend} is to be let in, allowed to win a little, and kept until {boss} arrives.'],
    },
    {
      name: 'Hotel Tower',
      description: 'The top three floors are not on the buttons.',
      device: ['Private Lift', 'elevator'],
    },
    { name: 'Stage Door', description: 'Lights, smoke and a trapdoor.', device: ['House Speakers', 'comms'] },
  ],
  vaults: [
    {
      name: 'Private Salon',
      description: 'What is said at this table is recorded.',
      file: [
        'Blackmail Reel',
        'Two ministers and an admiral, wagering things that are not theirs. {boss} has indexed it by price.',
      ],
      job: {
        intent: 'steal',
        text: 'Get the recordings',
        hook: 'Half the city does what {site} asks. {friend} wants to know why, and then to be asked nicely.',
      },
    },
    {
      name: 'Markers Office',
      description: 'Debts, and what was pledged for them.',
      file: ['House Markers', '{friend} owes 80,000. The security is listed as both eyes.'],
      job: {
        intent: 'forge',
        text: 'Mark the debt as paid',
        hook: '{friend} had a system. {site} collects at midnight.',
      },
    },
    {
      name: 'Counting Room',
      description: "The night's takings, behind a door as thick as a bed.",
      device: ['Vault Door', 'door'],
      job: {
        intent: 'work',
        text: 'Open the vault',
        hook: 'It is fight night at {site}, the vault is full, and the crew is in the corridor dressed as waiters.',
      },
    },
  ],
  premises: {
    outside: ['Taxi Rank', 'Your driver has turned down four fares.'],
    barred: ['Scullery', 'Steam, shouting, and spare jackets.'],
    watched: ['Grand Foyer', 'Gold leaf, and a cloakroom with one attendant.'],
    hub: ['Card Room', 'Nobody here has looked up since Tuesday.'],
    closet: ["Dealers' Lounge", 'Behind the mirror is more cable than a mirror needs.'],
    inner: ['Cash Vault', 'It smells like a new book.'],
    keeper: 'the floor manager',
    haul: {
      task: 'Haul out the cash cart',
      hook: 'It is fight night, so the vault is full as well.',
      text: 'One wheel squeaks. It is the sweetest sound that you ever heard.',
    },
    clock: ['The final bell', 'The fight is over, and {boss} comes down with eight guards to count the take.'],
    twist: ['A jackpot', 'Bells, confetti, and every guard on the floor turns round.'],
  },
};
