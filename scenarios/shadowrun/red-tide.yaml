format: 1
ruleset: shadowrun
title: Red Tide
difficulty: hard
hook: >-
  A job for two. Something is chained in the flooded dock of Kaimon Biotech, and it has been singing to your shaman for a
  week. Open the sea gate, and take the file that says what it is. The hosts are wire-only, so you are both in the boat,
  and the patrol is on its way round.
notes: >-
  Undertow is in full VR, and brings an Agent and a scanning Frame. Lookout keeps to Enhanced Reality, where black IC cannot
  hurt her, and can still see the patrol boats. The plain way to the Wet Lab is through Dock Control, but two deckers wake
  a host twice as fast. They do better to split up, with one going round by the Pump House, which also has a login for
  the lab. The Song is worth a fortune, and takes a long time to copy.
deadline: 6
opposition:
  name: Kaimon Deep Watch
  emblem: fish
  remarks:
    searches:
      - Sounding all tanks.
      - Nothing leaves this dock.
      - Staff are reminded not to answer the singing.
    notices:
      - Foreign body in the water.
      - You are out of your depth.
    attacks:
      - Increasing pressure.
      - Stop struggling. It spoils the sample.
      - Breathe normally.
    wins:
      - Specimen discarded.

nodes:
  - name: Dock Control
    color: orange
    security: 4
    subsystems: { access: 4, control: 5, files: 4 }
    deception: 4
    baseTimes: { search: 4 }
    known: [security, access, tally]
    description: Black water under red lamps. Something long passes beneath the icons, and they all rock.
    links: [Wet Lab]
    steps:
      - { at: 7, ic: attack }
      - at: 11
        ic:
          - name: Drowner
            programs: [{ kind: black-hammer, rating: 5 }, { kind: lock-on, rating: 2 }]
      - { at: 16, shutdown: true }
    devices:
      - { name: Sea Gate, kind: door, state: chained }
      - { name: Tank Microphone, kind: comms, text: "Nine notes, falling. It is the lullaby that the shaman's mother used to sing." }

  - name: Wet Lab
    color: green
    security: 5
    subsystems: { access: 4, control: 4, files: 4 }
    deception: 3
    baseTimes: { browse: 4 }
    description: White tiles and a drain. Every instrument has been turned to face the wall.
    steps:
      - { at: 1, ic: [{ name: Moray, skill: 10 }] }
      - { at: 24, shutdown: true }
    files:
      - name: Specimen File
        size: 200
        text: >-
          Recovered at 3,000 meters. Not a whale. Has learned the names of the night staff, and of their children. We no
          longer believe that we caught it; we believe that it came to wait for someone.
      - name: The Song
        size: 900
        worth: 20000
        text: Forty hours, never once repeating. A label in Osaka has already made an offer, and nobody sent it to them.

  - name: Pump House
    color: blue
    security: 3
    subsystems: { access: 3, control: 3, files: 3 }
    deception: 3
    entry: true
    known: [all]
    baseTimes: { browse: 2 }
    description: One rusty valve, and a calendar from 2049.
    files:
      - name: Cable Survey
        shortcut: Wet Lab
        password: Wet Lab
        bonus: 1
        tip: true
        text: >-
          The lab's drain sensor is still wired to us, with its factory login. A diver was sent to cut it, and has asked not
          to be sent again.

objectives:
  - { do: control, target: Sea Gate, text: Let it out }
  - { do: download, target: Specimen File, text: Learn what you are letting out }

hackers:
  - name: Undertow
    intelligence: 6
    willpower: 5
    reaction: 5
    skills: { computer: 6, decking: 6, programming: 4 }
    deck: { model: raven, bod: 6, evasion: 6, masking: 6, sensors: 6, responseIncrease: 1 }
    programs:
      - { name: Gaff, kind: attack, level: serious, rating: 7 }
      - { name: Oilskin, kind: armor, rating: 4 }
      - { name: Sonar, kind: frame, rating: 4, operation: scan, loaded: false }
    agent:
      name: Pilotfish
      skill: 4
      programs: [{ kind: attack, rating: 4 }]
  - name: Lookout
    reality: er
    reaction: 5
    reactionBoost: 2
    initiativeDice: 2
    skills: { computer: 6, decking: 5, programming: 5 }
    deck: { model: kestrel, bod: 4, evasion: 4, masking: 5, sensors: 5 }
    programs:
      - { name: Flare, kind: attack, level: moderate, rating: 6 }
      - { name: Life Vest, kind: shield, rating: 4 }
