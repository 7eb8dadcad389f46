format: 1
site: Police post
grade: 2
names:
  - Precinct Nine
  - Dockside Watch House
  - Checkpoint Amber
  - The Tollgate Garrison
  - Sector Four Patrol
opponents: [Duty Officer, Inspector, Constable]

entrances:
  - name: Front Desk
    description: Complaints go in here, and nothing comes out.
    device: { name: Lobby Camera, kind: camera }
    files:
      - name: Lost Property
        text: One arm, chrome, left. Handed in by {client}. It still twitches.
      - name: Complaints Tray
        text: "{friend} has filed nineteen. Each was passed to the officer that it names."
      - name: Charity Raffle
        text: First prize is ten minutes alone with {vault}. Tickets have sold well.
  - name: Motor Pool
    description: The patrol cars report in over an open channel.
    device: { name: Yard Gate, kind: door }

rooms:
  - name: Dispatch
    description: Every patrol, as a dot on a map.
    device: { name: Patrol Radios, kind: comms }
  - name: Squad Room
    description: Reports, overtime and a betting pool.
    files:
      - name: Duty Sheet
        text: Only two officers are on at three in the morning, and {opponent} is the one who stays awake.
      - name: Overtime Claims
        text: "{boss} worked thirty-one hours last Tuesday."
      - name: Wanted Poster
        text: A poor likeness of {client}, with a reward that would hurt their feelings.
  - name: Armory
    description: It counts rounds out, and seldom in.
    device: { name: Roof Turret, kind: turret }
  - name: Interview Rooms
    description: The recorders fail surprisingly often.
    files:
      - name: Fault Log
        text: Room two's recorder has failed fourteen times this year, always with {boss} in the room.
      - name: Signed Confession
        text: "{friend} admits to everything. It is dated next Thursday."
      - name: Training Tape
        text: "{opponent} plays the good cop, and has to keep checking the script."

vaults:
  - name: Informant Registry
    description: Real names, behind code names.
    jobs:
      - do: steal
        target: Source List
        text: The source called Wren has reported on {friend} weekly for two years, from the same dinner table.
        goal: Learn who is talking
        hook: "{site} knows about every job before it happens. {friend} wants the informant's name."
      - do: steal
        target: Raid Schedule
        text: Six addresses, at dawn. {boss} has already sold the furniture.
        goal: Get the raid schedule
        hook: "{site} has ordered sixty breakfasts for tomorrow. {friend} would like to know whose door they are for."
  - name: Evidence Store
    description: What is logged here is what happened.
    jobs:
      - do: forge
        target: Case File
        text: The only thing that ties {friend} to the scene is one print, logged by {boss} two days after the search.
        goal: Spoil the case
        hook: "{friend} goes before the judge tomorrow, on evidence that {site} made up. Two can play at that."
      - do: forge
        target: Death Certificate
        text: "{friend}, deceased, while resisting arrest. The time has been left blank."
        goal: Void the certificate
        hook: "{site} has done the paperwork on the death of {friend}, who is still using the body."
  - name: Cell Block
    description: Twelve doors, and one switch for each.
    jobs:
      - do: open
        target: Cell Door
        goal: Open the cell
        hook: "{friend} is in a cell at {site}, and will be moved at dawn to somewhere with no visiting hours."
      - do: open
        target: Sally Port
        goal: Open the sally port
        hook: "{friend} has been under cover at {site} for a year, and tonight somebody remembered the face."

premises:
  outside:
    name: Noodle Stand
    text: It has the best view of the post, and the worst noodles.
  barred:
    name: Impound Yard
    text: You recognize two of the cars.
  watched:
    name: Public Counter
    text: A bench, a bell, and a poster of somebody you know.
  hub:
    name: Booking Hall
    text: Ink, bleach, and a height chart.
  closet:
    name: Radio Room
    text: Every cable in the building passes through it.
  inner:
    name: Holding Cell
    text: One bunk, and one witness who would like to leave.
  keeper: the desk sergeant
  haul:
    task: Break the witness's shackles
    hook: The one witness who can back it up is in the cells, and has to come too.
    text: “You took your time,” says the witness.
  clock:
    name: Patrols return
    text: Six cars pull into the yard, and {boss} is in the first.
  surprise:
    name: A busy night
    text: A wedding party is brought in, still fighting.
