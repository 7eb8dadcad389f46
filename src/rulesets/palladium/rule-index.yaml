P1:
  rule: Systems are reached over the Internet, and guarded by anything from codes to lethal ICE
  played:
    themes.test.ts: is on the map in the player's own theme, and holds them until they enter
    skill-roll.test.ts: "%s takes %i off the Hacking roll to enter"
    ice.test.ts: "of a %s node has %i V.D.C., +%i, two actions and %s (lethal: %s)"
P2:
  rule: The R.E.S. sets a system's look
  played:
    themes.test.ts:
      - "%s renames and redraws gates, nodes and ICE, over the player's own"
      - can be written by the GM
P3:
  rule: Avatars
  played:
    themes.test.ts: a cyberjacker appears as their avatar
P4:
  rule: A cyberjacker themes the Internet, and an R.E.S. overrides that
  played:
    themes.test.ts:
      - a player picks how the open Internet looks, in place of the theme on their sheet
      - "%s renames and redraws gates, nodes and ICE, over the player's own"
P5:
  rule: An R.E.S.'s reality binds
  played:
    network.test.ts: an R.E.S. door bars a link until it is hacked, at the near node's color, and is then open to all
    combat.test.ts: P.P. counts only where the R.E.S. is physical, in place of V.P.P.
P6:
  rule: Every system has a color
  played:
    skill-roll.test.ts:
      - is Orange, the commonest, unless the scenario says
      - "%s takes %i off the Hacking roll to enter"
P7:
  rule: What each color usually guards, and with what
  played:
    network.test.ts: a node says what its color is usual for, unless it is secret
    ice.test.ts:
      - lives in stock nodes from Purple up
      - "of a %s node has %i V.D.C., +%i, two actions and %s (lethal: %s)"
P8:
  rule: Entry takes Computer Hacking
  played:
    skill-roll.test.ts: "succeeds at or under its percentage: %i against 60"
P9:
  rule: The color penalizes all work, and decryption offsets it
  played:
    skill-roll.test.ts:
      - penalizes every skill in the node, and decryption helps only Hacking and Cryptography
      - is capped after the color, so that +60 cancels Black
P10:
  rule: The table of colors
  played:
    skill-roll.test.ts: "%s takes %i off the Hacking roll to enter"
P11:
  rule: Failures add to the Security Total
  played:
    security.test.ts: starts each run at 0, and rises by 1 for each failed skill roll, entry included
P12:
  rule: The GM sets the Security Steps
  played:
    security.test.ts:
      - the GM's own replace the stock ones, and each is taken once
      - the GM can add a Security Step in play, which no player is told of
P13:
  rule: A system's five responses
  played:
    security.test.ts:
      - the stock ones begin with a scan at 3
      - "at %i comes: %s"
      - at 12 every node is one color worse, and Black stays Black
      - brings an administrator or a shutdown, at the GM's call
      - at 15 the system shuts down, which forces the Link Shock save
P14:
  rule: Low steps detect, and high ones kill
  played:
    security.test.ts:
      - the stock ones begin with a scan at 3
      - on a high color, the late ones bring lethal ICE and a lethal administrator
P15:
  rule: Prowl against detection
  played:
    security.test.ts: "is evaded by a prowl roll: the stealth program less the color"
    ice.test.ts: is slipped past with a prowl roll
P16:
  rule: Credentials after a failed prowl
  played:
    security.test.ts: "asks for credentials on a failed prowl: Hacking with decryption"
P17:
  rule: Elimination after a second failure
  played:
    security.test.ts:
      - launches the tracer and the combat ICE at once on a second failure
      - ejects an exposed intruder where there is no ICE
P18:
  rule: Nodes, each with its own color
  played:
    network.test.ts: a node is reached only through its neighbors, each with a roll at its own color
