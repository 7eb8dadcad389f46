format: 1
ruleset: shadowrun
title: Second Opinion
difficulty: standard
hook: >-
  Evergreen Medical has marked your samurai's sister as "not cost-effective", and her transplant goes to a vice president
  at six. Go in through the clinic's front desk, and change the list before the courier leaves.
notes: >-
  The decker can go straight at Allocations, or stop at the Front Desk for a surgeon's login. It shuts down at a tally
  of only 14, which they can watch. An Edit leaves them able only to resist, so the Orderly is best crashed first. The
  invoices are worth money, but lie in a datastream that Search has to find, and whoever reads them will want to do one
  more thing.
deadline: 8
opposition:
  name: Evergreen Patient Care
  emblem: tree
  remarks:
    searches:
      - Visiting hours are over.
      - This is only a routine screening.
      - Please have your insurance ready.
    notices:
      - We have found something, and it will have to come out.
      - You do not appear to be covered.
    attacks:
      - You may feel some pressure.
      - This procedure is not covered by your plan.
      - On a scale of one to ten, how was that?
    wins:
      - You have been discharged.

nodes:
  - name: Front Desk
    color: blue
    security: 4
    subsystems: { access: 3, control: 3, files: 3 }
    deception: 4
    known: [all]
    baseTimes: { search: 4, browse: 4 }
    description: A waiting room in a forest. The birdsong is on an eleven-second loop.
    links: [Allocations]
    devices:
      - { name: Courier Bay, kind: door, state: open, whenOperated: jammed shut, listed: true }
    files:
      - name: Helpdesk Ticket
        password: Allocations
        bonus: 1
        tip: true
        text: Dr. Amsel has forgotten his login again. It has been reset to his own name, and he asks how that is spelled.

  - name: Allocations
    color: green
    security: 5
    subsystems: { access: 4, control: 4, files: 4 }
    deception: 4
    known: [security, tally]
    baseTimes: { search: 4, browse: 2, edit: 4 }
    description: Rows of glass jars, each with a pulse and a price.
    steps:
      - { at: 1, ic: scanning }
      - { at: 3, ic: [{ name: Orderly, skill: 4, programs: [{ kind: attack, rating: 5 }] }] }
      - { at: 7, ic: [{ name: Anesthetist, skill: 5, programs: [{ kind: killjoy, rating: 5 }] }] }
      - { at: 14, shutdown: true }
    devices:
      - { name: Billing Feed, kind: datastream }
      - { name: Shelter Doors, kind: door }
    files:
      - name: Kidney List
        encryption: 4
        text: >-
          1. D. Whitlock, vice president, mild discomfort. 2. M. Reyes, 14, three days left. A footnote explains that the
          order is by lifetime customer value.
      - name: Source Invoices
        in: Billing Feed
        size: 300
        worth: 8000
        clue: Shelter Doors
        objective: { do: control, target: Shelter Doors, text: Unlock the shelter, optional: true }
        text: >-
          Every organ this quarter came from one supplier, whose address is a shelter that Evergreen runs for free. Its
          doors lock from here. The next collection is tonight.

objectives:
  - { do: edit, target: Kidney List, text: Put her first }
  - { do: download, target: Source Invoices, text: Learn where the organs come from, optional: true }

hackers:
  - name: Suture
    intelligence: 6
    reaction: 5
    skills: { computer: 6, decking: 6, programming: 5 }
    deck: { model: kestrel, bod: 4, evasion: 4, masking: 5, sensors: 5, responseIncrease: 1 }
    programs:
      - { name: Bone Saw, kind: attack, level: serious, rating: 6 }
      - { name: Lead Apron, kind: armor, rating: 4 }
      - { name: Aspirin, kind: medic, rating: 4 }
      - { name: Smoke, kind: cloak, rating: 3, loaded: false }
