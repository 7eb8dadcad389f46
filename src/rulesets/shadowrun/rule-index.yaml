S1:
  rule: No utilities
  played:
    deck.test.ts: no operation on a host needs one
S2:
  rule: Three subsystems
  played:
    operations.test.ts: "%s on %s is a %s action: %s against %i, resisted against %i"
    review.test.ts: a host has three subsystems and a decker three skills, and no others
S3:
  rule: Three skills
  played:
    operations.test.ts: "%s on %s is a %s action: %s against %i, resisted against %i"
S4:
  rule: Each persona rating has its use
  played:
    combat.test.ts:
      - "is a simple action: Decking against Evasion, resisted by Decking and then Bod against its rating"
      - "is a simple action: Evasion against Sensors less Cloak, resisted by Sensors against Evasion less Lock-On"
    getting-in.test.ts: "%s is a complex action: Decking against Access, resisted against Masking"
    sensing.test.ts: "the author's example: 2, 3, 4, 6, 8 against Evasion 3, 5 and 8 gives full view, presence and suspicion"
S5:
  rule: IC and Agents need hardware
  played:
    security.test.ts:
      - takes one of a host's three hardware slots
      - frees its slot by crashing
    agents.test.ts: cannot be started without hardware of its own
S6:
  rule: A simpler Security Tally
  played:
    security.test.ts:
      - gains every success that the host rolls, even when it loses
      - brings scanning IC at 10, attack IC at 20 and 30, and a shutdown with dumpshock at 40
S7:
  rule: IC and Agents are built like deckers
  played:
    security.test.ts: when stock has its skill, persona and a Moderate attack at Security
    combat.test.ts: by IC uses the same three rolls
    agents.test.ts: uses a decker's operations, with its one skill and its own persona
S8:
  rule: Smart Frames are Agents
  played:
    agents.test.ts: that is a Smart Frame is a weak one, with a skill of 2
S9:
  rule: Plain target numbers, new ways in, and decking outside VR
  played:
    operations.test.ts: "%s on %s is a %s action: %s against %i, resisted against %i"
    getting-in.test.ts:
      - Deception gets in, with no credentials, once net successes add up to ten
      - Validation takes twenty, and Deception's count toward them
    wireless.test.ts: reaches a wireless host in range, even in full VR
    realities.test.ts: "%s, trodes %s: a pool of %i, initiative %s, and %s in the physical world"
S10:
  rule: Every Active Icon has the same operations
  played:
    agents.test.ts:
      - uses a decker's operations, with its one skill and its own persona
      - loads and unloads its own programs, within its own memory
      - improvises a one-shot with its skill, for itself
    ic-tactics.test.ts:
      - loads a stored program once it has a lock, and uses it in the same pass
      - improvises an attack when it has none
    security.test.ts: scans until it has two successes, which is being noticed, and then attacks
S11:
  rule: The Hacking Pool helps any roll
  played:
    turns.test.ts:
      - gives one test no more than its own dice
      - can be kept for defense, where it helps Decking and then Bod
      - can be asked about each time
S12:
  rule: Scan is one Sensors roll against each Evasion
  played:
    sensing.test.ts:
      - "the author's example: 2, 3, 4, 6, 8 against Evasion 3, 5 and 8 gives full view, presence and suspicion"
      - is a complex action
S13:
  rule: What one, two and three Scan successes give
  played:
    sensing.test.ts:
      - a suspected icon has no name
      - attacking or analyzing an icon takes two successes
      - a third success shows whom the icon is after
S14:
  rule: Scan successes add up
  played:
    sensing.test.ts: and then one more success is needed on the second, and two on the third
S15:
  rule: The worked Scan
  played:
    sensing.test.ts:
      - "the author's example: 2, 3, 4, 6, 8 against Evasion 3, 5 and 8 gives full view, presence and suspicion"
      - and then one more success is needed on the second, and two on the third
S16:
  rule: Loading takes a share of the I/O
  played:
    deck.test.ts:
      - is a simple action with no roll, and what fits in the turn's I/O is ready at once
      - of 12 and 8 Mp in one pass, at I/O 240, has both ready at once
      - is an extended action for a program that exceeds the I/O
      - needs free memory, which unloading gives at once for a simple action
S17:
  rule: Jacking out brings dumpshock
  played:
    security.test.ts:
      - it is a simple action, and Willpower against Security lowers the dumpshock
      - jacking out of a %s host is %i boxes of Stun, and loses the run only by a blackout
S18:
  rule: Writing a one-shot
  played:
    deck.test.ts: is a complex action, for a program that is not loaded
S19:
  rule: A one-shot's roll and rating
  played:
    deck.test.ts: is Programming against the multiplier, and has its successes as rating and the full size
