format: 1
ruleset: shadowrun
title: Second Opinion
difficulty: standard
hook: >-
  Evergreen Medical has marked your samurai's sister as "not cost-effective", and her transplant goes to a vice president
  at six. Go in through the clinic's front desk, and change the list before the courier leaves.
notes: >-
  The decker knows the Front Desk's numbers, and nothing of Allocations until they Analyze it. The list is in a datastore
  that Search has to find. An Edit leaves the decker able only to resist, which is when the IC tends to arrive.
deadline: 19

nodes:
  - name: Front Desk
    color: blue
    security: 4
    subsystems: { access: 3, control: 3, files: 3 }
    known: [security, access]
    description: A waiting room in a forest. The birdsong is on an eleven-second loop.
    links: [Allocations]
    devices:
      - { name: Courier Bay, kind: door, state: open, whenOperated: jammed shut, listed: true }

  - name: Allocations
    color: green
    security: 5
    subsystems: { access: 4, control: 4, files: 4 }
    baseTimes: { search: 6, browse: 6, edit: 5 }
    description: Rows of glass jars, each with a pulse and a price.
    devices:
      - { name: Transplant Registry, kind: datastore, encryption: 4 }
      - { name: Billing Feed, kind: datastream }
    files:
      - name: Kidney List
        in: Transplant Registry
        text: >-
          1. D. Whitlock, vice president, mild discomfort. 2. M. Reyes, 14, three days left. A footnote explains that the
          order is by lifetime customer value.
      - name: Source Invoices
        in: Billing Feed
        size: 300
        text: Every organ this quarter came from one supplier, whose address is a shelter that Evergreen runs for free.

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