P19:
  rule: Independent nodes offer contacts, tricks, programs and addresses
  played:
    network.test.ts: Paper Trail has the author's four independent nodes
    contacts.test.ts:
      - is talked to once, for an action and with no roll
      - can teach a trick, which adds to the next Hacking roll and no other
      - can give the address of a node, which the autopilot asks for
      - goes on the sheet after the run, with any program that they gave, and only once
      - a contact on the sheet is called from anywhere, once in a run, and the GM says what comes of it
    catalog.test.ts: a node can have ICE of a milder color than its own
P20:
  rule: The example of independent nodes
  played:
    network.test.ts: Paper Trail has the author's four independent nodes
P21:
  rule: A firewall is the only way in
  played:
    network.test.ts:
      - The Rent Roll has the author's purple firewall, before a blue node and a white
      - a node is reached only through its neighbors, each with a roll at its own color
P22:
  rule: The example of a firewall
  played:
    network.test.ts: The Rent Roll has the author's purple firewall, before a blue node and a white
P23:
  rule: Node access systems
  played:
    network.test.ts:
      - Deep Water has the author's node access system, whose third node has the highest color
      - a node is reached only through its neighbors, each with a roll at its own color
P24:
  rule: The example of node access
  played:
    network.test.ts: Deep Water has the author's node access system, whose third node has the highest color
P25:
  rule: Unconnected systems are reached on site
  played:
    network.test.ts:
      - an unconnected system is closed to someone who is not on site
      - The Sleeper is unconnected, and is entered on site
P26:
  rule: The five required skills
  played:
    review.test.ts: warns of %s
    skill-roll.test.ts: a skill that is not on the sheet cannot be rolled
P27:
  rule: The required gear
  played:
    review.test.ts:
      - warns of %s
      - accepts %s
P28:
  rule: D.T.C.
  played:
    ice.test.ts: at 0 D.T.C. the deck is wrecked, which forces the Link Shock save
P29:
  rule: T.D.C.
  played:
    ice.test.ts:
      - V.D.C. is hit points plus M.E., T.D.C. is the stealth program, and a stock deck has 50 D.T.C.
      - needs no closing in and cannot be parried, so it can locate in one round
P30:
  rule: V.D.C., of cyberjackers and programs
  played:
    ice.test.ts: V.D.C. is hit points plus M.E., T.D.C. is the stealth program, and a stock deck has 50 D.T.C.
    combat.test.ts: destroys ICE whose V.D.C. runs out
P31:
  rule: The save against coma at 0 V.D.C.
  played:
    ice.test.ts:
      - "needs two of three rolls: %j"
      - at 0 V.D.C. non-lethal ICE dumps the cyberjacker, with the Link Shock save
    campaign.test.ts: a coma gives a save each hour, and ends in death when the hours run out
P32:
  rule: V.P.P.
  played:
    combat.test.ts:
      - V.P.P. is I.Q. plus deck speed, which is 4 on a stock deck
      - V.P.P. gives +1 at 16, and 1 more every two points up to +8 at 30
      - goes to strike and parry, with no decryption and no color
P33:
  rule: The combat bonus from Cyberjacking
  played:
    combat.test.ts:
      - each full 24% of Cyberjacking gives +1
      - goes to strike and parry, with no decryption and no color
      - a dodge uses the next action
P34:
  rule: Ordinary combat rules apply
  played:
    combat.test.ts:
      - does double damage on a natural 20
      - a parry is free
      - a dodge uses the next action
      - a shot cannot be parried
      - initiative is a d20, highest first, with actions taken by turns
P35:
  rule: A Link round is three seconds
  played:
    combat.test.ts: the physical round comes after five Link rounds, and the clock says so
P36:
  rule: The Link's round comes before the physical one
  played:
    combat.test.ts:
      - the physical round comes after five Link rounds, and the clock says so
      - it comes after every Link round under that house rule
P37:
  rule: Physical attributes and skills apply only sometimes
  played:
    combat.test.ts:
      - P.P. counts only where the R.E.S. is physical, in place of V.P.P.
      - a physical skill counts where the GM picks it for an idea, less the color and with no decryption
P38:
  rule: Two actions, whatever the physical training
  played:
    combat.test.ts:
      - Cyberspace Combat %s gives %i actions
      - physical training adds no action
