format: 1
ruleset: palladium
title: The Sleeper
difficulty: hard
hook: >-
  The Orrery Institute is on no network, so the crew has carried you in, inside a laundry cart. In its basement lies
  Agent Lark, wired to a machine that has taught her to kill a senator on Friday. Reach her mind, and give her back her own.
notes: >-
  An unconnected system, with a victim permanently wired into it. There is one try at her ghost key, and a fumble in her
  mind cannot be undone. The night orderly, out cold beside the cart, can be ghostdived for the way out, and for the
  password to Conditioning, which is very hard without it. The Session Tapes point to a second sleeper.
unconnected: true
care: clinic
steps:
  - { at: 2, do: scan }
  - { at: 3, ice: combat }
  - { at: 5, do: shutdown }
theme: orrery
themes:
  - name: Orrery
    hue: 290
    gateway: { name: "{name} Orbit", emblem: globe }
    node: { name: "{name} Moon", emblem: star }
    door: ring of ice
    combat: { name: Comet, emblem: star }
    tracer: { name: Astronomer, emblem: eye }
opposition:
  name: The Orrery
  emblem: star
  remarks:
    searches:
      - One body is out of its orbit.
      - The count of moons is wrong.
      - Hush. The patients are sleeping.
    notices:
      - A new patient. Lie back.
      - You were not predicted.
    attacks:
      - You are feeling very heavy.
      - Count backward from ten.
    wins:
      - You will remember none of this.

nodes:
  - name: Ward
    color: orange
    description: Brass planets tick past. Each has a patient's number engraved on it.
    doors: [Conditioning]
    files:
      - name: Admissions
        hidden: true
        worth: 8000
        text: Bed 2, from Monday. Same surname as the subject. Came to the front desk with a photograph, asking questions.
    devices:
      - { name: Basement Door, kind: door }
  - name: Conditioning
    color: yellow
    secret: true
    modifiers: [{ label: Staff only, value: -35 }]
    description: One moon, always full, repeats a name and a time.
    links: [Agent Lark]
    files:
      - name: Session Tapes
        encrypted: true
        clue: Admissions
        objective: { do: download, target: Admissions, text: Find out who is next, optional: true }
        text: >-
          Day 61. Subject no longer asks for her sister. Day 62. Subject asks who the woman in the photograph is. Day 63.
          A second bed has been made up.
  - name: Agent Lark
    description: A kitchen, a yellow table, two chairs. Someone has painted over the person in the other chair.
    victim: { iq: 11, me: 9, cool: 4, memories: 31 }
  - name: Night Orderly
    description: He is dreaming of a quiz show, and losing.
    victim: { route: ghostdive, iq: 9, me: 8, cool: 3 }
    files:
      - name: The Final Question
        password: Conditioning
        bonus: 40
        tip: true
        text: For the car and the holiday, what is the password to Conditioning? He knows this one. It is LULLABY.
      - name: The Way Out
        text: The coal chute is never locked, because that is where he goes to smoke.

objectives:
  - { do: memories, target: Agent Lark, text: Give her back her own past }
  - { do: operate, target: Basement Door, text: Let the crew fetch her }
  - { do: download, target: The Way Out, text: Find a quiet exit, optional: true }

hackers:
  - name: Matins
    avatar: a gray heron
    onSite: true
    iq: 17
    me: 15
    hitPoints: 26
    jack: fingerjack
    sight: optic-nerve-implant
    skills: { operation: 95, programming: 80, hacking: 75, networks: 70, cyberjacking: 85, cryptography: 60 }
    programs:
      - { name: Psalter, kind: decryption, percent: 20 }
      - { name: Still Water, kind: stealth, percent: 70 }
      - { name: Bill, kind: melee, damage: 8d6 }
      - { name: Lazarus, kind: ghosthack }
