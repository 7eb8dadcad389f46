format: 1
ruleset: shadowrun
title: Noodle Debt
difficulty: easy
hook: >-
  A gentle first run. A gang called the Silk Rats keeps its protection book on a vending company's host, and Mrs. Pak's
  noodle stand is three weeks behind. Copy the book, then roll up the warehouse door for the crew.
notes: >-
  Legwork has given the decker all of this host's numbers, so every action shows its odds. The book proves that the Rats
  have been skimming from their own boss, which is worth more to Mrs. Pak than any amount of money.
deadline: 18
opposition:
  name: Snacky the Squirrel
  emblem: tree
  remarks:
    searches:
      - Who wants a snack? Come out, come out!
      - Snacky is counting the crisps!
      - Has everybody paid? Snacky is checking!
    notices:
      - Uh-oh! Somebody has not paid!
      - Please do not shake the machine!
    attacks:
      - Would you like to make that a large?
      - No refunds!
      - Crunch time!
    wins:
      - Come again soon!

nodes:
  - name: SnackTrack
    color: blue
    security: 4
    subsystems: { access: 4, control: 3, files: 4 }
    wireless: true
    known: all
    baseTimes: { search: 6, browse: 6 }
    description: Endless shelves of glowing crisps. A cartoon squirrel asks whether you have considered a larger size.
    files:
      - name: Protection Book
        text: >-
          Forty-one stalls, at 200 a week each. The copy that goes to Uncle lists thirty. Mrs. Pak is on the short list,
          with a note: "scary, send two men."
      - name: Restocking Notes
        text: Machine 88 has sold nothing for a year, yet needs refilling every night. Please stop asking about Machine 88.
    devices:
      - { name: Warehouse Door, kind: door, listed: true }
      - { name: Dock Camera, kind: camera, text: "Three gangers are trying to get a candy bar out of one of their own machines." }

objectives:
  - { do: download, target: Protection Book, text: Get the Rats' own figures }
  - { do: control, target: Warehouse Door, text: Let the crew in }
  - { do: edit, target: Dock Camera, text: Loop the camera, optional: true }

hackers:
  - name: Chopstick
    link: wireless
    skills: { computer: 5, decking: 5, programming: 4 }
    deck: { model: magpie, bod: 3, evasion: 3, masking: 5, sensors: 4, responseIncrease: 1 }
    programs:
      - { name: Cleaver, kind: attack, level: serious, rating: 5 }
      - { name: Wok Lid, kind: armor, rating: 3 }
