format: 1
ruleset: starwars
title: The Tithe Barge
difficulty: standard
hook: >-
  The Empire has taken the moon of Orrow's tithe, and this year that is all of its seed grain. The barge is warming up
  to jump, and your fuel skiff is still on its hose. Drop the grain pods before it goes, or send the whole barge
  somewhere friendlier. Be off it either way.
notes: >-
  There are two plans, and the table should argue. The quiet one goes up the gangway to the avionics bay, where the crew
  gives the slicer a way in to the Navicomputer. The loud one stays in the hold: the slicer cuts the maglock, and the
  crew throws the release with the purser's key. Every alarm is an Intrusion Point, so the boarders' mistakes land on the
  slicer. The purser is on their side, and only the slicer can find that out. Press "Inspection" for a twist.
highestAlert: blue
measures:
  white: A deck officer frowns at a blinking light, and taps it.
  grey: Two troopers put their helmets back on.
  blue: The captain seals the bridge, and asks who ordered fuel.
guards: 2
destiny: { light: 2, dark: 1 }
opposition:
  emblem: star
  remarks:
    notices:
      - Fuel crew, why is your hose asking questions?
      - This is an Imperial vessel. Identify yourself.
      - Something aboard is not on the manifest.
    searches:
      - Every sack is counted. So is every signal.
      - All stations, check your terminals.
    locates:
      - We have the source. Send a squad.

nodes:
  - name: Fuel Coupling
    level: 2
    description: It is meant to report liters. It has been lonely, and reports everything.
    devices:
      - { name: Cargo Hatch, kind: door }
      - { name: Gangway Holocam, kind: camera }
      - { name: Avionics Door, kind: door }
  - name: Purser's Desk
    level: 3
    modifiers:
      - { label: Naval ciphers, value: -2 }
    description: Every sack on Orrow, counted twice, in a very tired hand.
    files:
      - name: Unsent Letter
        private: true
        text: >-
          "Mother, I counted our own farm's sacks today." Purser Dane is from Orrow. She has left the release key out on
          the wardroom table, and she will be shot if it is used.
    devices:
      - { name: Pod Maglock, encrypted: true, state: engaged, whenOperated: released }
  - name: Navicomputer
    level: 4
    uplink: true
    modifiers:
      - { label: Naval ciphers, value: -4 }
    description: A cold, exact mind, most of the way through a very long sum.
    files:
      - name: Jump Course
        text: Not to a garrison, nor to any hungry world. The grain is bound for a star, to keep up the price.

crew:
  - name: Ketta Voy
    at: Skiff
    skills:
      talk: { characteristic: 4, ranks: 2 }
      sneak: { characteristic: 3, ranks: 1 }
      notice: { characteristic: 3, ranks: 1 }
  - name: Big Orm
    at: Skiff
    skills:
      force: { characteristic: 4, ranks: 2 }
      tinker: { characteristic: 3, ranks: 2 }

places:
  - { name: Skiff, description: "It smells of fuel, and has room for three if one is a droid." }
  - name: Wardroom
    from: [Skiff]
    watchedBy: Gangway Holocam
    description: Up the gangway, where fuel crews are allowed a cup of caf. The purser is losing at sabacc to nobody.
  - name: Hold
    from: [Skiff]
    barredBy: Cargo Hatch
    difficulty: hard
    description: Twelve pods, each still chalked with the name of a village.
  - name: Spine Corridor
    from: [Wardroom, Hold]
    description: Three hundred meters of pipe, and a mouse droid that has seen nothing.
  - name: Avionics Bay
    from: [Spine Corridor]
    barredBy: Avionics Door
    difficulty: impossible
    description: Hot, narrow and humming a rising note.