S20:
  rule: A one-shot is held to the MPCP
  played:
    deck.test.ts: is held to the MPCP, and to what fits in free memory
S21:
  rule: A one-shot takes its full size
  played:
    deck.test.ts:
      - is Programming against the multiplier, and has its successes as rating and the full size
      - is held to the MPCP, and to what fits in free memory
      - is nothing with no success, and cannot be tried with no room
S22:
  rule: A one-shot is used once
  played:
    deck.test.ts: vanishes after one use
S23:
  rule: Deception
  played:
    getting-in.test.ts:
      - "%s is a complex action: Decking against Access, resisted against Masking"
      - Deception gets in, with no credentials, once net successes add up to ten
S24:
  rule: Validation
  played:
    getting-in.test.ts:
      - "%s is a complex action: Decking against Access, resisted against Masking"
      - Validation takes twenty, and Deception's count toward them
S25:
  rule: Analyze on a host or icon
  played:
    operations.test.ts: "%s on %s is a %s action: %s against %i, resisted against %i"
    sensing.test.ts:
      - reveals one fact a net success, of the player's choice
      - gives a file's encryption, what an Edit would make of a device, and the GM's own facts
S26:
  rule: Analyze on an Active Icon
  played:
    sensing.test.ts:
      - on an Active Icon is Computer against its Evasion, resisted by its Computer against Sensors, even for a validated user
      - attacking or analyzing an icon takes two successes
S27:
  rule: Search
  played:
    operations.test.ts:
      - "%s on %s is a %s action: %s against %i, resisted against %i"
      - net successes divide into the base time, rounded up
      - Search finds the host's resources, once its time is up
S28:
  rule: Browse
  played:
    operations.test.ts:
      - "%s on %s is a %s action: %s against %i, resisted against %i"
      - Browse on %s finds only its own files
S29:
  rule: Edit
  played:
    operations.test.ts:
      - "%s on %s is a %s action: %s against %i, resisted against %i"
      - leaves the decker able only to resist, until it is abandoned
S30:
  rule: Control
  played:
    operations.test.ts:
      - "%s on %s is a %s action: %s against %i, resisted against %i"
      - "%s leaves the %s %s at once"
S31:
  rule: I/O
  played:
    operations.test.ts:
      - "%s on %s is a %s action: %s against %i, resisted against %i"
      - a download takes its size over the I/O speed, rounded up, whatever the successes
      - an upload goes to the datastore that the decker picks, and leaves it as it was
      - "%s plants what the decker brought"
S32:
  rule: A SAN guards each grid, and thresholds vary
  played:
    grids.test.ts:
      - a grid of kind %s is entered through a SAN
      - gives up its hosts to a Search, and each has a SAN of its own
      - has one SAN for all its hosts, but for those that keep their own
    getting-in.test.ts: a host may have thresholds of its own
S33:
  rule: What a validated user is spared
  played:
    getting-in.test.ts:
      - is not resisted on %s, unless the host is specialized
      - is still resisted on %s
S34:
  rule: The facts that Analyze gives
  played:
    sensing.test.ts:
      - reveals one fact a net success, of the player's choice
      - gives a datastore's size and encryption
      - on an Active Icon is Computer against its Evasion, resisted by its Computer against Sensors, even for a validated user
S35:
  rule: The GM sets base times
  played:
    operations.test.ts:
      - "%s has a stock base time, which the GM's replaces"
      - a store or a file may have a base time of its own
S36:
  rule: No Edit on an Active Icon
  played:
    operations.test.ts: cannot target an Active Icon
S37:
  rule: What Edit can do
  played:
    operations.test.ts: leaves the %s %s
S38:
  rule: What Control can do
  played:
    operations.test.ts:
      - "%s leaves the %s %s at once"
      - a disabled datastore gives up no file
S39:
  rule: The attack roll
  played:
    combat.test.ts:
      - "is a simple action: Decking against Evasion, resisted by Decking and then Bod against its rating"
      - "%s also does %s damage in VR, resisted by %s"
S40:
  rule: The defense roll
  played:
    combat.test.ts:
      - "is a simple action: Decking against Evasion, resisted by Decking and then Bod against its rating"
      - misses with no net success, and Bod is not rolled
S41:
  rule: Bod resists damage
  played:
    combat.test.ts: at Moderate, with %i net successes and %i on Bod, fills %i boxes
S42:
  rule: Defensive programs
  played:
    combat.test.ts:
      - Shield adds its rating in dice to the defense, and loses a point each time
      - Armor lowers an attack's Power, and loses a point only when damage gets through
      - Medic on %i boxes is a complex action against %i, heals a box a success, and loses a point
