format: 1
site: Corporate office
grade: 3
names:
  - Ashgrove Holdings
  - Tessellate Group
  - Orrery Mutual
  - Kane-Ibarra
  - Pinnacle Trust
opponents: [Analyst, Auditor, Vice President]

entrances:
  - name: Lobby
    description: A waterfall, and a very polite turnstile.
    device: { name: Turnstiles, kind: door }
  - name: Parking Levels
    description: Contractors run it, on the cheap.
    device: { name: Ramp Camera, kind: camera }
    files:
      - name: Space List
        text: "{boss}'s car has not left in nine days."
      - name: Valet Notes
        text: "{opponent} sleeps on level four, in a car that the firm thinks it sold."
      - name: Towing Order
        text: "{friend} has lost their space. Nobody has told them about the job yet."

rooms:
  - name: Mail Room
    description: Everything is opened, for safety.
    files:
      - name: Intercepted Letter
        text: "{friend}, they know that you talked to the auditor. Do not come in on Monday."
      - name: Shredding Order
        text: Everything in {vault}, by Friday. Bring the big machine.
      - name: Gift Register
        text: "{client} sent the board a wreath. Nobody had died."
  - name: Personnel
    description: It knows who is leaving before they do.
    files:
      - name: Layoff Plan
        text: Four hundred names, to be told by the door failing to open. {opponent} is the last.
      - name: Annual Review
        text: "{boss} exceeds expectations, according to {boss}."
      - name: Exit Interview
        text: "{client} gave a reason for leaving. It has been blacked out, on both sides of the page."
  - name: Facilities
    description: Heat, light and thirty lifts.
    device: { name: Express Lift, kind: elevator }
  - name: Security Desk
    description: Guards check in here every quarter hour.
    device: { name: Guard Radios, kind: comms }

vaults:
  - name: Boardroom
    description: Its minutes are written before it meets.
    jobs:
      - do: steal
        target: Sealed Minutes
        text: The board was told that the dam would fail. {boss} moved that insurance was cheaper than repair. Carried.
        goal: Get the minutes
        hook: "{site} says that nobody could have known. {friend} lost a whole street, and thinks that somebody did."
      - do: steal
        target: Merger Terms
        text: Both firms keep their boards. {boss} has found the savings in the pension fund.
        goal: Get the merger terms
        hook: "{site} announces something wonderful at nine. {friend}, who has a pension there, is terrified."
  - name: Legal
    description: Contracts that outlive the people who sign them.
    jobs:
      - do: forge
        target: Service Contract
        text: "{friend} is bound for forty more years. Ideas had while asleep are included."
        goal: End the contract
        hook: "{friend} wants to leave {site}, which does not allow it. The crew can move the body, if you free the name."
      - do: forge
        target: Demolition Order
        text: The block is certified empty. {boss} counted from a moving car.
        goal: Put off the demolition
        hook: "{site} knocks down a housing block at dawn. {friend} and two hundred others are declining to leave it."
  - name: Executive Floor
    description: It has its own air, and its own way out.
    jobs:
      - do: open
        target: Roof Door
        goal: Open the way to the roof
        hook: "{friend} is on the ninetieth floor of {site}, with guards on the stairs and a ride on the way."
      - do: open
        target: Panic Room
        goal: Open the panic room
        hook: "{friend} hid in the panic room at {site}, with the evidence. It turns out to open from the outside."

premises:
  outside:
    name: Plaza
    text: A sculpture that cost more than your street, and your van behind it.
  barred:
    name: Lift Bank
    text: Thirty doors, and soft music.
  watched:
    name: Car Ramp
    text: The valet has left his booth open.
  hub:
    name: Open-Plan Floor
    text: Four hundred desks, and one lamp on.
  closet:
    name: Riser Shaft
    text: Ninety floors of cable, and a long way down.
  inner:
    name: Landing Pad
    text: Wind, and a flyer with a case chained inside it.
  keeper: the junior partner
  haul:
    task: Tear the courier's case loose
    hook: The only paper copy is on the roof, waiting to be flown out.
    text: Paper, with real signatures.
  clock:
    name: The flyer leaves
    text: "{boss} steps out of the lift with a pilot and a security detail."
  surprise:
    name: The cleaners
    text: A line of floor polishers turns the corner, with a supervisor behind.
