format: 1
ruleset: savage
title: Lucky Cat Pawn
difficulty: easy
hook: >-
  A gentle first run. Your friend Odile paid off her loan, but the pawnshop says that she didn't, and sells her
  grandfather's prosthetic hand at dawn. Find the real ledger, then open the alley door so the crew can fetch the hand.
notes: >-
  Made for a first game. The shop's own network cannot attack, and the back office can only knock someone out. If the
  hacker leaves the camera running, the owner has the crew's faces by morning, and sells them to whoever asks.
deadline: 13

opposition:
  name: The Lucky Cat
  emblem: star
  remarks:
    notices:
      - Welcome! Welcome! We are closed.
      - You break it, you buy it.
    searches:
      - Here, mousie.
      - Just browsing?
      - I wave at everyone. I am looking for you.
    traces:
      - A local customer!
    locates:
      - Lucky me.
    attacks:
      - No refunds.
      - The other paw has claws.
    wins:
      - Please come again.

nodes:
  - name: Shop Floor
    rating: 1
    description: A waving cat, a price list, and a password that nobody has changed since the shop opened.
    links: [Back Office]
    files:
      - name: Staff Notice
        listed: true
        text: >-
          Whoever keeps propping the alley door: stop. It runs off the office machine now. And the dog is NOT to be
          given noodles, however he looks at you.
    devices:
      - name: Counter Camera
        kind: camera
        text: >-
          The night clerk is asleep behind the counter, with a large dog across his feet. The hand is in the second
          case from the alley door, tagged 114.

  - name: Back Office
    rating: 2
    description: Two sets of books, side by side, and only one of them is tidy.
    files:
      - name: Real Ledger
        text: >-
          Ticket 114, O. Marchetti: paid in full, 3 March. Marked unpaid on 4 March, at the request of "the collector".
          Eleven other tickets carry the same note. Every one is an army prosthetic from the same production year.
      - name: Letter from the Collector
        text: >-
          Triple the tag for any Halvorsen Mk 2, left or right, working or not. Do not open the wrist plate. I will know
          if you open the wrist plate.
    devices:
      - name: Alley Door
        kind: door

objectives:
  - { do: download, target: Real Ledger, text: Get proof that Odile paid }
  - { do: operate, target: Alley Door, text: Let the crew in }
  - { do: disable, target: Counter Camera, text: Keep their faces off the tape, optional: true }

hackers:
  - name: Juno
    attributes: { smarts: d8, spirit: d6, vigor: d6 }
    skills: { hacking: d8, research: d8, notice: d8, electronics: d6 }
    plugs: wireless