S43:
  rule: Combat maneuvers
  played:
    combat.test.ts:
      - "is a simple action: Evasion against Sensors less Cloak, resisted by Sensors against Evasion less Lock-On"
      - evading takes Scan successes from the foe, which has to look again
      - parrying raises the target number of the foe's next attack only
      - position lowers that of your next attack only, and never below 2
    ic-tactics.test.ts:
      - outflanks first, where that is easier by 2 than the attack
      - parries after its attack from Moderate damage, unless a parry still stands
      - evades after its attack from Serious damage, while the decker has a lock on it
S44:
  rule: A wireless module reaches nearby hubs
  played:
    wireless.test.ts:
      - reaches a hub 100 m away, or as far as its own range
      - throws the decker out as the turn ends, with dumpshock in VR, and their work there is lost
S45:
  rule: Wireless works in VR too
  played:
    wireless.test.ts: reaches a wireless host in range, even in full VR
S46:
  rule: Some hosts are wire-only
  played:
    wireless.test.ts:
      - cannot reach a wire-only host from outside
      - can follow the wire from a host that it has entered
S47:
  rule: Enhanced Reality needs a transmitter, and serves others than deckers
  played:
    realities.test.ts: Enhanced Reality needs a transmitter
    wireless.test.ts:
      - is read for free in Enhanced Reality, with no roll and without coming to the host
      - reaches one of the crew, who is no decker, and leaves them their action
S48:
  rule: The HUD
  played:
    realities.test.ts:
      - shows the persona, its programs, the sensed icons and their damage
      - tells of an attack what %i Scan successes can pick up, and its damage
S49:
  rule: Enhanced Reality is cold and VR is hot
  played:
    combat.test.ts:
      - cannot reach the body in Enhanced Reality
      - "%s also does %s damage in VR, resisted by %s"
    security.test.ts: there is no dumpshock in Enhanced Reality, or before coming to a host
S50:
  rule: No half DNI, and a keyboard only without one
  played:
    realities.test.ts:
      - "is whole or absent: only a decker without one has the keyboard, and they have neither ER nor VR"
      - lacking, leaves no pool, the body's initiative, and +1 on Matrix target numbers
S51:
  rule: Plain Reality
  played:
    realities.test.ts:
      - "%s, trodes %s: a pool of %i, initiative %s, and %s in the physical world"
      - Plain Reality allows no decking
      - the deck still tells of itself, and shows no icons
      - an icon that is left in a host rolls no Decking to defend
S52:
  rule: Enhanced Reality hinders perception and Sensors
  played:
    realities.test.ts:
      - Enhanced Reality adds 2 to the target numbers of a Scan, and of no operation on a host
      - Enhanced Reality adds 2 to the Sensors test that resists a maneuver
      - in %s, of %s against 4, is %s
S53:
  rule: Enhanced Reality has the body's initiative
  played:
    realities.test.ts: "%s, trodes %s: a pool of %i, initiative %s, and %s in the physical world"
S54:
  rule: Enhanced Reality has half the pool
  played:
    realities.test.ts:
      - "%s, trodes %s: a pool of %i, initiative %s, and %s in the physical world"
      - switching is a simple action, and cuts the pool down at once
S55:
  rule: Trodes in Enhanced Reality
  played:
    realities.test.ts:
      - "%s, trodes %s: a pool of %i, initiative %s, and %s in the physical world"
      - trodes add 1 to every Matrix target number in %s, resisting damage included
S56:
  rule: VR has decking initiative and the whole pool
  played:
    realities.test.ts: "%s, trodes %s: a pool of %i, initiative %s, and %s in the physical world"
S57:
  rule: VR hinders everything physical
  played:
    realities.test.ts: in %s, of %s against 4, is %s
S58:
  rule: Trodes in VR
  played:
    realities.test.ts:
      - "%s, trodes %s: a pool of %i, initiative %s, and %s in the physical world"
      - trodes add 1 to every Matrix target number in %s, resisting damage included
S59:
  rule: Agents, Frames and IC are one family
  played:
    agents.test.ts:
      - that is a Smart Frame is a weak one, with a skill of 2
      - repeats a Scan as each turn begins, with its rating in dice and no pool
    combat.test.ts: by IC uses the same three rolls
S60:
  rule: Their hardware, and Frames on the deck
  played:
    security.test.ts: takes one of a host's three hardware slots
    agents.test.ts:
      - cannot be started without hardware of its own
      - rides in the deck's memory
      - takes none of that memory if it has hardware of its own, and runs all the same
S61:
  rule: Their unwritten rules, which house content supplies
  played:
    agents.test.ts:
      - is a second icon from the next turn, with an initiative of skill + 2d6 and no pool
      - crashes for good, and its owner stays in
      - repeats %s at the SAN where its owner is, and feeds the tally
    security.test.ts:
      - has an initiative of skill + 2d6
      - shares what it finds, and scanning IC leaves the attack to others
