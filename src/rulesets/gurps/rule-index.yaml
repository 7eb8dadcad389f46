G1:
  rule: Abstract rules in place of a cinematic Matrix
  setting: It only says which published rules these replace.
G2:
  rule: Every system has an AI
  played:
    software.test.ts: "%s is Complexity %i, with an IQ %i %s AI at skill %i, armed with %j"
    access.test.ts: is Hacking + Intrusion against the AI's Operation + Defensive software
G3:
  rule: Cyberdecks
  played:
    software.test.ts: a deck's IQ is its Complexity + 3, unless it is given
    combat.test.ts: is Basic Speed plus the Complexity of one's own machine, and an AI's DX is its IQ
G4:
  rule: The five stock systems
  played:
    software.test.ts: "%s is Complexity %i, with an IQ %i %s AI at skill %i, armed with %j"
G5:
  rule: Software is rated 1 to 15
  played:
    review.test.ts: warns of %s
    checks.test.ts: no software has Complexity %i
    software.test.ts: a program goes by its own name, on the sheet with its price and on the roll
G6:
  rule: High Complexity is rare in shops
  played:
    campaign.test.ts: such as %j is sold only while the GM has the black market open
G7:
  rule: Programs have their own names
  played:
    software.test.ts: a program goes by its own name, on the sheet with its price and on the roll
G8:
  rule: Prices are doubled
  played:
    campaign.test.ts: is upgraded and bought at its price, and is then new
G9:
  rule: Intrusion software
  played:
    access.test.ts:
      - is Hacking + Intrusion against the AI's Operation + Defensive software
      - "on a tie, the system recognizes the hacker and traces at once: Intrusion against Counter-Intrusion"
    combat.test.ts: is Intrusion against Counter-Intrusion, and takes the turn
G10:
  rule: Counter-Intrusion software
  played:
    access.test.ts: "on a tie, the system recognizes the hacker and traces at once: Intrusion against Counter-Intrusion"
    combat.test.ts:
      - is Intrusion against Counter-Intrusion, and takes the turn
      - a sysop attacks at once
G11:
  rule: An Offensive program has one effect
  played:
    software.test.ts: an Offensive program makes only its own kind of attack
G12:
  rule: Three kinds of Offensive software
  played:
    combat.test.ts: weapons are used in rotation
    black-ice.test.ts: a hacker can turn it on a sysop with a neural interface, but not on an AI
G13:
  rule: Black ICE is illegal
  played:
    campaign.test.ts: such as %j is sold only while the GM has the black market open
    software.test.ts: Black ICE is marked as such
G14:
  rule: Defensive software
  played:
    attacks.test.ts:
      - is Offensive against Defensive software, whoever makes it
      - is resisted with bare skill by a hacker with no Defensive software
G15:
  rule: A utility grants one skill
  played:
    software.test.ts: the better of a utility's level and one's own counts
    attacks.test.ts: Hacking has no default, so a hacker whose Hacking utility is destroyed can start no contest
G16:
  rule: AIs learn skills for themselves
  played:
    ai-skills.test.ts:
      - an AI that has learned Hacking attacks with it where it is the better, with no utility
      - the GM rolls an AI's other skills, unseen
      - an AI learns a skill or raises one, and has it on every later job on its network
      - a Dedicated AI learns nothing
G17:
  rule: A utility's points
  played:
    software.test.ts: "1, 2, 4 and 8 points buy an Easy skill at IQ to IQ+3, and each further 4 points one more"
    checks.test.ts: a utility's points double up to Complexity 5, and then rise by 4
G18:
  rule: The older program loses 1 a month
  played:
    software.test.ts: the house rule makes it −1 a month, or nothing
G19:
  rule: Release dates
  played:
    software.test.ts: what counts is the gap between the two, in whole months, and not their age
    campaign.test.ts: ages month by month, while the defenders' keeps its age
