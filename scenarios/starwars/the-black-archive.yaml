format: 1
ruleset: starwars
title: The Black Archive
difficulty: hard
hook: >-
  The Security Bureau keeps one list of every informant in the sector, on one server, and somebody in your own cell is on
  it. The crew has run a cable into Security Control, and the next patrol will find it. Reach the Archive, break the
  list's cipher, and bring back the name.
notes: >-
  Agent Sull is a rival slicer, and better than any VI. The bridge to level 5 costs an Intrusion Point, so the bold way
  is to do everything there in the same check. The quiet way begins with Sull's own file, which holds a password but
  costs one of the four rounds. If the slicer is located under Black Alert, Sull follows her home, which is a
  campaign in itself.
deadline: 4
guards: 2
vi: { name: Agent Sull, intellect: 4, computers: 2 }
measures:
  white: Every screen in the building flickers once.
  grey: The turbolifts lock between floors.
  blue: Wraith shields seal the vault corridor.
  black: Seeker droids leave their racks.
destiny: { light: 1, dark: 2 }
opposition:
  emblem: crown
  remarks:
    notices:
      - Good evening. I had hoped that somebody would come.
      - Do go on. I was not going to sleep.
      - A guest, at this hour.
    traces:
      - You hesitate before the long commands. Did you know?
      - I have read so much of your work.
    locates:
      - There you are. Closer than I had dared to hope.
    foiled:
      - Beautiful. I shall keep a copy.

nodes:
  - name: Records Desk
    level: 2
    description: A form asks for your reason for wanting a form.
    files:
      - { name: Arrest Warrants, hidden: true, text: "Eleven names, and yours is misspelled." }
    devices:
      - { name: Lobby Doors, kind: door, system: public-entrance }
  - name: Internal Affairs
    level: 3
    description: Everyone in the building has a file here, the author of the files included.
    files:
      - name: Sull's Own File
        text: Brilliant, loyal, and has not slept since the academy. Keeps a list of slicers whom he admires. You are fourth.
        password: The Archive
        tip: true
      - name: Paymaster's Ledger
        text: What each informant costs, and from which account. The accounts are still open.
        worth: 6000
      - name: Overnight Memo
        text: The arrests begin at dawn. The warrants are at the Records Desk, waiting for a stamp.
        clue: Arrest Warrants
        objective: { do: erase, target: Arrest Warrants, text: Buy your cell a day, optional: true }
  - name: Security Control
    level: 4
    description: Two hundred red dots patrol a model of the building. A few are eating lunch.
    devices:
      - { name: Vault Sentries, kind: drone }
      - { name: Guard Channel, kind: comms, encrypted: true, text: "Vault team, there is a cable here. Is that our cable?" }
  - name: The Archive
    level: 5
    modifiers:
      - { label: Bureau ciphers, value: -4 }
    description: No interface and no greeting. Only the list, and the sense of being added to it.
    files:
      - name: Informant List
        encrypted: true
        text: >-
          Source LANTERN, in place three years, paid in medicine for a child. You know the child. You taught her to play
          dejarik, on the night that the safe house was raided.

objectives:
  - { do: acquire, target: Informant List, text: Learn who is selling you out }
  - { do: erase, target: Informant List, text: Blind the Bureau, optional: true }

hackers:
  - name: Nyx Arden
    intellect: 4
    computers: 2
    strain: 13
    terminal: Security Control
    uplink: true
    modifiers:
      - { label: Slicer gear, value: 1, actions: [decrypt] }
