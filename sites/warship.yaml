format: 1
site: Warship
grade: 3
names:
  - The Implacable
  - The Iron Verdict
  - The Long Patience
  - The Ninth Argument
  - The Widow's Due
opponents: [Signals Officer, Ensign, Provost]

entrances:
  - name: Docking Control
    description: It shakes hands with every tender and tug.
    device: { name: Hangar Doors, kind: door }
  - name: Galley
    description: Stores and menus, on the oldest hardware aboard.
    device: { name: Mess Camera, kind: camera }
    files:
      - name: Ration Count
        text: Meals are drawn for forty more people than the crew list shows. {boss} initials it daily.
      - name: Tray Orders
        text: "{opponent} takes every meal at the console, and has not been seen to blink."
      - name: Stores Receipt
        text: Nine tons of tinned peaches, sold to the fleet by {client}. They are turnips.

rooms:
  - name: Engineering
    description: Every warning light has tape over it.
    device: { name: Coolant Pumps, kind: machine }
  - name: Crew Quarters
    description: Letters home, waiting for the censor.
    files:
      - name: Censored Letter
        text: We were told that it was a depot. It had a playground. {boss} says that we are not to discuss it.
      - name: Punishment Book
        text: Ten days on bread and water, for asking what {vault} is doing up so late.
      - name: Round Robin
        text: Sixty names in a circle, so that none comes first. They would follow {friend} tomorrow.
  - name: Signals
    description: The fleet's chatter, in and out.
    device: { name: Long-Range Array, kind: comms }
  - name: Gunnery
    description: It tracks everything that moves, out of habit.
    device: { name: Point Defense, kind: turret }

vaults:
  - name: Bridge
    description: Orders arrive here under seal.
    jobs:
      - do: steal
        target: Sealed Orders
        text: Arrive under a flag of truce. When both delegations are seated, {boss} will give the word.
        goal: Get the sealed orders
        hook: "{site} sails in an hour, and {friend} has to know where, and to do what."
      - do: steal
        target: True Log
        text: The liner answered every hail. {boss} has a second log, in which it did not.
        goal: Get the true log
        hook: "{friend} faces a firing squad for what {site} did to a passenger liner."
  - name: Navigation
    description: The ship goes where these numbers say.
    jobs:
      - do: forge
        target: Plotted Course
        text: Three legs, running dark, to a refuge that {friend} believes to be secret.
        goal: Change the course
        hook: "{site} has found the refuge where {friend} is hiding. If it arrives a day late, it will find nobody there."
      - do: forge
        target: Target List
        text: Seven hulls. {boss} has added an eighth in pencil, and it is a hospital ship.
        goal: Take a ship off the list
        hook: "{site} holds gunnery practice at dawn, and {friend} is aboard one of the empty hulks."
  - name: Brig
    description: It is not on the deck plans.
    jobs:
      - do: open
        target: Brig Hatch
        goal: Open the brig
        hook: "{friend} is in the brig of {site}, and the questioning starts when {boss} has finished dinner."
      - do: open
        target: Lifeboat Clamps
        goal: Free the lifeboat
        hook: "{friend} has deserted from {site}, as far as the inside of a lifeboat."

premises:
  outside:
    name: Supply Tender
    text: You are on the manifest as cabbages.
  barred:
    name: Hangar Deck
    text: Fighters hang overhead like bats.
  watched:
    name: Mess Deck
    text: Second sitting, and a jacket over every chair.
  hub:
    name: Main Passage
    text: Half a mile long. Walk as though you are late.
  closet:
    name: Junction Nine
    text: A crawlspace, where two networks pass within an inch.
  inner:
    name: Lower Cells
    text: The lights are never turned off.
  keeper: the petty officer
  haul:
    task: Break the envoy's irons
    hook: An envoy is in the brig, and will not last the voyage.
    text: The envoy can walk, and insists on it.
  clock:
    name: Casting off
    text: The clamps let go, and the tender falls away without you.
  surprise:
    name: A drill
    text: A klaxon sounds, and the whole watch runs for its stations.
