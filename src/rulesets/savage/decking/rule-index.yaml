W1:
  rule: Deckers hack in the flesh, and a netrunner's mind leaves it
  played:
    casting.test.ts:
      - a program is an action, in the same round as a netrunner
      - a decker whose mind is in a network runs no programs
    friendly-fire.test.ts: the body of a decker who is inside a network is Vulnerable
W2:
  rule: The one Arcane Background
  played:
    on-the-fly.test.ts: a hacker who is no Combat Decker cannot hack on the fly
    review.test.ts: "%s is disallowed, with a warning"
W3:
  rule: What the Edge requires
  played:
    review.test.ts:
      - a Novice with Hacking d6, Science d4, wireless plugs and three programs is a Combat Decker
      - a sheet with %s gets a warning
W4:
  rule: Hacking, three programs and ten points
  played:
    casting.test.ts:
      - she runs only the programs that she knows, with Hacking
      - a Combat Decker has 10, and 5 more for each Power Points Edge
    review.test.ts: a sheet with %s gets a warning
W5:
  rule: The 26 programs
  played:
    programs.test.ts:
      - there are 26 programs, and the starred ones cost a point less, but at least 1
      - "%s deals 2d6, with a d6 more for a raise and another for 2 PP"
      - Damage Field deals 2d4 to each drone or synth once a turn, as a free action
      - Blind is −2 on Shooting, and a Vigor roll at the end of the turn ends it
      - Confusion makes its victim Distracted or Vulnerable, until the end of the victim's next turn
      - Entangle makes its victim Vulnerable until a Strength roll
      - a Stunned target does not shoot until it makes a Vigor roll
      - Slumber keeps its victim from shooting, for an hour
      - Lower Trait takes a die type from a foe, or two with a raise, until a Spirit roll
      - Boost Trait adds a die type, or two with a raise, and does not stack
      - Deflection is −2 on ranged or on melee attacks, and on both with a raise
      - Invisibility is −4, or −6 with a raise, for drones and synths only
      - a gifted Dodge is −2 to the shots of drones and synths, and not to those of people
      - a drone that an Illusion takes in wastes one attack on it
      - a foe who does not match it with Smarts is Distracted for a turn, or two if it is Mobile
    asking.test.ts:
      - Divination puts the player's question to the GM, whose answer she reads
      - Object Reading on a roll of %s asks the GM what its past shows, %s
    dispel.test.ts: Dispel ends one program, unless its caster's Hacking matches the total
    fear.test.ts:
      - "an Extra panics: it is Shaken, and spends its next turn running"
      - a %i on the Fear Table gives a Wild Card's next shot %j, and the one after %j
    foe-casting.test.ts: is at −2 for a hacker's Arcane Resistance, and −2 or −4 for her Arcane Protection
    malware.test.ts: Malware costs 3, and gives a level of Fatigue at once and at each sunset
    mind-wipe.test.ts: Mind Wipe takes a minute to erase 30 minutes
    pace.test.ts:
      - Sloth halves its Pace
      - a decker falls back by her Pace, which Speed doubles
    puppets.test.ts: after a raise it attacks the foe that she names, until she calls it off
    talking.test.ts:
      - Empathy adds 1 to Persuasion against its victim, or 2 with a raise
      - Speak Language lets her talk to those who speak it, at +1 with its slang
W6:
  rule: Every program meets a Firewall
  played:
    casting.test.ts:
      - a program works when Hacking meets the target's Firewall
      - one roll is checked against each Firewall in an area, raises included
    programs.test.ts:
      - Damage Field hits only those whose Firewall the casting met
      - an Illusion is seen only by those whose Firewall the casting met, and a raise is measured against that
      - Invisibility hides her only from those whose Firewall the casting met
    foe-casting.test.ts: rolls Hacking against the hacker's Firewall, and pays as a decker does
W7:
  rule: Starred programs are for drones and synths
  played:
    casting.test.ts: a starred program is refused against a person, in an area too
    foe-casting.test.ts: aims a starred program at the crew's drones, and never at a hacker
W8:
  rule: The starred discount
  played:
    casting.test.ts: a starred program takes a point less from her pool, but at least 1
W9:
  rule: The Unplugged are caught only in areas
  played:
    casting.test.ts:
      - the Unplugged cannot be targeted, nor be the only one in an area
      - the Unplugged can be caught in an area with someone who is not
      - an Unplugged hacker runs no programs, and is reached only by an area
    foe-casting.test.ts: cannot aim at an Unplugged hacker
W10:
  rule: Backlash
  played:
    casting.test.ts: a Critical Failure gives a level of Fatigue, and ends the decker's running programs
    foe-casting.test.ts: suffers Backlash on a Critical Failure