tasks:
  - name: Strip the coupling's filter
    description: The slicer gets a cleaner line, if nobody on deck sees the sparks.
    at: Skiff
    skill: tinker
    needs: { not: { left: true } }
    success: [{ modifier: { label: Clean line, value: 1, actions: [decrypt], lasts: run } }]
    failure: [{ tick: Suspicion }]
  - name: Deal the purser in
    description: She talks when she plays. Lose badly, and she remembers that she is an officer.
    at: Wardroom
    skill: talk
    needs: { not: { left: true } }
    success:
      - { tell: "She lays her code cylinder by your cup, looks you in the eye, and goes to find more caf.", to: self }
      - { modifier: { label: Code cylinder, value: 1, lasts: run } }
    failure: [{ alarm: up }]
  - name: Palm the release key
    description: The pods cannot be dropped without it.
    at: Wardroom
    skill: sneak
    failure: [{ tick: Suspicion }]
  - name: Kink a coolant line
    description: The hyperdrive has to start its warm-up again.
    at: Spine Corridor
    skill: force
    success: [{ tick: Jump to lightspeed, by: -3 }]
    failure: [{ tick: Suspicion }]
  - name: Blame the fuel pump
    description: Call the bridge, and apologize for the strange readings.
    skill: talk
    needs: { alarm: true }
    success: [{ alarm: down }]
    failure: [{ tick: Suspicion }]
  - name: Wire a comlink to the Navicomputer
    description: The slicer can then decrypt it directly, with no bridge.
    at: Avionics Bay
    skill: tinker
    success: [{ entry: Navicomputer }]
    failure: [{ alarm: up }]
  - name: Throw the pod release
    description: A lever as tall as a door, which has not been moved since the Republic.
    at: Hold
    skill: force
    difficulty: hard
    needs: { done: Palm the release key, device: Pod Maglock, is: released }
    success: [{ tell: "One after another, twelve pods fall toward Orrow and open their chutes." }]
    failure: [{ tick: Suspicion }]
  - name: Get the purser onto the skiff
    description: She will be shot if she stays. If she will not come, she will have to report that you asked.
    at: Wardroom
    skill: talk
    difficulty: hard
    needs: { done: Palm the release key }
    success: [{ tell: "She puts on a fuel crew's cap, and does not go back for her things." }]
    failure: [{ alarm: up }]
  - name: Read the maglock's service plate
    description: The slicer could use the model number. It is behind a pod, in full view of the gallery.
    at: Hold
    skill: tinker
    needs: { device: Pod Maglock, is: engaged }
    success: [{ modifier: { label: Service plate, value: 1, actions: [decrypt, seize] } }]
    failure: [{ tick: Suspicion }]
  - name: Dispute the fuel bill
    description: No captain casts off with the meter running. He may send somebody down to read it.
    at: Skiff
    skill: talk
    needs: { round: 5 }
    success: [{ tick: Jump to lightspeed, by: -1 }]
    failure: [{ tick: Suspicion }]
  - name: Reverse the pump
    description: It takes back fuel that the hyperdrive was counting on. A burst hose would hurry them off.
    at: Skiff
    skill: tinker
    difficulty: hard
    needs: { round: 5 }
    success: [{ tick: Jump to lightspeed, by: -2 }]
    failure: [{ tick: Jump to lightspeed }]
  - name: Forge a fuel leak warning
    description: No captain jumps with one showing.
    by: hacker
    at: Fuel Coupling
    skill: computers
    success: [{ tick: Jump to lightspeed, by: -2 }]

clocks:
  - { name: Jump to lightspeed, segments: 9, ticks: round }
  - { name: Suspicion, segments: 3, secret: true }

beats:
  - name: Pressure on the bridge
    when: { alarm: true }
    repeat: true
    then: [{ tick: Suspicion }]
  - name: Lockdown
    when: { alert: blue }
    then:
      - { tell: "Amber lamps turn along the hull, and the deck's safeties reset themselves." }
      - { set: Cargo Hatch, to: locked }
      - { set: Gangway Holocam, to: recording }
  - name: The passenger
    when: { full: Suspicion }
    then:
      - { tell: The quiet passenger in cabin two opens a Security Bureau datapad. }
      - { defender: Agent Sorrel, at: Purser's Desk }
      - { alarm: up }
  - name: The jump
    when: { full: Jump to lightspeed }
    then: [{ end: lost, text: "The stars stretch, the hose snaps, and the barge is gone." }]
  - name: Inspection
    then:
      - { tell: "The first officer wants to see the fuel crew's permits, in person, now." }
      - { tick: Suspicion, by: 2 }

objectives:
  - text: Send the grain home
    any:
      - { do: record, target: Jump Course }
      - { do: finish, target: Throw the pod release }
  - do: reach
    target: Skiff
    text: Be off the barge when it jumps
    needs: { any: [{ done: Wire a comlink to the Navicomputer }, { done: Throw the pod release }] }
  - { do: acquire, target: Unsent Letter, text: Learn what ails the purser, optional: true }
  - { do: finish, target: Get the purser onto the skiff, text: Leave nobody to be shot, optional: true }

hackers:
  - { name: R6-Tock, intellect: 4, computers: 3 }
