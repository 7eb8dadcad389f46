format: 1
ruleset: gurps
title: Drawer Nine
difficulty: standard
hook: >-
  Ines Calloway was auditor to a pension fund until it was emptied, and was frozen the week before she could testify.
  The hearing is tomorrow, and tonight Evergreen Repose has her down for an equipment failure. Bring her out cold, or
  wake her where she lies and put her on the air.
notes: >-
  The chapel is the way in for talkers, and the loading dock for those with tools. Only the Cold Chain opens the vault,
  and each side has a way to put it within the hacker's reach: the splice is nearer, and the nurse's login makes the
  Penetration easier. So does Voss's password, at the price of a round of thawing. Either ending takes the drawer's
  number from the hacker, and its key from the nurse. Sabine's player starts with a secret, and the visitors' book and
  the Work Order each give a part of it to somebody else. Press "The widower" if the crew is having it too easy.
date: 2095-11
deadline: 16
authorities: 8

opposition:
  name: The Usher
  emblem: ghost
  remarks:
    notices:
      - Are you family?
      - Softly, please. Our guests are resting.
    traces:
      - Where shall we send the flowers?
      - Do sign the book, with your address.
    locates:
      - A car is on its way. A long one.
    attacks:
      - It is just like falling asleep.
      - We have a drawer free.
    wins:
      - We are sorry for your loss.

nodes:
  - name: Family Portal
    type: local
    operation: 9
    description: A meadow at dusk, where you may leave a message for the departed at four dollars a word.
    files:
      - name: Guest Register
        text: >-
          No Ines Calloway. But Drawer Nine holds a "Mr. Lindqvist, 94", who weighs 58 kilos and was admitted on the night
          that she vanished.
      - name: Message for Mrs. Voss
        password: Cold Chain
        tip: true
        text: >-
          Left every night at four, at the staff rate. He calls her "Snowdrop", and tells her that he still types it
          twenty times a shift.
    devices:
      - { name: Dock Shutter, kind: door }
      - { name: Chapel Camera, kind: camera }

  - name: Cold Chain
    type: corporate
    operation: 16
    entry: false
    sysop: { name: Night Engineer Voss, skills: { operation: 12 } }
    description: Four hundred flat blue lines, and one that has begun to climb.
    files:
      - name: Work Order
        private: true
        text: >-
          Drawer Nine was frozen while in perfect health. The attending nurse, who signed for it, was Sabine Achterberg.
          She is on your radio.
      - name: Perpetual Care Fund
        worth: 4000
        text: Four hundred guests have paid for a thousand years each. The account holds enough for about eleven.
    devices:
      - { name: Vault Door, kind: door }
      - { name: Revival Rig, state: idle, whenOperated: warming }

crew:
  - { name: Sabine, at: Alley, skills: { talk: 14, notice: 12, sneak: 11, tinker: 6, force: 8 } }
  - { name: Anvil, at: Alley, skills: { force: 14, sneak: 9, notice: 11, tinker: 7 } }
  - { name: Pip, at: Alley, skills: { tinker: 14, sneak: 13, force: 8 } }

