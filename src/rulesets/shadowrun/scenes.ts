/** What a decker sees happen. None tells of the tally, or of IC that they have not sensed. */
export const SCENES = {
  gained: [
    'The access node takes the first lie, and asks for another.',
    'One more ring of the lock lines up.',
    'A forged passcode goes in, and stays in.',
    'The handshake gets a little warmer.',
    'Another layer of chrome peels back.',
  ],
  stalled: [
    'The access node is not buying it.',
    'The passcode comes back, stamped VOID.',
    'The lock spins, and stops where it began.',
  ],
  entered: [
    'The access node irises open.',
    'The grid drops away, and the sculpture closes overhead.',
    'A rush of static, and then a floor.',
    'The last lie holds.',
  ],
  validated: ['A new name appears on the payroll.', 'The host says welcome back.', 'The forgery is now the record.'],
  heldOff: [
    'The command sinks without a ripple.',
    'The subsystem turns its back.',
    'Permission denied, chummer.',
    'The code slides off like rain off chrome.',
  ],
  heldOn: ['The exit is not where it was.', 'The goodbye goes unanswered.', 'The connection sticks like tar.'],
  found: [
    'The noise thins, and leaves something solid.',
    'The search comes back with something in its teeth.',
    'A few icons light up among the thousands.',
  ],
  shutDown: ['The sky goes out in squares.', 'The sculpture drops to wireframe.', 'Every light goes at once.'],
  suspected: ['A shadow falls the wrong way.', 'The sensors twitch.', 'A patch of the scenery is a frame behind.'],
  sensed: ['The sensors bite.', 'A piece of the scenery turns its head.', 'The blur grows edges.'],
  attacked: ['The scenery splits open.', 'It comes in fast and low.', 'Every warning on the deck lights at once.'],
  dodged: ['Hostile code hisses past.', 'It tears through an afterimage.', 'A few pixels to spare.'],
  wide: ['The program bursts on empty grid.', 'It is already somewhere else.', 'Sparks, and nothing under them.'],
  hurt: ['The persona tears along one side.', 'Polygons spray like glass.', 'The deck squeals.'],
  struck: ['Code comes away in strips.', 'A crack of white runs through it.', 'It stutters, and drops frames.'],
  crashed: ['It freezes, and falls as snow.', 'It folds down to one bright dot.', 'It unravels from the edges in.'],
  shocked: ['The datajack burns.', 'A taste of copper, and white light.', 'Back in the meat, every muscle locks.'],
};
