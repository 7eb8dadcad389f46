import type { Site } from './site.js';

export const shop: Site = {
  id: 'shop',
  label: 'Shop',
  grade: 0,
  names: ["Halloran's Hardware", 'Third Moon Salvage', 'The Copper Kettle', 'Nix & Daughter', 'Bargain Orbit'],
  watcher: 'The Owner',
  fronts: [
    {
      name: 'Shop Floor',
      description: 'The tills and the price tags share one tired router.',
      device: ['Street Door', 'door'],
    },
    {
      name: 'Loading Dock',
      description: 'A scanner for deliveries, bolted up beside the bins.',
      file: [
        'Delivery Slips',
        'Nine crates signed for, and six on the shelves. The other three go out the back every week.',
      ],
      device: ['Dock Camera', 'camera'],
    },
  ],
  halls: [
    {
      name: 'Stockroom',
      description: 'Shelves that count themselves, and usually get it wrong.',
      device: ['Stock Crawler', 'machine'],
    },
    {
      name: 'Staff Room',
      description: 'A time clock and a notice board.',
      file: ['Shift Rota', '{boss} locks up alone on the last night of the month, and sends everyone home early.'],
    },
    {
      name: 'Loyalty Club',
      description: "Every customer's habits, kept far longer than promised.",
      file: [
        'Customer Profiles',
        'One regular buys bandages, burner comms and cat food, always on the day after a robbery.',
      ],
    },
    {
      name: 'Upstairs Flat',
      description: 'The owner lives over the shop, on the same network.',
      device: ['Stairwell Lock', 'door'],
    },
  ],
  vaults: [
    {
      name: 'Back Office',
      description: 'Where the second set of books is kept.',
      file: [
        'Real Accounts',
        'A third of the takings goes to a courier each week, entered as window cleaning. The shop has no windows.',
      ],
      job: {
        intent: 'steal',
        text: 'Get the real accounts',
        hook: '{site} takes in far more than it sells, and {friend} will pay to know whose money it is.',
      },
    },
    {
      name: 'Credit Book',
      description: 'Who owes what, at a rate that only goes up.',
      file: ['Debt List', '{friend} borrowed 400, has paid back 1,150, and still owes 900.'],
      job: {
        intent: 'forge',
        text: 'Clear the debt',
        hook: '{friend} owes {site} more every month, and {boss} has started sending people round. Make the debt go away.',
      },
    },
    {
      name: 'Strongroom',
      description: 'The one part of the shop that was installed by a professional.',
      device: ['Safe Door', 'door'],
      job: {
        intent: 'work',
        text: 'Open the safe',
        hook: "Something of {friend}'s is in the safe at {site}, and goes on sale in the morning. The crew is waiting in the alley.",
      },
    },
  ],
  premises: {
    outside: ['Alley', 'Bins, a cat, and your van with its lights off.'],
    barred: ['Front Aisles', 'Everything is on offer, and has been for years.'],
    watched: ['Delivery Bay', 'Flattened boxes, and a coat on a nail.'],
    hub: ['Back Corridor', 'One bulb, and somebody asleep under it.'],
    closet: ['Meter Cupboard', 'Forty years of wiring, none of it labeled.'],
    inner: ['Walk-in Safe', 'Shelves of things that people meant to come back for.'],
    keeper: 'the night clerk',
    haul: {
      task: 'Break open the pledge box',
      hook: 'The safe holds what {friend} had to pledge, and that is coming home too.',
      text: 'A ring, a medal and a set of house keys.',
    },
    clock: ['Opening time', '{boss} comes in early, with two nephews.'],
    twist: ['A late customer', 'Somebody is rattling the street door, and will not be told.'],
  },
};