G20:
  rule: The obsolescence table
  played:
    software.test.ts: the older program takes the table's penalty, whichever side has it
    checks.test.ts: obsolescence under "%s", month by month
G21:
  rule: Useless after nine months
  played:
    software.test.ts:
      - under "%s", Intrusion ten months behind is recognized and traced with no roll
      - a defense ten months behind loses as if by 5, with no roll
      - an attack or a trace ten months behind fails with no roll
G22:
  rule: Penetration is a contest
  played:
    access.test.ts:
      - is Hacking + Intrusion against the AI's Operation + Defensive software
      - comes before any task
G23:
  rule: Operation and Defensive software resist it
  played:
    access.test.ts: is Hacking + Intrusion against the AI's Operation + Defensive software
G24:
  rule: An AI's Operation, and the default
  played:
    software.test.ts:
      - an AI has Computer Operation at its IQ, unless it is given another level
      - a sysop with no Computer Operation has it at IQ−4
G25:
  rule: A critical failure traces in secret
  played:
    secret-trace.test.ts:
      - sends the players the very bytes of a near miss, until the debrief (dice %s)
      - starts no countdown, and shows its cost in the debrief
G26:
  rule: A loss is recognized, and traced
  played:
    access.test.ts: "on a tie, the system recognizes the hacker and traces at once: Intrusion against Counter-Intrusion"
G27:
  rule: A near miss gives public access and a free retry
  played:
    access.test.ts:
      - "%s opens the files up to %s access, and starts no combat"
      - a near miss can be retried at no penalty
      - the retry after %s is free even for a hacker who was recognized before, but no later one is
G28:
  rule: A limited account
  played:
    access.test.ts:
      - "%s opens the files up to %s access, and starts no combat"
      - an account sees what needs one level more, and nothing higher
G29:
  rule: A full account
  played:
    access.test.ts:
      - "%s opens the files up to %s access, and starts no combat"
      - a full account can create one for a teammate, and a limited one cannot
G30:
  rule: Total control
  played:
    access.test.ts:
      - "%s opens the files up to %s access, and starts no combat"
      - with total control, even an attack starts no combat
G31:
  rule: The weekly audit
  played:
    campaign.test.ts:
      - that passes its weekly audits lets the hacker straight back to the files
      - is audited once a week, however the time is cut up
G32:
  rule: A full account is easier to find
  played:
    campaign.test.ts: is found on 3d at or under Complexity + 2, which the hacker learns only on coming back
G33:
  rule: Secure systems are audited more often
  played:
    campaign.test.ts: is audited more often on a system that says so
G34:
  rule: The AI reacts only to the unusual
  played:
    access.test.ts:
      - a task takes a turn and no roll, and the AI ignores it
      - trying something above one's access fails, and starts combat
G35:
  rule: Discovery starts combat
  played:
    access.test.ts: "on a tie, the system recognizes the hacker and traces at once: Intrusion against Counter-Intrusion"
    combat.test.ts: are idle until they have a fix
G36:
  rule: The highest initiative acts first
  played:
    combat.test.ts:
      - the highest acts first, with no dice
      - under the house rule, those in combat add 1d each round
G37:
  rule: The initiative formula
  played:
    combat.test.ts: is Basic Speed plus the Complexity of one's own machine, and an AI's DX is its IQ
G38:
  rule: Actions are contests of skill plus Complexity
  played:
    combat.test.ts: is Intrusion against Counter-Intrusion, and takes the turn
    attacks.test.ts: is Offensive against Defensive software, whoever makes it
G39:
  rule: Evasion
  played:
    combat.test.ts:
      - is Intrusion against Counter-Intrusion, and takes the turn
      - is resisted by the sysop, if they are better than the AI
G40:
  rule: A critical failure locks on
  played:
    combat.test.ts: after a critical failure, it is barred until the hacker has dropped offline
G41:
  rule: A loss keeps the fix
  played:
    combat.test.ts: on a tie or worse, the defender traces or attacks as usual
