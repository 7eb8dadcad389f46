import type { Site } from './site.js';

export const warehouse: Site = {
  id: 'warehouse',
  label: 'Warehouse',
  grade: 1,
  names: ['Longhaul Depot 6', 'Pier Nineteen', 'Castellan Freight', 'The Bonded Stores', 'Farside Cargo'],
  watcher: 'Yard Master',
  fronts: [
    { name: 'Gatehouse', description: 'It reads plates, and lifts a barrier.', device: ['Main Gate', 'door'] },
    {
      name: "Drivers' Portal",
      description: 'Any hauler can check a slot here.',
      file: ['Slot Board', 'Bay twelve is booked every night, by a firm that closed last year.'],
      device: ['Yard Camera', 'camera'],
    },
  ],
  halls: [
    { name: 'Crane Control', description: 'Forty tons, on a joystick.', device: ['Gantry Crane', 'machine'] },
    {
      name: 'Guard Hut',
      description: 'A kettle, and nine screens.',
      file: ['Patrol Notes', 'Do not go near the blue container. Do not report the knocking. Ask {boss}.'],
    },
    { name: 'Sorting Floor', description: 'Belts and scanners, day and night.', device: ['Picker Drones', 'drone'] },
    { name: 'Cold Store', description: 'It has its own power, and its own locks.', device: ['Freezer Door', 'door'] },
  ],
  vaults: [
    {
      name: 'Customs Desk',
      description: 'What the cargo is, and what it is called.',
      file: [
        'True Manifest',
        'The farm machinery is six hundred rifles. The buyer is the relief agency run by {boss}.',
      ],
      job: {
        intent: 'steal',
        text: 'Get the true manifest',
        hook: 'Something is moving through {site} that makes inspectors rich. {friend} wants it in writing.',
      },
    },
    {
      name: 'Routing',
      description: 'Every crate goes where this tells it.',
      file: ['Shipping Order', 'Container 4471, medical stores, to be held until the price doubles.'],
      job: {
        intent: 'forge',
        text: 'Send the container to the crew',
        hook: 'Why rob {site}, when it delivers? {friend} has an empty lot, and a container in mind.',
      },
    },
    {
      name: 'Secure Cage',
      description: 'For goods that are worth more than the building.',
      device: ['Cage Door', 'door'],
      job: {
        intent: 'work',
        text: 'Open the cage',
        hook: 'The crew is inside {site} with a truck and ten minutes. All that is left is the cage.',
      },
    },
  ],
  premises: {
    outside: ['Access Road', 'Your truck is one of thirty, and the only one that is awake.'],
    barred: ['Weighbridge', 'Floodlit, and painted with arrows.'],
    watched: ['Trailer Park', 'Long shadows, and a hut with its door open.'],
    hub: ['Main Aisle', 'Racks to the roof, and a forklift that knows the way.'],
    closet: ['Switch Loft', 'Up a ladder, among the pigeons.'],
    inner: ['Bonded Cage', 'Small crates, with large seals.'],
    keeper: 'the foreman',
    haul: {
      task: 'Drag out the sealed crate',
      hook: 'One crate in the cage will pay for the whole night.',
      text: 'It is heavier than its label, and slightly warm.',
    },
    clock: ['Shift change', 'Two hundred loaders come through the gate, and {boss} is counting them.'],
    twist: ['The dog is out', 'A chain drags across the concrete, with nothing holding the other end.'],
  },
};
