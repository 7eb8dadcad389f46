format: 1
ruleset: gurps
title: The Quiet Ward
difficulty: hard
hook: >-
  Four netrunners have tried Tessellate Holdings this year. All four are now patients on its top floor, and smile a great
  deal. One of them taught you everything. Find out what was done to her, and unlock the ward.
notes: >-
  The Ward Core's numbers are secret. It carries all three kinds of Black ICE and uses them in turn, once it has located
  the hacker; Dr. Sayle does not wait for that. Spend Program's points on a fondness for Tessellate. The Lobby is the
  short way to the Core. Facilities is the harder to crack, but has a way round the Lobby, and a message from her.
date: 2095-11
authorities: 6

opposition:
  name: Matron
  emblem: ghost
  remarks:
    notices:
      - Visiting hours are over.
      - You are out of bed.
    traces:
      - Where does it hurt? Where, exactly?
      - Just a few details for our records.
    locates:
      - Stay there. The orderlies are very gentle.
    attacks:
      - Count backward from ten.
      - You will feel so much better.
      - There, there.
    wins:
      - Hush, now.

nodes:
  - name: Tessellate Lobby
    type: corporate
    description: A fountain that pours upward, and a receptionist who already knows your shoe size.
    links: [Ward Core, Facilities]
    files:
      - name: Wellness Brochure
        access: public
        text: At Tessellate, we believe that nobody is our enemy. Some people simply have not been helped yet.

  - name: Facilities
    type: local
    operation: 12
    entry: true
    description: Laundry, lifts and lunch. The top floor orders a lot of soup.
    files:
      - name: Call Button Log
        password: Ward Core
        bonus: 2
        tip: true
        text: >-
          Bed 2 rings all night, long and short, and never wants anything. Maintenance has changed the button twice. Read
          as Morse, it is Dr. Sayle's login, and then: TOOK YOU LONG ENOUGH.
      - name: Soup Order
        shortcut: Ward Core
        tip: true
        text: Four bowls, lukewarm, no spoons. The ward sends it down a line of its own, which nobody thought to guard.
    devices:
      - { name: Service Lift, kind: elevator }
      - { name: Ward Camera, kind: camera, text: "Four beds face a blank wall. She is in the second, tapping one finger in Morse." }

  - name: Ward Core
    type: megacorp
    secret: true
    operation: 15
    description: It is warm here, and smells of your childhood kitchen. You had not told anyone about the kitchen.
    stockSoftware: false
    software:
      - { name: Night Nurse, kind: counter-intrusion, complexity: 8 }
      - { name: Padded Wall, kind: defensive, complexity: 8 }
      - { name: Bedside Manner, kind: program, complexity: 4 }
      - { name: Clean Slate, kind: wipe, complexity: 3 }
      - { name: Defibrillator, kind: zap, complexity: 4 }
    sysop:
      name: Dr. Sayle
      iq: 14
      skills: { operation: 17 }
      deck: { complexity: 6 }
      software:
        - { name: White Coat, kind: defensive, complexity: 5 }
        - { name: Sedative, kind: wipe, complexity: 3 }
        - { name: Scalpel, kind: anti-software, complexity: 4 }
    files:
      - name: Treatment Notes
        text: >-
          Patient 2 still resists. The overlay can be lifted by a phrase, which we have set to her student's real name,
          on the grounds that she would never say it in here.
      - name: Next Admissions
        access: full
        text: Bed 5 is made up. The file has your photograph, taken this morning, and lists the client who hired you as "referrer".
      - name: Overlay Source
        worth: 8000
        text: The smile, in eleven thousand lines. There are people who would pay well for it, and you know what for.
    devices:
      - { name: Ward Door, kind: door }

objectives:
  - { do: download, target: Treatment Notes, text: Learn what they did to her }
  - { do: operate, target: Ward Door, text: Unlock the ward }
  - { do: operate, target: Service Lift, text: Give the crew a quiet way up, optional: true }

hackers:
  - name: Understudy
    iq: 15
    dx: 12
    ht: 12
    hp: 11
    skills: { hacking: 15, operation: 16 }
    deck: { name: Her Old Deck, complexity: 6 }
    software:
      - { name: Stage Door, kind: intrusion, complexity: 6, spares: 1 }
      - { name: Safety Curtain, kind: defensive, complexity: 6 }
      - { name: Heckler, kind: anti-software, complexity: 6 }
      - { name: Blackout, kind: zap, complexity: 3, released: 2095-10 }