P39:
  rule: Cyberspace Combat adds actions
  played:
    combat.test.ts: Cyberspace Combat %s gives %i actions
P40:
  rule: Jacking out takes an action and does no harm
  played:
    getting-out.test.ts: in a fight completes as the next action begins, with no ill effects
P41:
  rule: No defense while jacking out
  played:
    getting-out.test.ts: allows no defense meanwhile, even with "always parry"
P42:
  rule: A jack-out can be aborted at any time
  played:
    getting-out.test.ts:
      - can be aborted to fight, and the action is lost
      - can be aborted under fire with no dodge, which saves the next action
      - can be aborted up to the last moment while the job is undone, though nothing has attacked
      - asks at the last moment once the job is done only if the player wants that
P43:
  rule: Pulling the plug forces a save of 14
  played:
    getting-out.test.ts:
      - saves on 14, for 1D4 hours of Link Shock, and counts as leaving by choice
      - fails on 13, for 3D6 minutes unconscious, and loses the run
    ice.test.ts: is escaped by pulling the plug
P44:
  rule: Link Shock after a successful save
  played:
    getting-out.test.ts:
      - saves on 14, for 1D4 hours of Link Shock, and counts as leaving by choice
      - Link Shock is −20% to skills, −2 to initiative, and −3 to strike and defend
    campaign.test.ts: Link Shock goes with the cyberjacker until its hours are up
P45:
  rule: Unconscious after a failed save
  played:
    getting-out.test.ts: fails on 13, for 3D6 minutes unconscious, and loses the run
P46:
  rule: Net Combat's initiative
  played:
    combat.test.ts: under Net Combat, initiative adds I.Q., and everyone has one action unless the sheet says more
P47:
  rule: Net Combat's actions
  played:
    combat.test.ts: under Net Combat, initiative adds I.Q., and everyone has one action unless the sheet says more
P48:
  rule: The four classes of program
  played:
    programs.test.ts:
      - needs no decryption program
      - runs one program of each kind
      - runs any number of miscellaneous programs, which the GM adjudicates
      - the GM can rule that a miscellaneous program gets rid of a foe
P49:
  rule: Without stealth, detection and traces are all but instant
  played:
    security.test.ts:
      - prowl fails with no roll on entering a system, but not again at each node
      - T.D.C. is 0, so a tracer's first hit locates
P50:
  rule: Weapons attack ICE, cyberjackers and decks
  played:
    combat.test.ts:
      - destroys ICE whose V.D.C. runs out
      - an administrator dodges a shot, for an action
      - can wreck an administrator's deck instead
P51:
  rule: Decryption helps three skills
  played:
    skill-roll.test.ts:
      - penalizes every skill in the node, and decryption helps only Hacking and Cryptography
      - decryption also helps a roll of Cyberjacking
P52:
  rule: Decryption is at most +60%
  played:
    campaign.test.ts: a design past the rules' limits is refused
    review.test.ts: warns of %s
P53:
  rule: No skill passes 98%
  played:
    skill-roll.test.ts: is never above 98%
P54:
  rule: Writing decryption
  played:
    campaign.test.ts: writing %s %j takes %i days, and at 60 in Programming needs %i
P55:
  rule: Decryption's price
  played:
    campaign.test.ts: buying %s %j costs %s
P56:
  rule: Stealth gives prowl, up to 92%
  played:
    security.test.ts: "is evaded by a prowl roll: the stealth program less the color"
    campaign.test.ts: a design past the rules' limits is refused
P57:
  rule: Writing stealth
  played:
    campaign.test.ts: writing %s %j takes %i days, and at 60 in Programming needs %i
P58:
  rule: Stealth's price
  played:
    campaign.test.ts: a bought program is there at once, at its price, and is the one that the deck runs
P59:
  rule: Ranged weapons strike from afar, and are slow to write
  played:
    combat.test.ts: a ranged weapon needs no closing in
    campaign.test.ts: writing takes its days, and then one Programming roll
