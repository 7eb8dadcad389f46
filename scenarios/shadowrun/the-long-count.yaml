format: 1
ruleset: shadowrun
title: The Long Count
difficulty: standard
hook: >-
  Mother Kettle, troll, is fighting her last bout at the Gilded Cage, and has told the house that she will not go down
  in the sixth. The house does not mind: it put a governor in her spine, and has the button. She is forty to one. Take
  the button away, get paid, and get her home.
notes: >-
  The governor answers to the Back Office, which the decker cannot reach until the crew gets a relay onto Kettle in her
  corner, or a cable into the owner's skybox. Everyone has a way to stall the bout, at a price. Mr. Lucky logs on when the
  house has seen enough, and the crew can distract him once the decker has a lock on him. The Cardiogram is for the
  decker's eyes only, and may change their mind about the whole job. The Back Office wakes fast, and the owner's
  password, which is in his mail, costs two rounds of the bout to fetch.
deadline: 12
opposition:
  name: The House
  emblem: crown
  remarks:
    searches:
      - Tickets, please, ladies and gentlemen.
      - The house likes to know who is playing.
      - Hands where the dealer can see them.
    notices:
      - We have a new challenger!
      - No more bets.
    attacks:
      - Ooh, that one hurt, folks.
      - Your odds just got longer.
      - Stay down.
    foiled:
      - A lucky punch.
      - The house would like a rematch.
    wins:
      - Eight, nine, ten. The house wins.

nodes:
  - name: Arena
    color: blue
    security: 6
    subsystems: { access: 3, control: 4, files: 3 }
    deception: 6
    wireless: true
    broadcast: Tonight, Mother Kettle's farewell bout! Bets close at the bell. Ask about our private skybox, up the east stairs.
    known: [all]
    baseTimes: { browse: 1 }
    description: A gold cage the size of a city, raining odds.
    files:
      - name: Owner's Mail
        size: 10
        password: Back Office
        bonus: 1
        tip: true
        text: He has used one password for eleven years. It is the name of the first fighter he ruined.
    devices:
      - { name: Tunnel Gate, kind: door, listed: true }
      - { name: Stair Camera, kind: camera, listed: true }
      - { name: House Lights, state: "on", whenOperated: "off", listed: true }
      - { name: Ringside Pager, state: silent, whenOperated: ringing }

  - name: Back Office
    color: orange
    security: 5
    subsystems: { access: 4, control: 5, files: 4 }
    entry: false
    known: [security, access]
    baseTimes: { browse: 3 }
    description: A puppet theater. Every fighter on tonight's card hangs here, and one string is being wound in.
    steps:
      - { at: 2, ic: scanning }
      - { at: 5, ic: attack }
      - { at: 9, ic: [{ name: Bouncer, programs: [{ kind: killjoy, rating: 4 }] }] }
      - { at: 10, shutdown: true }
    devices:
      - { name: Governor, state: armed, whenOperated: released, whenEdited: released, editTime: 2, listed: true }
    files:
      - { name: Fix Book, worth: 5000, text: "Every result at the Cage for nine years, and for the next three weeks." }
      - name: Cardiogram
        private: true
        clue: Ringside Pager
        objective: { do: control, target: Ringside Pager, text: Page a street doc, optional: true }
        text: >-
          The governor also paces her heart. Without it she has one good round in her, and then needs a street doc within
          the hour. She has initialed every page.

crew:
  - { name: Velvet, at: Stands, skills: { talk: 5, notice: 4, sneak: 3 } }
  - { name: Sprocket, at: Stands, skills: { tinker: 5, sneak: 4, notice: 3 } }
  - { name: Brick, at: Stands, skills: { force: 6, notice: 3, talk: 1, sneak: 1 } }

places:
  - name: Stands
    description: Four thousand people and one smell.
  - name: Betting Window
    from: [Stands]
    description: Armored glass, and a clerk who has never had to count out more than a hundred.
  - name: Tunnel
    from: [Stands]
    barredBy: Tunnel Gate
    difficulty: very hard
    description: The stretcher is already waiting, with her name on it.
  - name: Her Corner
    from: [Tunnel]
    description: “You're late,” says Kettle, around the mouthguard. “I've been carrying this boy for ten minutes.”
  - name: Private Stairs
    from: [Stands]
    watchedBy: Stair Camera
  - name: Skybox
    from: [Private Stairs]
    description: The owner has his back to the fight. The button is beside the olives.

