format: 1
ruleset: savage
title: Dead Air
difficulty: standard
hook: >-
  At midnight Channel Nine will run a confession that Councillor Adeyemi never made. The only proof is the raw footage,
  locked in the tape vault, and the vault answers to a machine that has never touched a network. Get the reel, stop the
  fake, and be back in the van.
notes: >-
  There are two ways to the Studio Floor: through the Lobby, past a camera and a turnstile, or the long way over the Roof.
  Master Control has to be patched in by hand, with Pruitt's desk key, which can be talked or lifted from him. The reel
  cannot be found without the Shelf List. The fake can be replaced, the test card cued over it, or the dish torn down,
  which is loud. Press "The anchor wants a smoke" when it is going too well.

opposition:
  name: The Censor
  emblem: eye
  remarks:
    notices:
      - We interrupt this program.
      - That was not in the script.
    searches:
      - Do not adjust your set.
      - Camera two, pan left.
      - Caller, are you still there?
    locates:
      - And we go live to the scene.
    attacks:
      - Cut.
      - Some viewers may find this distressing.
      - Fade to black.
    wins:
      - That concludes our broadcast.

nodes:
  - name: Reception
    rating: 1
    entry: both
    description: A visitors' book, a lift that plays the station's jingle, and forty unread complaints.
    files:
      - name: Shelf List
        listed: true
        text: The Adeyemi interview is on shelf 31, filed under the wrong year.
    devices:
      - { name: Turnstile, kind: door }
      - { name: Lobby Camera, kind: camera }
  - name: Master Control
    rating: 2
    entry: none
    sysop: Duty Engineer
    description: Nine feeds on one clock. The midnight slot is already loaded, and glows like a coal.
    files:
      - name: Midnight Package
        listed: true
        text: Ninety seconds. The councillor's mouth is perfect, and she never blinks.
      - name: Invoice
        worth: 4000
        listed: true
        private: true
        text: The fake was paid for by the man who hired you. He wants the reel so that nobody else has it.
    devices:
      - { name: Vault Door, kind: door }

crew:
  - { name: Tamsin, at: Van, skills: { sneak: d10, tinker: d8, notice: d6 } }
  - { name: Osei, at: Van, skills: { talk: d10, force: d10, notice: d8, sneak: d6 } }

places:
  - { name: Van, description: It says "Aerial Repairs" on one side and nothing on the other. }
  - name: Lobby
    from: [Van]
    watchedBy: Lobby Camera
    description: Marble, a dead fern, and Pruitt behind his desk.
  - { name: Fire Escape, from: [Van], description: Nine floors of wet iron. }
  - { name: Roof, from: [Fire Escape, Studio Floor], description: "The dish hums. From up here, half the city is watching television." }
  - name: Studio Floor
    from: [Lobby]
    barredBy: Turnstile
    difficulty: hard
    description: Cables underfoot, and a red lamp that is not lit yet.
  - name: Tape Vault
    from: [Studio Floor]
    barredBy: Vault Door
    difficulty: impossible
    description: Cold, dry, and sixty years deep.

