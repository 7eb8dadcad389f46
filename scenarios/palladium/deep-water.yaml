format: 1
ruleset: palladium
title: Deep Water
difficulty: hard
hook: >-
  A job for two. Pelagic Mining sealed a leaking shaft with thirty divers on the wrong side, and calls it a drill. Their
  air lasts until morning. Open the pressure door from Life Support, and bring back the order that closed it.
notes: >-
  A node access system. The plain way to Life Support is through Security, whose Barracuda is lethal. The quiet one is
  in Payroll, which meters the divers' air. The order is in the Executive node, beside something worth selling. It takes
  both: only Wisp can decrypt the order, and only Harpoon knows a diver's controls. They share one Security Total.
theme: reef
care: nurse
deadline: 10
steps:
  - { at: 2, do: scan }
  - { at: 3, do: alert, ice: [tracer, wrecker] }
  - { at: 4, do: shutdown }
opposition:
  name: Pelagic Control
  emblem: waves
  remarks:
    searches:
      - This is only a drill.
      - Something is breathing my air.
      - Sounding the shallows.
    notices:
      - You are a long way from the surface.
      - All divers are accounted for. You are extra.
    attacks:
      - Safety comes first.
      - Deeper, now.
    wins:
      - No incident has occurred.

nodes:
  - name: Main
    color: orange
    description: Sunlit shallows. A shoal of press releases turns as one, and says that safety comes first.
    links: [Operations]
  - name: Operations
    color: green
    description: The whole seabed in miniature. Shaft 9 has been tidily rubbed out.
    links: [Payroll, Security, Executive]
    devices:
      - { name: Shaft Camera, kind: camera, text: "Thirty helmet lamps in a row. They are taking turns to switch them off." }
  - name: Payroll
    color: blue
    description: Pearls are counted out, and a few are counted back in.
    links: [Executive]
    files:
      - name: Final Payslips
        text: Thirty final payments, prepared at 14:02. The leak was first reported at 14:20.
      - name: Air Charges
        shortcut: Life Support
        tip: true
        text: Each diver's air is docked from their pay, by the breath. The meter has its own line to Life Support.
  - name: Security
    color: brown
    description: The water turns cold, and everything small has gone into hiding.
    doors: [Life Support]
  - name: Executive
    color: orange
    description: A wreck with very good carpets.
    modifiers: [{ label: Directors only, value: -30 }]
    files:
      - name: Closure Order
        encrypted: true
        text: >-
          Seal 9 now and log it as an exercise. They saw what is down there, and the survey is not to be discussed before
          the share issue. Flowers for the families, mid-range.
      - name: Seabed Survey
        encrypted: true
        worth: 15000
        text: Forty pages on manganese, and one photograph of a staircase. Any rival would pay for either.
  - name: Life Support
    color: green
    description: Thirty thin streams of bubbles, each a little slower than the last.
    modifiers: [{ label: Built for divers, value: -80, actions: [operate] }]
    devices:
      - { name: Pressure Door, kind: door, state: sealed }

objectives:
  - { do: operate, target: Pressure Door, text: Get the divers out }
  - { do: download, target: Closure Order, text: Show who shut them in }
  - { do: download, target: Final Payslips, text: Show that it was planned, optional: true }
  - { do: download, target: Seabed Survey, text: Learn what they saw, optional: true }

hackers:
  - name: Harpoon
    avatar: a whaler made of rope
    theme: frontier
    iq: 16
    me: 14
    pe: 16
    hitPoints: 28
    cyberspaceCombat: basic
    defense: parry
    skills: { operation: 85, programming: 78, hacking: 72, networks: 60, cyberjacking: 72 }
    modifiers: [{ label: Twelve years a diver, value: 60, actions: [operate] }]
    programs:
      - { name: Marlinspike, kind: decryption, percent: 30 }
      - { name: Fog, kind: stealth, percent: 85 }
      - { name: Long Iron, kind: ranged, damage: 1d6x10 }
      - { name: Flensing Knife, kind: melee, damage: 8d6 }
  - name: Wisp
    avatar: a drowned lantern
    iq: 15
    me: 12
    hitPoints: 20
    skills: { operation: 90, programming: 65, hacking: 75, networks: 75, cyberjacking: 60, cryptography: 90 }
    programs:
      - { name: Keyhole, kind: decryption, percent: 30 }
      - { name: Marsh Light, kind: stealth, percent: 85 }
      - { name: Ember, kind: melee, damage: 5d6 }
      - { name: Message in a Bottle, kind: miscellaneous, text: Leaves a note that only one named person can read. }
