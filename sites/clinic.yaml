format: 1
site: Clinic
grade: 1
names:
  - St. Odile's Clinic
  - Brightwater Medical
  - The Marrow Street Surgery
  - New Leaf Wellness
  - Kindred Care
opponents: [Registrar, Matron, Compliance Officer]

entrances:
  - name: Reception
    description: Appointments, and a waiting list that money can shorten.
    device: { name: Lobby Camera, kind: camera }
    files:
      - name: Visitor Book
        text: "{boss} visits bed nine every night, and never brings flowers."
      - name: Missed Appointments
        text: "{friend} has been billed for three, all on days when the clinic was shut."
      - name: Complaints Box
        text: Forty cards about {opponent}, who is also the one who reads them.
  - name: Ambulance Bay
    description: It talks to anything that has a siren.
    device: { name: Bay Shutter, kind: door }

rooms:
  - name: Nurses' Station
    description: Forty alarms, all of them muted.
    files:
      - name: Handover Notes
        text: The man in the end room is not to be woken, whatever he says. By order of {boss}.
      - name: Sweepstake
        text: The night staff have bet on who gets into {vault} first. You are at nine to one.
      - name: Incident Form
        text: "{client} was found on the ward in a borrowed white coat, giving good advice."
  - name: Imaging
    description: An old scanner that nobody dares to update.
    device: { name: Body Scanner, kind: machine }
  - name: Billing
    description: The best-kept system in the building.
    files:
      - name: Price List
        text: Anesthetic is listed under optional extras. The idea is credited to {boss}.
      - name: Final Demand
        text: "{friend} owes for one ambulance, and for the dent that it got in hitting them."
      - name: Insurance Claims
        text: On paper, {opponent} has had four appendixes out.
  - name: Ward Controls
    description: Beds, lights and the lift.
    device: { name: Ward Lift, kind: elevator }

vaults:
  - name: Patient Records
    description: Everything that anyone ever told a doctor here.
    jobs:
      - do: steal
        target: Trial Results
        text: Eleven of the thirty subjects died. They are recorded as having moved away. Signed, {boss}.
        goal: Get the trial results
        hook: "{friend}'s brother went into {site} for a paid drug trial, and never came out. Find out what happened."
      - do: steal
        target: Birth Register
        text: Two children were born that night, and {boss} was paid to mix up the tags.
        goal: Get the birth register
        hook: "{friend} looks nothing like the family, and a great deal like the richest man in town. {site} knows why."
  - name: Transplant Desk
    description: It ranks the sick, once an hour.
    jobs:
      - do: forge
        target: Waiting List
        text: "{friend} is 212th. The first six all made a donation this year."
        goal: Move a name up the list
        hook: "{friend} has a month to live, and {site} has a waiting list of three years."
      - do: forge
        target: Donor Card
        text: "{friend} has agreed to give everything, on Thursday. The signature is spelled wrong."
        goal: Cancel the donation
        hook: "{friend} went into {site} with a sprained wrist, and has been matched with six buyers."
  - name: Dispensary
    description: Every dose is counted twice.
    jobs:
      - do: open
        target: Drug Cabinet
        goal: Unlock the drug cabinet
        hook: The street clinic that {friend} runs is out of antibiotics, and {site} is sitting on a year's supply.
      - do: open
        target: Quarantine Lock
        goal: Lift the quarantine
        hook: "{friend} is perfectly well, and has been in quarantine at {site} ever since asking to see the bill."

premises:
  outside:
    name: Visitors' Lot
    text: Your van is parked across two spaces for the grieving.
  barred:
    name: Stretcher Ramp
    text: It has just been hosed down.
  watched:
    name: Waiting Room
    text: Nine people, none of whom will look up.
  hub:
    name: Night Ward
    text: Curtains, and machines that breathe.
  closet:
    name: Linen Room
    text: Behind the sheets is a rack that is warm to the touch.
  inner:
    name: Cold Shelves
    text: A year of medicine, in date order.
  keeper: the night nurse
  haul:
    task: Carry off the cold box
    hook: The street clinic is out of antibiotics, so nobody leaves empty-handed.
    text: Six hundred doses, and the ice to keep them.
  clock:
    name: Morning rounds
    text: "{boss} arrives on the ward with twelve students, and they all stare."
  surprise:
    name: An emergency
    text: Sirens in the bay, and every light on the floor comes on.
