format: 1
ruleset: palladium
title: Paper Trail
difficulty: easy
hook: >-
  A gentle first run, across four independent nodes. A food critic has vanished, and her editor thinks that she simply
  missed a deadline. She posted under a false name on a message board, and parked her car somewhere. Find both.
notes: >-
  Each node is its own system, with its own Security Total. The Holo Shrine is a trap for the greedy: a Black node that
  holds nothing but one man's film reviews. The critic is in the restaurant's cold room, and has about a day.
deadline: 6
opposition:
  name: The Night Moderator
  emblem: ghost
  remarks:
    searches:
      - Who is that lurking?
      - Guests must sign the book.
      - It is very late for anyone to be reading this.
    notices:
      - You have not read the rules, have you?
      - This is your first and last warning.
    wins:
      - Thread locked.

nodes:
  - name: Gourmet Board
    color: white
    theme: frontier
    description: Nine regulars lean on a rail, in the fourth year of an argument about rice.
    contacts:
      - { name: Old Saffron, tip: 10, text: "Saltlick? Not seen her since Thursday. The city's password is CITY, you know." }
    files:
      - name: Private Messages
        hidden: true
        text: >-
          From "Saltlick", Thursday: The fish at the Gilded Carp is not fish. I have a sample in my bag, and I am going
          back tonight for a look at the kitchen. If I do not post by Saturday, do not order the special.
      - name: Pinned Recipe
        text: Between the stock and the garnish, a regular has tucked forty lines of code. "Serve cold, to tracers."
        program: { name: Pepper Mill, kind: ranged, damage: 3d6, programming: 60 }
  - name: City Parking
    color: green
    description: Eleven thousand little rectangles, and a bored meter counting every one.
    files:
      - name: Impound Notices
        text: Green two-seater, ticketed four nights running in Lantern Alley. Boot open. One shoe recovered.
    devices:
      - { name: Alley Camera, kind: camera, text: "A steel door behind the Gilded Carp, with a new padlock and frost on the hinges." }
  - name: Gilded Carp
    color: blue
    theme: reef
    description: A menu drifts by on the current. None of the prices have a decimal point.
    devices:
      - { name: Cold Room Chiller, kind: machine }
  - name: Holo Shrine
    color: black
    theme: castle
    description: Behind nine walls, a single candle burns before a shelf.
    files:
      - name: The List
        text: My hundred favorite holo-movies. Number one is still "Dog Detective 4", and I will not be taking questions.

objectives:
  - { do: download, target: Private Messages, text: Find out what she was chasing }
  - { do: download, target: Impound Notices, text: Find her car }
  - { do: operate, target: Cold Room Chiller, text: Buy her some time, optional: true }

hackers:
  - name: Minnow
    avatar: a paper boat
    theme: reef
    iq: 14
    me: 12
    hitPoints: 22
    skills: { operation: 80, programming: 60, hacking: 60, networks: 70, cyberjacking: 55, cryptography: 40 }
    programs:
      - { name: Hairpin, kind: decryption, percent: 15 }
      - { name: Felt Slippers, kind: stealth, percent: 60 }
      - { name: Letter Opener, kind: melee, damage: 6d6 }
