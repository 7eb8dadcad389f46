format: 1
ruleset: palladium
title: The Rent Roll
difficulty: standard
hook: >-
  Bastion Lettings has one purple firewall and nothing much behind it. It also has the deposits of a whole tower block,
  which it says were never paid. Get the true accounts, and release the lobby shutters so that the tenants can go home.
notes: >-
  A firewall system: one hard gate, and two soft nodes. A Knight lives in the gate, and follows whoever wakes it. Accounts
  is locked for an audit, and can be battered open, but the caretaker in Building has the password. The Yacht Fund is
  there to keep them in after the job is done. The shutters came down with people's medicine inside, so play that up.
theme: castle
deadline: 12
steps:
  - { at: 2, do: scan }
  - { at: 3, ice: tracer }
  - { at: 4, ice: combat }
  - { at: 5, do: shutdown }
opposition:
  name: The Landlord
  emblem: castle
  remarks:
    searches:
      - This is a routine inspection.
      - Is somebody staying here who is not on the lease?
      - I gave no notice, and I need give none.
    notices:
      - No guests, no pets, no exceptions.
      - You are in breach of your tenancy.
    foiled:
      - That is coming out of your deposit.
      - That is not fair wear and tear.
    wins:
      - Consider yourself evicted.

nodes:
  - name: Firewall
    color: purple
    description: A moat, a drawbridge, and a sign saying that your call is important.
    links: [Accounts, Building]
  - name: Accounts
    color: blue
    description: Clerks in fingerless gloves copy numbers from one book into another, making each a little smaller.
    modifiers: [{ label: Audit lock, value: -20 }]
    files:
      - name: Deposit Ledger
        encrypted: true
        text: >-
          214 deposits received, 214 moved the same day to "Yacht (maintenance)". A formula in the last column works out,
          for each tenant, the largest sum that is not worth going to court for.
      - name: Yacht Fund
        encrypted: true
        worth: 6000
        text: Bearer codes for this quarter's varnish. Nobody could report them stolen without saying where they came from.
      - name: Eviction Template
        text: Dear [VALUED RESIDENT], it is with [EMOTION] that we write.
  - name: Building
    color: white
    description: One old man asleep beside a great many levers.
    files:
      - name: Caretaker's Notebook
        password: Accounts
        tip: true
        text: Bins, Tuesday. Boiler, kick it. Accounts, RENTISDUE, and they still have not paid me for March.
    devices:
      - { name: Lobby Shutter, kind: door, state: down, whenOperated: up }
      - { name: Lobby Camera, kind: camera, text: "Sixty people on the pavement in the rain. A child is doing homework on a suitcase." }

objectives:
  - { do: download, target: Deposit Ledger, text: Prove that the deposits were paid }
  - { do: operate, target: Lobby Shutter, text: Let the tenants in }
  - { do: edit, target: Lobby Camera, text: Leave no record of who went first, optional: true }
  - { do: download, target: Yacht Fund, text: Take the deposits back in cash, optional: true }

hackers:
  - name: Tuppence
    avatar: a magpie in a waistcoat
    iq: 15
    me: 13
    hitPoints: 24
    defense: parry
    skills: { operation: 85, programming: 70, hacking: 65, networks: 65, cyberjacking: 65, cryptography: 55 }
    programs:
      - { name: Bent Penny, kind: decryption, percent: 15 }
      - { name: Soot, kind: stealth, percent: 65 }
      - { name: Slingshot, kind: ranged, damage: 6d6 }
      - { name: Beak, kind: melee, damage: 7d6 }
