format: 1
ruleset: shadowrun
title: Red Tide
difficulty: hard
hook: >-
  A job for two. Something is chained in the flooded dock of Kaimon Biotech, and it has been singing to your shaman for a
  week. Open the sea gate, and take the file that says what it is. The host is wire-only, so you are both in the boat.
notes: >-
  Undertow is in full VR, and brings an Agent and a scanning Frame. Lookout keeps to Enhanced Reality, where black IC cannot
  hurt her, and can still see the patrol boats. They share one Security Tally, so two deckers wake the host twice as fast.
deadline: 8

nodes:
  - name: Dock Control
    color: orange
    security: 5
    subsystems: { access: 4, control: 5, files: 4 }
    known: [security]
    baseTimes: { search: 8, browse: 8 }
    description: Black water under red lamps. Something long passes beneath the icons, and they all rock.
    steps:
      - { at: 8, ic: scanning }
      - { at: 16, ic: attack }
      - at: 24
        ic:
          - name: Drowner
            programs: [{ kind: black-hammer, rating: 5 }, { kind: lock-on, rating: 2 }]
      - { at: 45, shutdown: true }
    devices:
      - { name: Sea Gate, kind: door, state: chained }
      - { name: Tank Microphone, kind: comms, text: "Nine notes, falling. It is the lullaby that the shaman's mother used to sing." }
    files:
      - name: Specimen File
        size: 400
        text: >-
          Recovered at 3,000 meters. Not a whale. Has learned the names of the night staff, and of their children. We no
          longer believe that we caught it; we believe that it came to wait for someone.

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
