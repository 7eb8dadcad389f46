import type { Site } from './site.js';

export const lab: Site = {
  id: 'lab',
  label: 'Laboratory',
  grade: 2,
  names: ['Halcyon Research', 'The Vesey Institute', 'Greenglass Labs', 'Outpost Tern', 'Meridian Applied Science'],
  watcher: 'Lab Steward',
  fronts: [
    {
      name: 'Visitor Center',
      description: 'A slide show about a better tomorrow.',
      file: ['Press Release', '{site} has never tested on anything that could be said to mind.'],
      device: ['Atrium Camera', 'camera'],
    },
    { name: 'Goods Inward', description: 'Suppliers book their deliveries here.', device: ['Freight Door', 'door'] },
  ],
  halls: [
    {
      name: 'Air Handling',
      description: 'Keeps what is inside from getting out.',
      device: ['Extractor Fans', 'machine'],
    },
    {
      name: 'Staff Mail',
      description: 'Mostly quarrels about the freezer.',
      file: ['Unsent Resignation', 'I will not sign off another batch. Tell {boss} that I have kept copies.'],
    },
    { name: 'Clean Room', description: 'Nobody enters without being logged.', device: ['Inner Airlock', 'door'] },
    {
      name: 'Compute Cluster',
      description: 'Always busy, and never asked with what.',
      file: ['Job Queue', 'Half of the cluster is modeling wind over the lower city.'],
    },
  ],
  vaults: [
    {
      name: 'Research Archive',
      description: 'Ten years of work, with no copy off the site.',
      file: ['Formula', 'The cure was finished six years ago. A note from {boss} says that the treatment earns more.'],
      job: {
        intent: 'steal',
        text: 'Get the formula',
        hook: '{site} has a cure that it does not sell. {friend} has a factory, and needs only the recipe.',
      },
    },
    {
      name: 'Quality Control',
      description: 'Nothing ships until this says so.',
      file: [
        'Batch Certificate',
        'Batch 88 is cleared for release. The three failed tests are attached, marked as typing errors.',
      ],
      job: {
        intent: 'forge',
        text: 'Fail the batch',
        hook: 'A bad batch leaves {site} tonight. {friend} tried the proper channels, and is now in hiding.',
      },
    },
    {
      name: 'Containment',
      description: 'The subjects have numbers, and some have given themselves names.',
      device: ['Holding Pens', 'door'],
      job: {
        intent: 'work',
        text: 'Open the pens',
        hook: 'Somebody inside {site} has been tapping out a message on the pipes. {friend} has decoded it, and it says please.',
      },
    },
  ],
  premises: {
    outside: ['Perimeter Road', 'Clipped lawns, and no birds.'],
    barred: ['Freight Hall', 'Drums, each with a different warning.'],
    watched: ['Atrium', 'A glass stair, and a tree that is not real.'],
    hub: ['Gowning Room', 'In a hood and mask, anybody could be anybody.'],
    closet: ['Service Crawlway', 'Pipes in six colors, and one gray cable.'],
    inner: ['Pen Row', 'Something in the last pen stands up politely.'],
    keeper: 'the late technician',
    haul: {
      task: 'Wrench open the last pen',
      hook: 'The living proof is in the pens, and wants to leave.',
      text: 'It takes your hand, and it knows the way out.',
    },
    clock: ['Nightly purge', 'The doors seal for the purge, and a calm voice starts to count.'],
    twist: ['A spill', 'Amber lights turn in the ceiling, and people in suits come running.'],
  },
};