W11:
  rule: No Shorting, and no points for Bennies
  played:
    casting.test.ts: "there is no Shorting: too few points are refused, whatever the Bennies"
W12:
  rule: Hack on the Fly is one action, once a turn
  played:
    on-the-fly.test.ts:
      - a Benny runs a program that she does not know, in one action and with none of her own points
      - it can be tried once a turn
W13:
  rule: It runs any program
  played:
    on-the-fly.test.ts:
      - a Benny runs a program that she does not know, in one action and with none of her own points
      - each Rank above hers is −2
W14:
  rule: The ante
  played:
    on-the-fly.test.ts:
      - it is refused without a Benny
      - a failure loses the ante, and no Program Point
W15:
  rule: The cost is declared, with modifiers
  played:
    on-the-fly.test.ts: each point short is −1, counting modifiers, and her own pool cannot make it up
W16:
  rule: Science sets the size of the hand
  played:
    on-the-fly.test.ts:
      - "%s on Science draws %i cards"
      - no Benny rerolls Science, though one can reroll Hacking
W17:
  rule: A Critical Failure on Science
  played:
    on-the-fly.test.ts:
      - a Critical Failure on Science draws five cards, and backfires after the program is resolved
      - a roll of %i takes a hostile program off its victim, and puts it on whom the GM says
W18:
  rule: The best hand gives the points
  played:
    on-the-fly.test.ts:
      - the best hand among the cards sets the points, and a Joker is wild
      - a scenario can replace the points table
W19:
  rule: Jokers are wild, and return the ante
  played:
    on-the-fly.test.ts:
      - the best hand among the cards sets the points, and a Joker is wild
      - a Joker returns the ante, even on a failure
W20:
  rule: Only the hand pays
  played:
    on-the-fly.test.ts: each point short is −1, counting modifiers, and her own pool cannot make it up
W21:
  rule: The penalty for points short
  played:
    on-the-fly.test.ts: each point short is −1, counting modifiers, and her own pool cannot make it up
W22:
  rule: The penalty for Rank
  played:
    on-the-fly.test.ts: each Rank above hers is −2
W23:
  rule: A surplus goes to the roll or the pool
  played:
    on-the-fly.test.ts: a surplus goes whole to the roll or to the pool, as she decides before rolling
W24:
  rule: A Critical Failure on Hacking, on the fly
  played:
    on-the-fly.test.ts: a Critical Failure on Hacking brings Backlash and Backfire, whatever the surplus
W25:
  rule: A failure costs only the ante
  played:
    on-the-fly.test.ts:
      - a failure loses the ante, and no Program Point
      - a Joker returns the ante, even on a failure
W26:
  rule: A success resolves as usual
  played:
    on-the-fly.test.ts: a Benny runs a program that she does not know, in one action and with none of her own points
W27:
  rule: Edges take Smarts and Hacking
  played:
    review.test.ts: "%s takes %s, however high her Spirit"
W28:
  rule: The allowed Edges
  played:
    casting.test.ts:
      - a target with %j takes its penalty off the Hacking roll and the damage
      - Channeling saves a point on a raise
      - a Combat Decker has 10, and 5 more for each Power Points Edge
    foe-casting.test.ts: is at −2 for a hacker's Arcane Resistance, and −2 or −4 for her Arcane Protection
    review.test.ts: New Powers makes room for two more programs
    upkeep.test.ts:
      - Concentration doubles a duration, and what maintaining adds
      - Power Surge gives 10 PP back when her Action Card is a Joker
      - an hour's rest restores %i PP with the Edges %j
      - Soul Drain trades a level of Fatigue for 5 PP, short of collapse
W29:
  rule: The disallowed Edges
  played:
    review.test.ts: "%s is disallowed, with a warning"
W30:
  rule: Running Malware
  played:
    malware.test.ts:
      - Malware costs 3, and gives a level of Fatigue at once and at each sunset
      - Malware asks whether its victim is within reach
    programs.test.ts: "%s is opposed by %s, which has to match the Hacking total"
W31:
  rule: Malware's Fatigue
  played:
    malware.test.ts:
      - Malware costs 3, and gives a level of Fatigue at once and at each sunset
      - it does not stack
W32:
  rule: Death by Malware
  played:
    malware.test.ts: once incapacitated, the victim rolls Vigor each day or dies
W33:
  rule: Removing Malware
  played:
    malware.test.ts:
      - the decker can lift it at will
      - it %s
    dispel.test.ts:
      - it removes another decker's Malware
      - a decker whose Dispel of Malware is stopped by %s gets no second try
    foe-casting.test.ts: has one try at dispelling Malware
W34:
  rule: Mind Rider
  played:
    puppets.test.ts:
      - for 1 PP she speaks through her Puppet, and the GM replies
      - she senses through it with Notice, and on a success the GM says what is there