G42:
  rule: A narrow win hampers attacks
  played:
    combat.test.ts: a win by 1 or 2 puts attacks at half the Intrusion's Complexity, until the hacker's next turn
G43:
  rule: Unseen for a turn
  played:
    combat.test.ts: a win by 3 or 4 costs the AI and the sysop one turn, but combat goes on
G44:
  rule: Eluded
  played:
    combat.test.ts: a win by 5 ends combat, and leaves the system wary
G45:
  rule: Forgotten
  played:
    combat.test.ts: a critical success wipes the records and the retry penalty
G46:
  rule: Attacks
  played:
    attacks.test.ts: is Offensive against Defensive software, whoever makes it
G47:
  rule: A critical failure gives immunity
  played:
    attacks.test.ts:
      - on a critical failure makes that defender immune to all of the attacker's software, for the run
      - a system's critical failure makes the hacker immune likewise
G48:
  rule: A loss does nothing
  played:
    attacks.test.ts: with no dice of its own has %s
G49:
  rule: Half effect
  played:
    attacks.test.ts: with no dice of its own has %s
    black-ice.test.ts: at %s effect burns off HP
G50:
  rule: Normal effect
  played:
    attacks.test.ts: with no dice of its own has %s
    black-ice.test.ts: at %s effect burns off HP
G51:
  rule: Maximum effect
  played:
    attacks.test.ts: with no dice of its own has %s
    black-ice.test.ts: at %s effect burns off HP
G52:
  rule: Twice the maximum
  played:
    attacks.test.ts: with no dice of its own has %s
    black-ice.test.ts: on a critical success does twice the maximum
G53:
  rule: Anti-Software
  played:
    attacks.test.ts: takes its own Complexity from the program that the attacker picks, and rolls feel the loss
G54:
  rule: A program at 0 needs a new copy
  played:
    attacks.test.ts:
      - leaves a program at 0 useless
      - a program is reinstalled out of combat, from a spare copy that is then used up
G55:
  rule: Anti-System
  played:
    attacks.test.ts: lost IQ lowers an AI's skill and initiative
G56:
  rule: A crash at IQ 0
  played:
    attacks.test.ts: at IQ 0 a system crashes, which ends combat, and it does not recover
    campaign.test.ts: a crashed system stays down until it is repaired
G57:
  rule: IQ regenerates
  played:
    attacks.test.ts:
      - IQ returns at half the Complexity a minute, and a reconnection or a Penetration takes that long
      - any other turn is a second, so sixty make the minute
G58:
  rule: Zap's damage
  played:
    black-ice.test.ts: at %s effect burns off HP
G59:
  rule: Zap ruins the deck
  played:
    black-ice.test.ts: it destroys the deck on 12 or less, which loses the run
G60:
  rule: Zap can stop the heart
  played:
    black-ice.test.ts:
      - "lethal shock is HT at −1 for each 2 injury: with HT 10 and 8 injury, on %i the hacker %s"
      - a critical failure against lethal shock is a heart attack, whatever the margin
G61:
  rule: Wipe
  played:
    black-ice.test.ts: takes its Complexity from IQ and DX, and at once from skills and initiative
G62:
  rule: How long Wipe lasts
  played:
    black-ice.test.ts: has a duration that is %s
    campaign.test.ts: Wipe wears off when its crippling does, and never if that is permanent
G63:
  rule: Coma, and death from it
  played:
    black-ice.test.ts:
      - "IQ or DX at 0 is a coma: %j"
      - "a coma starts with an HT roll, and on a failure the GM says whether help comes: %s"
    campaign.test.ts: takes an HT roll every 12 hours, and a failure kills unless the GM says that help comes
G64:
  rule: Program's disadvantages
  played:
    black-ice.test.ts:
      - Program records 5 points of disadvantages for each Complexity, here at %s effect
      - are picked by the GM until the points run out, and take hold at once
    campaign.test.ts: a disadvantage of the GM's own takes its points, and its penalty lasts until it is cured
