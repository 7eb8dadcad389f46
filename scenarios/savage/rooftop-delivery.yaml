format: 1
ruleset: savage
title: Rooftop Delivery
difficulty: standard
hook: >-
  A firefight, for a Combat Decker and a netrunner. The crew is pinned on the roof of a parcel depot, with a stolen heart
  in a cool box and two gun drones overhead. Sparks fights the drones where she stands. Moth, at a port behind an air vent,
  has to get into the depot's network and call the cargo lift.
notes: >-
  Run the rest of the crew's fight beside this one, round for round. If they shoot a drone down, use Take out under the
  GM's calls. Bring in more with Add to the scene. The night guard is Unplugged, and would rather be anywhere else. Moth
  can also disable the Heavy Drone from inside the network, and every round that he puts it off, it fires on Sparks.
deadline: 10

opposition:
  name: Air Traffic
  emblem: globe
  remarks:
    notices:
      - Unscheduled parcel on the roof.
      - You are not cleared for this airspace.
    searches:
      - Tracking your package.
      - Scanning. Please hold the label flat.
    locates:
      - Delivery address confirmed.
    attacks:
      - Contents may shift.
      - Sign here.
    wins:
      - Returned to sender.

nodes:
  - name: Depot Roof
    rating: 2
    modifiers:
      - { label: Military firmware, value: -5, actions: [disable] }
    description: Landing slots, wind speeds, and one parcel that has been circling the building since March.
    files:
      - name: Drone Orders
        listed: true
        text: Recover the box. The people are not insured, and the box is.
      - name: Tonight's Parcels
        worth: 1500
        tip: true
        text: Four hundred deliveries, with what is in them and which customers are away.
    devices:
      - { name: Cargo Lift, kind: elevator }
      - { name: Heavy Drone Link, kind: drone }

targets:
  - name: Scout Drone
    kind: drone
    firewall: 5
    toughness: 7
    traits: { shooting: d6, spirit: d4, vigor: d4, smarts: d4, strength: d4 }
    damage: 2d8
  - name: Heavy Drone
    kind: drone
    firewall: 6
    toughness: 11
    traits: { shooting: d10, spirit: d6, vigor: d8, smarts: d4, strength: d8, hacking: d6 }
    damage: 2d12
    running: [deflection]
    device: Heavy Drone Link
  - { name: Night Guard, kind: person, unplugged: true }
  - { name: Brick, kind: person, ally: true }

objectives:
  - { do: defeat, target: Scout Drone, text: Clear the sky }
  - { do: operate, target: Cargo Lift, text: Get the crew off the roof }
  - { do: defeat, target: Heavy Drone, text: Silence the big gun }

hackers:
  - name: Sparks
    attributes: { smarts: d8, spirit: d6, vigor: d6 }
    skills: { hacking: d8, science: d6, notice: d6 }
    edges: [Arcane Background (Combat Decker), Power Surge]
    armor: 2
    programs: [bolt, deflection, stun]
  - name: Moth
    attributes: { smarts: d8, spirit: d6, vigor: d6 }
    skills: { hacking: d12, research: d8, notice: d8, electronics: d10 }
    plugs: cabled
