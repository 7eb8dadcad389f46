format: 1
ruleset: palladium
title: End of the Line
difficulty: standard
hook: >-
  Odile Marsh kept the books for Meridian Rail, and was to testify on Monday. She is in the sealed car of the night
  express, in a cradle that will have wiped her clean by the terminus. Two of you have tickets.
notes: >-
  The Clinic is linked to nothing until the crew reaches it, over the roof or through the guard's van, and only the Clinic
  opens the sealed car. Then they choose: cut the car loose, or walk her back to dinner on a forged ticket. Marshal Teague
  jacks in once the crew has slipped up twice, or the cradle is touched. The Consent Form is for the cyberjacker's eyes only.
  Let them decide whether to tell the others.
theme: frontier
deadline: 13
opposition:
  name: The Meridian Line
  emblem: train
  remarks:
    searches:
      - Tickets, please.
      - Somebody is riding for free.
      - All passengers will keep their seats.
    notices:
      - This is a private railroad, stranger.
      - You are on the wrong train.
    attacks:
      - We do not stop for stowaways.
      - There is a price on that hat.
    wins:
      - This is your stop.

nodes:
  - name: Ticketing
    color: green
    description: A dusty halt. The clerk sells the same seat to everyone, and has never been wrong.
    links: [Signals]
    devices:
      - { name: Staff Door, kind: door }
    files:
      - { name: Passenger List, worth: 1500, text: "Seat 14: Teague, company marshal, one cyberdeck. Sealed car: Dr. Lamb, and one parcel." }
  - name: Signals
    color: purple
    description: Telegraph wires hum over the plain. A buzzard circles, and keeps exact pace with the train.
    devices:
      - { name: Escort Drone, kind: drone, text: "Eleven wet roofs in a row, and one with no ventilators." }
  - name: Clinic
    color: brown
    stockIce: false
    entry: false
    system: Ticketing
    description: A farmhouse, where polite men are carrying out the furniture. They have got as far as the nursery.
    files:
      - name: Consent Form
        private: true
        text: >-
          The signature is real. In return, Meridian forgets which school her son goes to. If she wakes with her memory,
          somebody had better get to the boy before Monday.
    devices:
      - { name: Sealed Door, kind: door, state: sealed }
      - { name: Cradle, state: wiping, whenOperated: open, whenEdited: wiping slowly }

crew:
  - { name: Deacon, at: Dining Car, skills: { talk: 75%, force: 65%, notice: 60%, tinker: 40% } }
  - { name: Swift, at: Dining Car, skills: { sneak: 85%, tinker: 75%, force: 45% } }