tasks:
  - name: Ring the complaints line
    at: Van
    skill: talk
    description: Keep the engineer on the phone, and every Breach is easier.
    needs: { not: { entered: Master Control } }
    success: [{ modifier: { label: Engineer on hold, value: 1, actions: [breach], lasts: run } }]
    failure: [{ tick: Midnight }]
  - name: Patch in Master Control
    at: Studio Floor
    skill: tinker
    description: One cable lets the hacker into Master Control. A slip costs time.
    needs: { any: [{ done: Ask Pruitt about his pigeons }, { done: Lift Pruitt's key }] }
    success: [{ entry: Master Control }]
    failure: [{ tick: Midnight, by: 2 }, { tell: "Somebody upstairs asks who is fiddling with the desk." }]
  - name: Ask Pruitt about his pigeons
    at: Lobby
    skill: talk
    description: By the third photograph he will lend you the key to the studio desk.
    needs: { not: { done: Lift Pruitt's key } }
    success:
      - { tell: "Pruitt lets it slip that the engineer's password is his racing bird: Duchess.", to: self }
      - { modifier: { label: Pruitt's gossip, value: 2, actions: [breach] } }
    failure: [{ tick: Midnight, by: 2 }, { tell: Pruitt wants to see a work order. }]
  - name: Lift Pruitt's key
    at: Lobby
    skill: sneak
    difficulty: hard
    description: It opens the studio desk, and hangs beside his alarm button.
    needs: { not: { done: Ask Pruitt about his pigeons } }
    failure: [{ alarm: up }]
  - name: Say that the anchor is drunk
    at: Studio Floor
    skill: talk
    difficulty: hard
    description: The floor manager will hold the broadcast, or call security.
    needs: { round: 4 }
    success: [{ tick: Midnight, by: -2 }]
    failure: [{ alarm: up }]
  - name: Put the studio clocks back
    by: hacker
    at: Reception
    skill: hacking
    description: It buys two rounds, unless somebody checks a watch.
    success: [{ tick: Midnight, by: -2 }]
    failure: [{ alarm: up }]
  - name: Read the notes on the desk
    at: Studio Floor
    skill: notice
    description: One of them is the vault's code, which the hacker could use.
    needs: { device: Vault Door, is: locked }
    success: [{ modifier: { label: Vault code, value: 2, actions: [operate] } }]
    failure: [{ tick: Midnight }]
  - name: Drag the fern in front of the camera
    at: Lobby
    skill: force
    description: It clears the short way out. The pot weighs as much as you do.
    needs: { device: Lobby Camera, is: recording }
    success: [{ set: Lobby Camera, to: disabled }]
    failure: [{ tick: Midnight }]
  - name: Have Pruitt open the turnstile
    at: Lobby
    skill: talk
    description: Your colleague has her hands full, and it is nine floors by the roof.
    needs: { done: Patch in Master Control, device: Turnstile, is: locked }
    success: [{ set: Turnstile, to: open }]
    failure: [{ alarm: up }]
  - name: Phone in as the councillor's lawyer
    skill: talk
    difficulty: hard
    description: Legal will want to see the tape first. If they smell a rat, they will run it early.
    needs: { done: Patch in Master Control }
    success: [{ tick: Midnight, by: -2 }]
    failure: [{ tick: Midnight }]
  - name: Trip the breaker in the basement
    at: Lobby
    skill: force
    description: The engineer's screens go dark, which covers the hacker's next move. The lock on the box may not go quietly.
    needs: { entered: Master Control }
    success: [{ modifier: { label: Dark screens, value: 2 } }]
    failure: [{ alarm: up }]
  - name: Talk the tow truck out of it
    at: Van
    skill: talk
    description: You are in the anchor's space. Win him over and he will block the gate for you; lose him and he fetches Pruitt.
    needs: { done: Find the raw reel }
    success: [{ tick: Midnight, by: -1 }]
    failure: [{ tick: Midnight, by: 2 }]
  - name: Pocket the election-night tapes
    at: Tape Vault
    skill: sneak
    description: They are worth more than the job, and each shelf is on a pressure switch.
    success: [{ tell: "Three reels, and nobody on them is sober." }]
    failure: [{ alarm: up }]
  - name: Find the raw reel
    at: Tape Vault
    skill: notice
    needs: { read: Shelf List }
    success: [{ tell: "Twenty minutes of the councillor, talking about drains." }]
    failure: [{ tick: Midnight }]
  - name: Wrench the dish off its mount
    at: Roof
    skill: force
    difficulty: hard
    rounds: 3
    description: No dish, no broadcast. The whole building will hear it.
    success: [{ alarm: up }, { tell: Every screen in the city goes to snow. }]
    failure: [{ alarm: up }]
  - name: Cue the test card
    by: hacker
    at: Master Control
    skill: electronics
    difficulty: hard
    description: It stops the fake with no Datamine, under the engineer's nose.
    failure: [{ alarm: up }, { tick: Midnight }]
  - name: Sweep the van for trackers
    at: Van
    skill: notice
    difficulty: hard
    description: Somebody has been at the back bumper. Lying under it with a torch may draw a crowd.
    needs: { done: Find the raw reel }
    success: [{ tell: "It is the same make as the radios that your client lent you.", to: self }]
    failure: [{ tick: Midnight }]

clocks:
  - { name: Midnight, segments: 12, ticks: round }
  - { name: Security wakes, segments: 2, secret: true }

beats:
  - name: Pruitt puts down his tea
    when: { alarm: true }
    then: [{ tick: Midnight, by: 2 }, { tick: Security wakes }, { tell: A radio crackles in the stairwell., to: crew }]
  - name: They know where you are
    when: { located: true }
    then: [{ tick: Security wakes }]
  - name: Lockdown
    when: { full: Security wakes }
    then: [{ set: Turnstile, to: locked }, { tell: Shutters come down over the front doors. }]
  - name: On air
    when: { full: Midnight }
    then: [{ end: lost, text: "The red lamp comes on, and every door in the building locks for the broadcast." }]
  - name: The anchor wants a smoke
    then: [{ tell: "Heels on the studio stairs, coming this way." }, { tick: Midnight, by: 2 }]

objectives:
  - { do: finish, target: Find the raw reel }
  - text: Stop the fake
    any:
      - { do: replace, target: Midnight Package }
      - { do: finish, target: Cue the test card }
      - { do: finish, target: Wrench the dish off its mount }
  - { do: reach, target: Van, needs: { done: Find the raw reel }, text: Everyone back in the van }
  - { do: download, target: Invoice, text: Learn who paid, optional: true }
  - { do: finish, target: Sweep the van for trackers, text: Leave no trail, optional: true }
  - { do: finish, target: Pocket the election-night tapes, text: Take something for yourselves, optional: true }

hackers:
  - name: Marrow
    attributes: { smarts: d8, spirit: d8, vigor: d6 }
    skills: { hacking: d10, research: d8, notice: d6, electronics: d6 }
    edges: [Hacker]
    plugs: both