places:
  - { name: Alley, description: "A borrowed hearse, with the engine running." }
  - name: Chapel
    from: [Alley]
    watchedBy: Chapel Camera
    description: Open all night for the bereaved. The lilies are frozen too.
  - name: Loading Dock
    from: [Alley]
    barredBy: Dock Shutter
    difficulty: hard
    description: Nitrogen tanks, and pipes furred with frost.
  - name: Nurses' Station
    from: [Chapel]
    description: One nurse, eleven hours into her shift, with four hundred patients who never ring.
  - name: Cold Vault
    from: [Nurses' Station, Loading Dock]
    barredBy: Vault Door
    difficulty: impossible
    description: Steel drawers to the ceiling. Somewhere, something is dripping.

tasks:
  - name: Tap the junction box
    description: The hacker's traffic then seems to come from inside.
    at: Alley
    skill: tinker
    success: [{ modifier: { label: Inside line, value: 1, actions: [penetrate, trace], lasts: run } }]
    failure: [{ alarm: up, at: Family Portal }]
  - name: Heave a dumpster across the side gate
    description: The watchman will have to go the long way round, unless he hears it.
    at: Alley
    skill: force
    needs: { round: 2 }
    success: [{ tick: Watchman's round, by: -1 }]
    failure: [{ tick: Watchman's round, by: 2 }]
  - name: Read the visitors' book
    description: Somebody has been coming to see Drawer Nine, and the watchman initials every page.
    at: Chapel
    skill: notice
    success:
      - tell: >-
          Drawer Nine has had one visitor, every Sunday: S. Achterberg. Last Sunday the fund's head of security signed in
          just behind her. That is how they found it.
        to: self
      - { reveal: Watchman's round }
      - { tick: Watchman's round, by: -2 }
    failure: [{ tick: Watchman's round }]
  - name: Talk the nurse out of her key
    description: No drawer opens without it. If she balks, she calls the watchman.
    at: Nurses' Station
    skill: talk
    success: [{ tell: "She slides it across the desk, and decides that it is time for her break." }]
    failure: [{ tick: Watchman's round, by: 2 }]
  - name: Borrow the nurse's terminal
    description: It links the hacker to the Cold Chain, if you can find her password.
    at: Nurses' Station
    skill: notice
    needs: { done: Talk the nurse out of her key }
    success:
      - { link: [Family Portal, Cold Chain] }
      - { modifier: { label: Nurse's login, value: 2, actions: [penetrate], lasts: run } }
    failure: [{ alarm: up, at: Cold Chain }]
  - name: Splice into the chiller bus
    description: It opens the Cold Chain to the hacker directly. A slip trips a compressor, and she warms faster.
    at: Loading Dock
    skill: tinker
    needs: { not: { entered: Cold Chain } }
    success: [{ entry: Cold Chain }]
    failure: [{ tick: Thaw, by: 2 }]
  - name: Wrench the nitrogen valve open
    description: It buys her time. If the wrench slips, the whole building hears.
    at: Loading Dock
    skill: force
    success: [{ tick: Thaw, by: -3 }]
    failure: [{ tick: Watchman's round, by: 3 }]
  - name: Rig a travel battery
    description: The casket cannot leave its drawer without one.
    at: Loading Dock
    skill: tinker
    failure: [{ tick: Watchman's round }]
  - name: Carry in the florist's dry ice
    description: Tipped down the vent, it buys her time. Dropped, it fills the chapel with fog.
    at: Chapel
    skill: force
    needs: { round: 3 }
    success: [{ tick: Thaw, by: -1 }]
    failure: [{ tick: Thaw }, { tick: Watchman's round, by: 3 }]
  - name: Turn her drawer down from the desk
    description: The dials are not labeled. One of them buys her time, and the next one costs it.
    at: Nurses' Station
    skill: tinker
    difficulty: hard
    success: [{ tick: Thaw, by: -2 }]
    failure: [{ tick: Thaw, by: 2 }]
  - name: Get Voss on the house phone
    description: While he complains about the day shift, he is not watching the Cold Chain. He may ask who this is.
    at: Nurses' Station
    skill: talk
    difficulty: hard
    needs: { done: Talk the nurse out of her key }
    success: [{ modifier: { label: Voss is on the phone, value: 2 } }]
    failure: [{ alarm: up, at: Cold Chain }]
  - name: Jam the elevator with a gurney
    description: The watchman will have to take the stairs, unless the doors ring their bell.
    skill: force
    needs: { entered: Cold Chain }
    success: [{ tick: Watchman's round, by: -3 }]
    failure: [{ alarm: up }]
  - name: Find the fund's man in the pews
    description: One of the mourners is here to see that she dies. Staring at them all is a way to be remembered.
    at: Chapel
    skill: notice
    needs: { entered: Cold Chain }
    success: [{ tell: "Third row, dry eyes, and a company car. You get a good picture of him." }]
    failure: [{ tick: Watchman's round, by: 2 }]
  - name: Phone in a sensor fault
    description: Voss would love it to be nothing.
    skill: talk
    needs: { alarm: true }
    success: [{ alarm: down }]
    failure: [{ tick: Watchman's round, by: 2 }]
  - name: Unbolt her casket
    description: Two hundred kilos, and it must not be dropped.
    at: Cold Vault
    skill: force
    difficulty: hard
    needs: { read: Guest Register, all: [{ done: Talk the nurse out of her key }, { done: Rig a travel battery }] }
    success: [{ tell: "It comes free with a breath of fog. On the battery, her gauge steadies." }]
    failure: [{ tick: Thaw }]
  - name: Wake her
    description: No lifting and no battery, once the rig is warm. The hacker then has to send what she says.
    at: Cold Vault
    skill: tinker
    needs: { read: Guest Register, done: Talk the nurse out of her key, device: Revival Rig, is: warming }
    success:
      - { tell: 'She coughs, asks the date, and begins: "Account four-four-one-seven…"' }
      - { tell: "She looks past the others, straight at you, and nods. It was her idea, and you kept your word.", to: Sabine }
    failure: [{ tick: Thaw, by: 2 }]
  - name: Page the watchman to the roof
    description: A made-up leak, six floors away.
    by: hacker
    at: Family Portal
    skill: operation
    success: [{ tick: Watchman's round, by: -4 }]
  - name: Study Voss's shift log
    description: His habits would ease the next Penetration. He is told when somebody opens it clumsily.
    by: hacker
    at: Family Portal
    skill: hacking
    needs: { not: { entered: Cold Chain } }
    success: [{ modifier: { label: Voss's habits, value: 1, actions: [penetrate] } }]
    failure: [{ alarm: up, at: Cold Chain }]
  - name: Cancel the equipment failure
    description: It buys her time, if you pick the right compressor.
    by: hacker
    at: Cold Chain
    skill: hacking
    needs: { not: { any: [{ done: Unbolt her casket }, { done: Wake her }] } }
    success: [{ tick: Thaw, by: -2 }]
    failure: [{ tick: Thaw }]
  - name: Put her on the air
    description: Every newsroom in the city, over Evergreen's own line.
    by: hacker
    at: Cold Chain
    skill: operation
    needs: { done: Wake her }
    success: [{ tell: Nine minutes of names and figures. Nobody gains by her death now. }]

clocks:
  - { name: Thaw, segments: 10, ticks: round }
  - { name: Watchman's round, segments: 11, ticks: round, secret: true }

beats:
  - name: What Sabine knows
    when: { round: 1 }
    then:
      - tell: >-
          You froze her. She begged you to, since it was the one place where they would not look, and you swore to tell
          nobody. They have found her anyway, and you do not know how.
        to: Sabine
  - name: Voss looks up
    when: { alarm: true }
    then: [{ tell: "Upstairs, a chair scrapes.", to: crew }, { tick: Watchman's round, by: 2 }]
  - name: Head office is called
    when: { located: true }
    then: [{ defender: Anti-System, at: Cold Chain }]
  - name: The watchman
    when: { full: Watchman's round }
    then:
      - { tell: "A flashlight finds wet footprints. A radio crackles, and the watchman locks up." }
      - { set: Dock Shutter, to: locked }
      - { set: Chapel Camera, to: recording }
      - { alarm: up, at: Cold Chain }
  - name: Too warm
    when: { full: Thaw, not: { any: [{ done: Unbolt her casket }, { done: Wake her }] } }
    then: [{ end: lost, text: The line for Drawer Nine turns red. Evergreen Repose regrets the equipment failure. }]
  - name: The widower
    then:
      - { tell: An old man comes in to sit with his wife. He wants to know who you are here for. }
      - { tick: Watchman's round, by: 3 }

objectives:
  - text: Get her out, or get her heard
    any:
      - { do: finish, target: Unbolt her casket }
      - { do: finish, target: Put her on the air }
  - do: reach
    target: Alley
    text: Everyone back to the hearse
    needs: { any: [{ done: Unbolt her casket }, { done: Put her on the air }] }
  - { do: download, target: Work Order, text: Learn who froze her, optional: true }
  - { do: finish, target: Find the fund's man in the pews, text: Put a face to it, optional: true }

hackers:
  - name: Lazarus
    iq: 14
    dx: 11
    skills: { hacking: 14, operation: 14 }
    deck: { name: Black Bag, complexity: 6 }
    software:
      - { name: Bedside Manner, kind: intrusion, complexity: 6, spares: 1 }
      - { name: Rubber Gloves, kind: defensive, complexity: 5 }
      - { name: Bonesaw, kind: anti-software, complexity: 5 }