places:
  - name: Dining Car
    description: Pink lamps, trembling soup, and a conductor who would like to be asked about his feet.
  - name: Guard's Van
    from: [Dining Car]
    barredBy: Staff Door
    description: Mailbags, a console, and somebody's overnight case.
  - name: Roof
    from: [Dining Car]
    watchedBy: Escort Drone
    description: Rain at two hundred kilometers an hour. A cable as thick as a wrist runs aft.
  - name: Rear Platform
    from: [Guard's Van, Roof]
    description: A steel plate over the coupling, and a door with no handle.
  - name: Sealed Car
    from: [Rear Platform]
    barredBy: Sealed Door
    difficulty: impossible
    description: White and very quiet. She is saying her times tables, and getting fewer of them right.

tasks:
  - name: Buy the conductor a drink
    description: He knows the passwords, and who is aboard. The man in seat 14 is listening.
    at: Dining Car
    skill: talk
    success:
      - { tell: "Every password on this train is the name of his late dog. Also, seat 14 has a gun.", to: self }
      - { modifier: { label: The dog's name, value: 20, actions: [enter] } }
      - { reveal: Teague's suspicion }
    failure: [{ tick: Teague's suspicion }]
  - name: Splice the roof cable
    description: It lets the cyberjacker straight into the Clinic, but this cable also feeds the cradle.
    at: Roof
    skill: tinker
    needs: { not: { done: Patch the guard's console } }
    success: [{ entry: Clinic }]
    failure: [{ tell: "Sparks, and the cradle skips ahead." }, { tick: The wipe }]
  - name: Patch the guard's console
    description: It joins Ticketing to the Clinic. Slow, but dry, and a slip will not hurt her.
    at: Guard's Van
    skill: tinker
    difficulty: easy
    rounds: 2
    needs: { not: { done: Splice the roof cable } }
    success: [{ link: [Ticketing, Clinic] }]
    failure: [{ alarm: up }, { tick: Teague's suspicion }]
  - name: Search the overnight case
    description: It is the doctor's, and may have something on the cradle.
    at: Guard's Van
    skill: notice
    success:
      - { tell: "Under the pajamas, the cradle's service manual." }
      - { modifier: { label: Service manual, value: 10, actions: [operate], lasts: run } }
    failure: [{ tick: Teague's suspicion }]
  - name: Feed the cradle a railway timetable
    description: It will wipe that first, which buys her time.
    by: hacker
    at: Clinic
    skill: programming
    needs: { device: Cradle, is: wiping }
    success: [{ tick: The wipe, by: -3 }]
  - name: Talk her awake
    at: Sealed Car
    skill: talk
    needs: { any: [{ device: Cradle, is: open }, { device: Cradle, is: disabled }] }
    success: [{ tell: "“Four million, two hundred and six,” she says. “Account nine. Who are you?”" }]
    failure: [{ tell: "She screams, and it carries." }, { alarm: up }]
  - name: Rig the coupling
    description: One kick will then cut the sealed car loose. The driver's board will show it.
    at: Rear Platform
    skill: tinker
    success: [{ tell: The pin is hanging by a finger's width. }, { alarm: up }]
    failure: [{ tick: Teague's suspicion }]
  - name: Stand on the brake wheel
    description: The lights dip, and the cradle has to start its pass again. Everyone aboard will feel it.
    at: Rear Platform
    skill: force
    difficulty: hard
    needs: { device: Cradle, is: wiping }
    success: [{ tick: The wipe, by: -2 }, { tick: Teague's suspicion }]
    failure: [{ tick: Teague's suspicion }]
  - name: Watch Dr. Lamb through the ventilator
    description: He types with one finger, and the cyberjacker could use what he types. He may look up.
    at: Rear Platform
    skill: notice
    needs: { device: Cradle, is: wiping }
    success: [{ modifier: { label: Dr. Lamb's code, value: 15, actions: [operate] } }]
    failure: [{ alarm: up }]
  - name: Take Dr. Lamb's notebook
    description: It names the others whom he has wiped. He is holding it, and has a bell.
    at: Sealed Car
    skill: sneak
    success: [{ tell: "Eleven names, and ten are crossed out." }]
    failure: [{ alarm: up }]
  - name: Set a signal against the train
    description: At a halt the cradle runs on batteries, and slowly. The marshal will ask why they have stopped.
    by: hacker
    at: Ticketing
    skill: operation
    difficulty: hard
    needs: { round: 2, device: Cradle, is: wiping }
    success: [{ tick: The wipe, by: -1 }]
    failure: [{ tick: Teague's suspicion }]
  - name: Forge her a ticket
    description: With her signature from the Clinic, she could walk off the train as a passenger.
    by: hacker
    at: Ticketing
    skill: hacking
    needs: { read: Consent Form }
    success: [{ tell: "A Mrs. Ash has been in seat 31 all along, and ordered the fish." }]

clocks:
  - { name: The wipe, segments: 8, ticks: round }
  - { name: Teague's suspicion, segments: 2, secret: true }

beats:
  - name: The doctor's login
    when: { read: Passenger List }
    then: [{ modifier: { label: Dr. Lamb's login, value: 15, actions: [enter] } }]
  - name: The tunnel
    when: { round: 4 }
    then: [{ tell: "The whistle, and then the dark. The drone does not pull up in time." }, { set: Escort Drone, to: disabled }]
  - name: The marshal jacks in
    when: { any: [{ full: Teague's suspicion }, { not: { device: Cradle, is: wiping } }] }
    then:
      - { tell: The man in seat 14 folds his newspaper and plugs a lead into his neck., to: crew }
      - { defender: Marshal Teague, at: Clinic }
  - name: A slower wipe
    when: { device: Cradle, is: wiping slowly }
    then: [{ tick: The wipe, by: -2 }]
  - name: Wiped
    when:
      full: The wipe
      not: { any: [{ device: Cradle, is: open }, { device: Cradle, is: disabled }, { done: Talk her awake }] }
    then: [{ end: lost, text: "The cradle chimes. The woman in it smiles, and asks if this is her stop." }]
  - name: Tickets, please
    then: [{ tell: "An inspector is working down the train, and he is counting heads." }, { tick: Teague's suspicion }]
  - name: Cow on the line
    then: [{ tell: "The brakes scream, the lights dip, and the cradle has to start its pass again." }, { tick: The wipe, by: -2 }]

objectives:
  - { do: finish, target: Talk her awake, text: Wake Odile with her memory }
  - text: Cut the car loose with everyone in it, or walk her back to dinner on a forged ticket
    needs: { done: Talk her awake }
    any:
      - { do: reach, target: Sealed Car, needs: { done: Rig the coupling } }
      - { do: reach, target: Dining Car, needs: { done: Forge her a ticket } }
  - { do: download, target: Passenger List, text: See who else is aboard, optional: true }
  - { do: download, target: Consent Form, text: Learn how they got her aboard, optional: true }
  - { do: finish, target: Take Dr. Lamb's notebook, text: Learn who else was wiped, optional: true }

hackers:
  - name: Tumbleweed
    avatar: a hat and a poncho with nobody in them
    iq: 15
    me: 13
    hitPoints: 24
    defense: parry
    skills: { operation: 85, programming: 75, hacking: 65, networks: 60, cyberjacking: 65, cryptography: 50 }
    programs:
      - { name: Skeleton Key, kind: decryption, percent: 15 }
      - { name: Dust, kind: stealth, percent: 70 }
      - { name: Peacemaker, kind: ranged, damage: 6d6 }
      - { name: Bowie, kind: melee, damage: 7d6 }
