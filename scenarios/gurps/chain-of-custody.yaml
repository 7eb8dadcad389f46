format: 1
ruleset: gurps
title: Chain of Custody
difficulty: standard
hook: >-
  The gun in locker 212 was planted, and the trial is on Monday. The crew is in the sub-basement of the Ninth Precinct,
  dressed as plumbers. Open the evidence cage for them, and pull the intake log that shows who signed the gun in.
notes: >-
  The quick way is straight from the Front Desk into Records, where Sergeant Voss attacks as soon as anyone is recognized.
  The quiet way goes round by the Motor Pool for his password, which takes turns that the plumbers may not have. Whoever
  has the log will want a full account, for Harrow's file and the seized wallets. If the hacker is located, the
  authorities are already upstairs.
date: 2095-06
deadline: 16
authorities: 5

opposition:
  name: The Desk Sergeant
  emblem: shield
  remarks:
    notices:
      - Name and badge number.
      - Hold it right there.
    traces:
      - Current address?
      - Running your plates.
      - We can do this all night.
    locates:
      - All units, we have an address.
    attacks:
      - Stop resisting.
      - The camera in here is broken.
    wins:
      - Book them.

nodes:
  - name: Front Desk
    type: local
    description: Lost pets, parking fines, and a recruiting poster that follows you with its eyes.
    links: [Records, Motor Pool]
    files:
      - name: Duty Roster
        access: public
        text: Sub-basement, 22:00 to 06:00, Officer Lindqvist. A note adds that he is studying for exams, with earphones.
    devices:
      - { name: Stairwell Camera, kind: camera, text: "Nobody on the stairs, and a mop holding the fire door open." }

  - name: Motor Pool
    type: small-business
    operation: 10
    description: Thirty cruisers, of which nineteen start.
    files:
      - name: Repair Ticket
        password: Records
        bonus: 3
        tip: true
        text: >-
          Car 12, Sgt. Voss. Dash terminal will not take his Records login. He has written it on the ticket, so that the
          mechanic can see for herself.

  - name: Records
    type: corporate
    operation: 12
    description: Shelf after gray shelf. Every box has a number, and some have two.
    software:
      - { name: Blue Wall, kind: defensive, complexity: 7, released: 2095-05 }
    sysop:
      name: Sergeant Voss
      skills: { operation: 13 }
      deck: { complexity: 5 }
    files:
      - name: Intake Log
        clue: Internal Affairs File
        objective: { do: download, target: Internal Affairs File, text: Find who protects Harrow, optional: true }
        text: >-
          Item 212, one pistol, signed in at 21:14 on 2 May by Detective Harrow. The shooting was reported at 23:40.
          Somebody in Internal Affairs has opened this page nine times.
      - name: Internal Affairs File
        access: full
        text: >-
          Harrow, R. Nine complaints, nine closed. Each was closed by Captain Oyelaran, on the first of the month, the
          day after a deposit from Tessellate Holdings.
      - name: Seized Wallets
        access: full
        worth: 3000
        text: The keys to forty accounts, from cases that never came to trial. Nobody has counted them since March.
    devices:
      - { name: Evidence Cage, kind: door }

objectives:
  - { do: download, target: Intake Log, text: Prove that the gun came first }
  - { do: operate, target: Evidence Cage, text: Let the plumbers in }

hackers:
  - name: Alibi
    iq: 14
    dx: 11
    ht: 11
    skills: { hacking: 14, operation: 15 }
    deck: { name: Kestrel Six, complexity: 6 }
    software:
      - { name: Skeleton Crew, kind: intrusion, complexity: 5, spares: 1 }
      - { name: Umbrella, kind: defensive, complexity: 5 }
      - { name: Silverfish, kind: anti-software, complexity: 5, released: 2095-05 }
      - { name: Paralegal, kind: utility, complexity: 3, skill: law, difficulty: hard }