tasks:
  - name: Tape a relay to her spine
    description: You have as long as a cutman would. It lets the decker straight into the Back Office.
    at: Her Corner
    skill: tinker
    difficulty: hard
    success: [{ entry: Back Office }]
    failure: [{ tell: The referee wants to know what that was. }, { tick: House suspicion }]
  - name: Borrow the owner's jackpoint
    description: He has to believe that you are somebody. It joins the Arena to the Back Office, with his own passcode.
    at: Skybox
    needs: { not: { entered: Back Office } }
    skill: talk
    difficulty: very hard
    success:
      - { link: [Arena, Back Office] }
      - { modifier: { label: Owner's passcode, value: 2, actions: [deception], lasts: run } }
    failure: [{ tick: House suspicion, by: 2 }]
  - name: Call for a video review
    description: The bout stops while the judges watch it again. The house will wonder who asked.
    by: hacker
    at: Arena
    skill: computer
    needs: { round: 2, device: Governor, is: armed }
    success: [{ tick: The sixth round, by: -1 }]
    failure: [{ tick: House suspicion }]
  - name: Read the room
    description: Find out who is watching you, and lose him.
    at: Stands
    skill: notice
    difficulty: hard
    success:
      - { tell: "The man in row C with the wire in his sleeve is the pit boss. He has looked at you twice.", to: self }
      - { reveal: House suspicion }
      - { tick: House suspicion, by: -1 }
  - name: Start a brawl
    description: The bout stops while they clear the aisle, and security wakes up everywhere.
    at: Stands
    skill: force
    difficulty: very hard
    needs: { round: 4, device: Governor, is: armed }
    success: [{ tick: The sixth round, by: -2 }, { alarm: up, at: Back Office }]
    failure: [{ alarm: up, at: Back Office }]
  - name: Split her glove
    description: Finding another in her size stalls the bout.
    at: Her Corner
    skill: force
    difficulty: very hard
    needs: { device: Governor, is: armed }
    success: [{ tick: The sixth round, by: -1 }]
    failure: [{ tick: House suspicion }]
  - name: Read the governor's serial number
    description: It would help the decker, but she will not keep still.
    at: Her Corner
    skill: tinker
    difficulty: hard
    needs: { done: Tape a relay to her spine, device: Governor, is: armed }
    success: [{ modifier: { label: Serial number, value: 2, actions: [control, disable, edit] } }]
    failure: [{ alarm: up, at: Back Office }]
  - name: Put everything on Kettle
    description: A bet of this size gets noticed. It has to be on before she is off the leash.
    at: Betting Window
    skill: talk
    difficulty: hard
    needs: { device: Governor, is: armed }
    success: [{ tell: "The clerk asks if you are sure, and then if you are all right." }, { tick: House suspicion }]
    failure: [{ tick: House suspicion }]
  - name: Lose loudly on the undercard
    description: The house stops worrying about a fool, if it believes in one.
    at: Betting Window
    skill: talk
    difficulty: very hard
    needs: { done: Put everything on Kettle, device: Governor, is: armed }
    success: [{ tick: House suspicion, by: -1 }]
    failure: [{ tick: House suspicion }]
  - name: Query the odds with the Back Office
    description: The clerk logs in to check, and the decker can ride in behind him. People who ask get remembered.
    at: Betting Window
    skill: notice
    difficulty: very hard
    needs: { not: { entered: Back Office } }
    success: [{ modifier: { label: Clerk's login, value: 1, actions: [deception] } }]
    failure: [{ tick: House suspicion }]
  - name: Point out a card counter
    description: Give security somebody else to worry about.
    at: Betting Window
    skill: talk
    difficulty: hard
    needs: { alarm: true }
    success: [{ tell: A dentist from Tacoma has the worst night of his life. }, { alarm: down, at: Back Office }]
    failure: [{ tick: House suspicion }]
  - name: Settle for ten to one
    description: The clerk can pay that much without asking anyone. It is a quarter of what you are owed.
    at: Betting Window
    skill: talk
    needs:
      done: Put everything on Kettle
      any: [{ device: Governor, is: released }, { device: Governor, is: disabled }]
      not: { done: Collect at forty to one }
    success: [{ tell: It fits in one pocket. }]
    failure: [{ tick: House suspicion }]
  - name: Collect at forty to one
    description: All of it, if the clerk does not ring upstairs.
    at: Betting Window
    skill: talk
    difficulty: very hard
    needs:
      done: Put everything on Kettle
      any: [{ device: Governor, is: released }, { device: Governor, is: disabled }]
      not: { done: Settle for ten to one }
    success: [{ tell: They have to send out for a second bag. }]
    failure: [{ tell: The clerk would like to ask his manager. }, { alarm: up, at: Back Office }]
  - name: Sell the Fix Book
    description: Three bookmakers and a newspaper are bidding.
    by: hacker
    at: Arena
    skill: computer
    needs: { read: Fix Book }
    success: [{ tell: "The newspaper loses. One of the bookmakers pays, and sends flowers." }]
  - name: Wheel her out under a sheet
    description: Nobody stops a stretcher. If the sheet slips, the whole house is after you.
    at: Her Corner
    skill: sneak
    difficulty: very hard
    needs:
      any: [{ device: Governor, is: released }, { device: Governor, is: disabled }]
      not: { done: Carry her out through the crowd }
    success: [{ tell: "Her feet stick out a long way. A man takes off his hat." }]
    failure: [{ alarm: up, at: Back Office }, { tick: House suspicion }]
  - name: Carry her out through the crowd
    description: It may take a few tries, but they can only push back.
    at: Her Corner
    skill: force
    difficulty: very hard
    needs:
      any: [{ device: Governor, is: released }, { device: Governor, is: disabled }]
      not: { done: Wheel her out under a sheet }
    success: [{ tell: "Four thousand people who have just lost money stand up, and get out of the way." }]
    failure: [{ tell: Security links arms across the aisle. }]

clocks:
  - { name: The sixth round, segments: 6, ticks: round }
  - { name: House suspicion, segments: 3, secret: true }

beats:
  - name: Blackout
    when: { any: [{ device: House Lights, is: "off" }, { device: House Lights, is: disabled }] }
    then:
      - { tell: "The referee stops the clock, and the house starts asking who did that." }
      - { tick: The sixth round, by: -1 }
      - { tick: House suspicion }
  - name: The house calls Mr. Lucky
    when: { full: House suspicion }
    then:
      - { tell: "A man in row C speaks into his sleeve. At the bar, someone in a white suit plugs in.", to: crew }
      - { defender: Mr. Lucky, at: Back Office }
  - name: Off the leash
    when: { any: [{ device: Governor, is: released }, { device: Governor, is: disabled }] }
    then: [{ tell: "Kettle rolls her neck, says “Oh, that's better,” and hits him once. The referee could count to a hundred." }]
  - name: The button
    when:
      full: The sixth round
      not: { any: [{ device: Governor, is: released }, { device: Governor, is: disabled }] }
    then: [{ end: lost, text: "The bell rings for the sixth, and Kettle goes down before he has touched her." }]
  - name: The boy gets lucky
    then: [{ tell: "She takes one on the ear, and the owner decides not to wait." }, { tick: The sixth round }]
  - name: Lone Star drops in
    then: [{ tell: "Two officers take seats by the tunnel. They have money on it too." }, { alarm: up }]

objectives:
  - text: Take the button away before the sixth
    any:
      - { do: control, target: Governor }
      - { do: disable, target: Governor }
      - { do: edit, target: Governor }
  - text: Get paid, by betting on her or by selling the Fix Book
    any:
      - { do: finish, target: Collect at forty to one }
      - { do: finish, target: Settle for ten to one }
      - { do: finish, target: Sell the Fix Book }
  - text: Get her home
    any:
      - { do: finish, target: Carry her out through the crowd }
      - { do: finish, target: Wheel her out under a sheet }
  - { do: finish, target: Collect at forty to one, text: Make the house pay in full, optional: true }
  - { do: download, target: Cardiogram, text: Learn what else the governor does, optional: true }

hackers:
  - name: Southpaw
    intelligence: 6
    willpower: 5
    reaction: 5
    link: wireless
    skills: { computer: 5, decking: 6, programming: 4 }
    deck: { model: kestrel, bod: 4, evasion: 4, masking: 5, sensors: 5, responseIncrease: 1 }
    programs:
      - { name: Haymaker, kind: attack, level: serious, rating: 6 }
      - { name: Gumshield, kind: armor, rating: 4 }
      - { name: Smelling Salts, kind: medic, rating: 4 }
