format: 1
ruleset: savage
title: Cold Chain
difficulty: standard
hook: >-
  Forty crates of anti-rejection drugs sit in a Meridian Freight depot, held back until the price doubles. The street
  clinic has three days' supply. The crew has a truck and two minutes between patrols. Find out which bay, and
  get its door up.
notes: >-
  The Cold Store's alarm is always on, so the hunt begins with the breach. The quiet way is to stop in the Yard first,
  for the fitter's password and a Counter. Dispatch is tougher, but holds the loot. Each round that the Yard Camera is
  still recording while the crew is on foot, call for Stealth. The Recall Memo is the real prize: Meridian knows that
  lot 7 is spoiled, and six of the forty crates are lot 7.
deadline: 20
guards: { exact: 4 }

opposition:
  name: The Night Auditor
  emblem: eye
  remarks:
    notices:
      - Discrepancy.
      - That is not on the manifest.
    searches:
      - Recounting.
      - Forty crates, and one thing too many.
      - Everything here has a number. What is yours?
    locates:
      - Item found. Sending someone to collect.
    attacks:
      - Damaged goods.
      - Store below freezing.
      - Shrinkage is expected.
    wins:
      - Written off.

nodes:
  - name: Yard
    rating: 1
    entry: wireless
    description: Gate timers, floodlights, and a forklift that has been asking for a software update for nine years.
    overlay: Green arrows on the tarmac steer the trucks around the yard. Every arrow for the cold store is crossed out.
    links: [Cold Store]
    files:
      - name: Patrol Rota
        listed: true
        text: >-
          Nights: Okafor and Lindqvist, one lap each quarter hour. Lindqvist stops behind the compressors for a smoke,
          and has been written up for it twice.
      - name: Fitter's Job Sheet
        listed: true
        password: Cold Store
        bonus: 1
        tip: true
        text: Replaced compressor 2. Left the service login as "penguin", since I will be back by Friday.
    devices:
      - name: Yard Camera
        kind: camera
        text: Two guards at the far fence, walking away. The lane behind the compressors is dark all the way to the bays.
      - name: Truck Gate
        kind: door
        state: closed

  - name: Dispatch
    rating: 3
    entry: wireless
    description: Ten thousand parcels in motion, drawn as a slow river. One eddy has not moved for five weeks.
    links: [Cold Store]
    sysop: Night Dispatcher
    files:
      - name: Price Forecast
        worth: 3000
        tip: true
        text: Which drugs will run short next quarter, and on what day. Any broker in the city would pay for it.
      - name: Recall Memo
        objective: { do: edit, target: Bay Manifest, text: Strike lot 7 from the load, optional: true }
        text: >-
          Lot 7 sat at 19 degrees for eleven hours during the outage. Legal advises that a recall is an admission. Mix
          it evenly through the other lots, and say nothing in writing after this.
    devices:
      - name: Guard Radios
        kind: comms

  - name: Cold Store
    rating: 2
    entry: none
    alarm: true
    securityDie: d8
    wildDie: true
    description: Rows of blue thermometers, humming one note. Since the outage, nobody has dared to turn the watchdog off.
    files:
      - name: Bay Manifest
        text: >-
          Bay 4: forty crates of Tolerex, listed as "frozen peas". Hold for release by the pricing desk only. Keep
          between 2 and 8 degrees. The pallet jack is in bay 5.
    devices:
      - name: Bay Doors
        kind: door
        state: sealed

objectives:
  - { do: download, target: Bay Manifest, text: Find out which bay }
  - { do: operate, target: Bay Doors, text: Open up for the truck }
  - { do: download, target: Recall Memo, text: Learn what Meridian is hiding, optional: true, whereabouts: unknown }
  - { do: disable, target: Yard Camera, text: Blind the yard, optional: true }

hackers:
  - name: Marrow
    attributes: { smarts: d8, spirit: d8, vigor: d6 }
    skills: { hacking: d10, research: d8, notice: d6, electronics: d6 }
    edges: [Hacker]
    plugs: wireless
    modifiers:
      - { label: Freight codebook, value: 1, actions: [datamine] }
