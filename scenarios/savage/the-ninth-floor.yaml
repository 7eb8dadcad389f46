format: 1
ruleset: savage
title: The Ninth Floor
difficulty: hard
hook: >-
  Dr. Anand wants out of Kestrel Biodyne, and Kestrel has noticed. The crew is pinned outside her lab, with the
  building on alert. You are in a cable closet one floor down. Call the elevator, get her door open, and take the one
  file that will stop Kestrel from coming after her. She says that the vault's index is in cipher, so save your luck
  for that.
notes: >-
  Floor Security starts with its alarm on, and a cabled hacker is easy to find, so it is best left for last, and
  entered with the fire marshal's override and a Counter. The Research Vault's Rating is secret, and its attacks are
  lethal. The Sentry Gun fires on anyone in the corridor until it is disabled or turned. If guards reach the closet, a
  crew member posted there can hold them off.

opposition:
  name: Kestrel
  emblem: sword
  remarks:
    notices:
      - Movement in the grass.
      - A foreign body. How interesting.
    searches:
      - Circling.
      - I see very well from up here.
      - Small things always run in the end.
    locates:
      - Eighth floor. The cable closet.
    attacks:
      - Note the subject's response.
      - Increasing the dose.
      - Nobody leaves Kestrel.
    wins:
      - Specimen collected.

nodes:
  - name: Building Services
    rating: 2
    entry: cabled
    description: Air, water and elevators, drawn as a tree with ninety branches. The ninth is flashing red.
    links: [Floor Security, Research Vault]
    files:
      - name: Lockdown Checklist
        listed: true
        password: Floor Security
        bonus: 1
        tip: true
        text: >-
          1. Seal the floor. 2. Recall the elevators. 3. Account for all research staff. 4. Staff who cannot be
          retained are to be written off under the usual heading. 5. The fire marshal's override is 0451. Do not tell him.
    devices:
      - name: Freight Elevator
        kind: elevator
        whenOperated: waiting on nine

  - name: Floor Security
    rating: 3
    entry: none
    alarm: true
    penalty: -2
    description: Every light is on, and somebody in here is already looking for you.
    sysop: Watch Officer Brandt
    devices:
      - name: Lab Door
        kind: door
        state: sealed
      - name: Corridor Camera
        kind: camera
        text: Four guards are stacking up at the east stairs. The west corridor is clear as far as the freight elevator.
      - name: Sentry Gun
        kind: turret
      - name: Hunter Drone
        kind: drone
        firewall: 5
        jockey: Jockey Sato

  - name: Research Vault
    rating: 4
    entry: none
    secret: true
    modifiers:
      - { label: Ciphered index, value: -6, actions: [datamine] }
    description: A white room with no corners. It is very quiet, in the way of something holding its breath.
    files:
      - name: Trial 31 Results
        text: >-
          Of 212 volunteers, 212 showed the intended loyalty response. In 58 it has not worn off. Subject 140 is a
          sitting member of the city's medical licensing board. The director asks that he be kept on the dose.
      - name: Compound 31 Synthesis
        worth: 20000
        text: Eleven steps, none of them difficult. Every rival of Kestrel's would buy it, and every one would use it.
      - name: Anand Personnel File
        objective: { do: replace, target: Anand Personnel File, text: Give the tracker a false frequency, optional: true }
        text: >-
          Flight risk: high. A tracker was placed in the left shoulder during last year's flu shot. The subject has
          not been told. Range is about two kilometers.

objectives:
  - { do: operate, target: Freight Elevator, text: Give the crew a way down }
  - { do: download, target: Trial 31 Results, text: Take her insurance }
  - { do: operate, target: Lab Door, text: Get the doctor out }
  - { do: disable, target: Sentry Gun, text: Silence the gun, optional: true }

hackers:
  - name: Vesper
    attributes: { smarts: d10, spirit: d8, vigor: d8 }
    skills: { hacking: d10, research: d8, notice: d8, electronics: d8, piloting: d6, shooting: d4 }
    edges: [Hacker]
    plugs: cabled
    vci: true
    firewall: 5