P60:
  rule: Payload
  played:
    programs.test.ts:
      - "the author's payloads at 78 in Programming: %s has %i shots"
      - every shot uses up payload, hit or miss, and a melee weapon uses none
P61:
  rule: The examples of payload
  played:
    programs.test.ts: "the author's payloads at 78 in Programming: %s has %i shots"
P62:
  rule: Reloading, or loading another
  played:
    programs.test.ts:
      - "reloading takes two actions and a Programming roll: %i leaves %s"
      - loading another takes one action and no roll
P63:
  rule: Writing a ranged weapon
  played:
    campaign.test.ts: writing takes its days, and then one Programming roll
P64:
  rule: A ranged weapon's die steps
  played:
    campaign.test.ts: writing %s %j takes %i days, and at 60 in Programming needs %i
P65:
  rule: A ranged weapon's price
  played:
    campaign.test.ts: buying %s %j costs %s
P66:
  rule: Melee weapons are quick to write, endless, small and close
  played:
    campaign.test.ts: writing %s %j takes %i days, and at 60 in Programming needs %i
    programs.test.ts: every shot uses up payload, hit or miss, and a melee weapon uses none
    storage.test.ts: a melee weapon fits where a ranged one of the same damage goes on the shelf
    combat.test.ts: a melee weapon needs close range, and closing takes an action
P67:
  rule: A melee weapon's dice
  played:
    programs.test.ts: a melee weapon has a die for each 10% of Programming, rounded up, so 78% gives 8
    campaign.test.ts: a design past the rules' limits is refused
P68:
  rule: A melee weapon's die steps
  played:
    campaign.test.ts: writing %s %j takes %i days, and at 60 in Programming needs %i
P69:
  rule: A melee weapon's price
  played:
    campaign.test.ts: buying %s %j costs %s
P70:
  rule: On-the-fly programming
  played:
    programs.test.ts:
      - a rewrite asks the player what the program should do
      - for any other change, the GM sets the penalty, and says what a success does
P71:
  rule: The example of programming on the fly
  played:
    programs.test.ts: "the author's example: decryption is altered at −10%, and attacks the ICE in the same round"
P72:
  rule: Only the most skilled ghosthack, over the network after cracking the key
  played:
    ghosthacking.test.ts:
      - "is only for the most skilled: Cyberjacking %i, with a house rule of %s"
      - of a connected victim is reached through the network
      - "%s, it needs the software, and comes before any tampering"
P73:
  rule: Ghostdiving
  played:
    ghosthacking.test.ts:
      - is reached directly in a ghostdive
      - is out of reach of a ghostdive by someone who is not there
P74:
  rule: Ghosthacking software
  played:
    ghosthacking.test.ts: "%s, it needs the software, and comes before any tampering"
    campaign.test.ts: ghosthacking software costs $50,000 or more
P75:
  rule: Three permanent changes to a mind
  played:
    ghosthacking.test.ts:
      - "%s is I.Q. + Interface + 1D10 against %i, and is permanent"
      - someone who obeys takes orders, and the GM says what comes of each
    campaign.test.ts: the Security Total resets after 24 hours, and ghosthacking's results stay
P76:
  rule: The roll for a ghost key
  played:
    ghosthacking.test.ts: is I.Q. + Interface against I.Q. + M.E., and Interface is a tenth of Cyberjacking, rounded down
P77:
  rule: Winning by the victim's Cool
  played:
    ghosthacking.test.ts: "has to be won by the victim's Cool, 5 unless given: Cool %s, 5 against %i"
P78:
  rule: The victim is most likely unaware
  played:
    ghosthacking.test.ts:
      - can be tried once a day, and a failure goes unnoticed
      - that holds is felt by a wary victim
P79:
  rule: The roll to tamper
  played:
    ghosthacking.test.ts:
      - "%s is I.Q. + Interface + 1D10 against %i, and is permanent"
      - the GM can set the difficulty, and make it the objective
P80:
  rule: A fumble does brain damage
  played:
    ghosthacking.test.ts: a natural 1 does permanent brain damage, whatever the total, and ends all tampering
