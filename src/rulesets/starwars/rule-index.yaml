F1:
  rule: A slicer works from a terminal
  played:
    protocol.test.ts: Decrypt comes first, and opens the entry terminal and the map of the network
    review.test.ts: refuses a slicer without a terminal
F2:
  rule: A terminal's level is its difficulty
  played:
    terminals.test.ts:
      - the %s is sliced against %s, controls %s, and bridges up to level %i
      - a held terminal commands lower ones, at their own difficulty, and no higher one
F3:
  rule: Level 1
  played:
    terminals.test.ts:
      - the %s is sliced against %s, controls %s, and bridges up to level %i
      - a bridge reaches twice its starting level and no more
F4:
  rule: Level 2
  played:
    terminals.test.ts:
      - the %s is sliced against %s, controls %s, and bridges up to level %i
      - a held terminal commands lower ones, at their own difficulty, and no higher one
    protocol.test.ts: using a device takes a Seizure
    review.test.ts: a device with %o belongs on a terminal of level %i or more
F5:
  rule: Level 3
  played:
    terminals.test.ts: the %s is sliced against %s, controls %s, and bridges up to level %i
    review.test.ts: a device with %o belongs on a terminal of level %i or more
F6:
  rule: Level 4
  played:
    terminals.test.ts: the %s is sliced against %s, controls %s, and bridges up to level %i
    alerts.test.ts: "of level %i, to be seized from the %s: %s"
    review.test.ts: a device with %o belongs on a terminal of level %i or more
F7:
  rule: Level 5
  played:
    terminals.test.ts:
      - the %s is sliced against %s, controls %s, and bridges up to level %i
      - only level 5 commands its equals
    alerts.test.ts: "of level %i, to be seized from the %s: %s"
    review.test.ts: a device with %o belongs on a terminal of level %i or more
F8:
  rule: Level 5's direct uplink
  played:
    terminals.test.ts: level 5 needs a direct uplink, unless the terminal says otherwise
F9:
  rule: Bridging between linked terminals
  played:
    terminals.test.ts:
      - all terminals are linked, whatever the map draws
      - it gives the higher terminal's files and devices
F10:
  rule: A bridge's reach
  played:
    terminals.test.ts: a bridge reaches twice its starting level and no more
F11:
  rule: The example of reach
  played:
    terminals.test.ts: "the author's example: level 1 to 2 is one point, 2 to 4 is two more, and three in all"
F12:
  rule: The check for a bridge
  played:
    terminals.test.ts: it is rolled at the destination's level, upgraded by the points from before the roll
F13:
  rule: What Intrusion Points upgrade
  played:
    terminals.test.ts: each upgrades the difficulty once, with no cap
    alerts.test.ts: rolls two Ability dice, upgraded by the points, against the slicer's ranks in Computers
F14:
  rule: A bridge's Intrusion Points
  played:
    terminals.test.ts:
      - "the author's example: level 1 to 2 is one point, 2 to 4 is two more, and three in all"
      - bridging down neither adds nor removes points
F15:
  rule: The example of points
  played:
    terminals.test.ts: "the author's example: level 1 to 2 is one point, 2 to 4 is two more, and three in all"
F16:
  rule: Points from failure and threat
  played:
    terminals.test.ts: "come from failure and threat: %s"
F17:
  rule: Points bring alerts and physical measures
  played:
    alerts.test.ts:
      - is White, Grey, Blue and Black at 1 to 4 points, and goes no higher
      - shows the crew each level's measures once reached, and they stay in force
    heist.test.ts: sets off a beat, so that blast doors close in the crew's way
F18:
  rule: White Alert
  played:
    alerts.test.ts: locates the terminal with three passed checks, and does no harm
F19:
  rule: Grey Alert
  played:
    alerts.test.ts:
      - adds one Setback to slicing, as the higher alerts do
      - brings guards five rounds later, and the GM says whether they catch the slicer
F20:
  rule: Blue Alert
  played:
    alerts.test.ts:
      - deals 2 strain with each passed check, before and after locating
      - isolates a located terminal, which bridges no further but keeps what it holds
F21:
  rule: Black Alert and its pursuit
  played:
    alerts.test.ts:
      - deals wounds in place of strain
      - alone pursues, and only a located slicer
      - "has the VI roll as the slicer leaves, and asks the GM if it passes: \"%s\""
    heist.test.ts: of pursuit fills a clock, which goes on against the crew after the slicer has left
    campaign.test.ts: a Black Alert's pursuit is remembered until the GM ends it
F22:
  rule: Owners' defenses differ in quality
  played:
    alerts.test.ts:
      - stops at the network's own ceiling
      - gives way to a rival slicer, who rolls their own pool
F23:
  rule: Ident Spoofing
  played:
    spoofing.test.ts:
      - it lasts through the slicer's next turn, and then the points are back
      - it lowers the alert and the VI's upgrades
F24:
  rule: A spoof's further successes
  played:
    spoofing.test.ts: each net success hides one point
F25:
  rule: A spoof's further rounds
  played:
    spoofing.test.ts:
      - each 2 advantage buy a round, and an odd one is left to spend
      - "it asks before it spends advantage: %s more rounds leave %i of 5"
F26:
  rule: Each step of the protocol takes a check
  played:
    protocol.test.ts: "\"%s\" does nothing without a successful check"
F27:
  rule: Skipping and combining steps
  played:
    protocol.test.ts:
      - steps that the job does not need are skipped, and disconnecting takes no check
      - each tick lowers the odds of success and raises those of Intrusion, and unticking restores them
F28:
  rule: Search
  played:
    protocol.test.ts: only a Search shows a hidden file or terminal
F29:
  rule: Seizure
  played:
    protocol.test.ts: using a device takes a Seizure
    terminals.test.ts: it gives the higher terminal's files and devices
    alerts.test.ts: is seized at the network's top level, and loses two turns
F30:
  rule: Decrypt
  played:
    protocol.test.ts:
      - Decrypt comes first, and opens the entry terminal and the map of the network
      - an encrypted %s needs its own Decrypt
F31:
  rule: Acquisition
  played:
    protocol.test.ts: Acquisition copies a file, which can then be read and is still there
F32:
  rule: Recording
  played:
    protocol.test.ts: Recording writes data in %s
F33:
  rule: Erasure
  played:
    protocol.test.ts: Erasure wipes a file for good
F34:
  rule: Any actions in one check
  played:
    protocol.test.ts:
      - a file can be taken in the same check as %s
      - the first Decrypt can be combined with a bridge, which starts from that terminal
    alerts.test.ts: can be seized in the same check as the bridge that gives control of it
F35:
  rule: The three prices of an extra action
  played:
    protocol.test.ts: "under `combining: %s`, three actions at level 3 are %s"
F36:
  rule: The fiction picks the price
  played:
    protocol.test.ts: the GM may pick each extra action's penalty, for this check only
F37:
  rule: The example of combining
  played:
    protocol.test.ts: "the author's example: Erasure is PPP, with Recording PPPP, and with Acquisition too RPPP"
F38:
  rule: Any order, with Decrypt first or combined
  played:
    protocol.test.ts:
      - all succeed in one round, and a file is copied before it is wiped whatever the order of ticking
      - an encrypted file can be taken in the same check as its Decrypt
      - the first Decrypt can be combined with a bridge, which starts from that terminal
