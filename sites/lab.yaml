format: 1
site: Laboratory
grade: 2
names:
  - Halcyon Research
  - The Vesey Institute
  - Greenglass Labs
  - Outpost Tern
  - Meridian Applied Science
opponents: [Lab Steward, Doctor, Safety Officer]

entrances:
  - name: Visitor Center
    description: A slide show about a better tomorrow.
    device: { name: Atrium Camera, kind: camera }
    files:
      - name: Press Release
        text: We have never tested on anything that could be said to mind, says {boss}.
      - name: Tour Script
        text: If a visitor asks about {vault}, show them the gift shop.
      - name: Volunteer Forms
        text: "{friend} signed up for a study of sleep. The small print runs to a funeral."
  - name: Goods Inward
    description: Suppliers book their deliveries here.
    device: { name: Freight Door, kind: door }

rooms:
  - name: Air Handling
    description: Keeps what is inside from getting out.
    device: { name: Extractor Fans, kind: machine }
  - name: Staff Mail
    description: Mostly quarrels about the freezer.
    files:
      - name: Unsent Resignation
        text: I will not sign off another batch. Tell {boss} that I have kept copies.
      - name: Freezer Thread
        text: "Whoever ate the thing marked LUNCH: see {opponent} at once. It was not lunch."
      - name: Reference Letter
        text: "{client} was a gifted colleague, and is not to be let back in the building."
  - name: Clean Room
    description: Nobody enters without being logged.
    device: { name: Inner Airlock, kind: door }
  - name: Compute Cluster
    description: Always busy, and never asked with what.
    files:
      - name: Job Queue
        text: "{boss} has half of the cluster modeling wind over the lower city."
      - name: Crash Report
        text: Something in {vault} has been asking for more memory, and saying thank you.
      - name: Usage Chart
        text: The biggest job is a crossword that {opponent} has been stuck on since May.

vaults:
  - name: Research Archive
    description: Ten years of work, with no copy off the site.
    jobs:
      - do: steal
        target: Formula
        text: The cure was finished six years ago. A note from {boss} says that the treatment earns more.
        goal: Get the formula
        hook: "{site} has a cure that it does not sell. {friend} has a factory, and needs only the recipe."
      - do: steal
        target: First Draft
        text: The famous discovery, in the handwriting of {friend}. {boss} has corrected only the name.
        goal: Get the first draft
        hook: "{site} collects a prize tomorrow, for work that it fired {friend} for doing."
  - name: Quality Control
    description: Nothing ships until this says so.
    jobs:
      - do: forge
        target: Batch Certificate
        text: "{boss} has cleared batch 88 for release. The three failed tests are attached, marked as typing errors."
        goal: Fail the batch
        hook: A bad batch leaves {site} tonight. {friend} tried the proper channels, and is now in hiding.
      - do: forge
        target: Subject Roll
        text: "{friend} is down for the full dose. The control group is all related to {boss}."
        goal: Move a name to the control group
        hook: "{friend} signed up for a trial at {site}, and has since met what is left of the last one."
  - name: Containment
    description: The subjects have numbers, and some have given themselves names.
    jobs:
      - do: open
        target: Holding Pens
        goal: Open the pens
        hook: Somebody inside {site} has been tapping out a message on the pipes. {friend} has decoded it, and it says please.
      - do: open
        target: Seed Locker
        goal: Open the seed locker
        hook: "{site} owns the last wheat that can breed. {friend} has a field."

premises:
  outside:
    name: Perimeter Road
    text: Clipped lawns, and no birds.
  barred:
    name: Freight Hall
    text: Drums, each with a different warning.
  watched:
    name: Atrium
    text: A glass stair, and a tree that is not real.
  hub:
    name: Gowning Room
    text: In a hood and mask, anybody could be anybody.
  closet:
    name: Service Crawlway
    text: Pipes in six colors, and one gray cable.
  inner:
    name: Pen Row
    text: Something in the last pen stands up politely.
  keeper: the late technician
  haul:
    task: Wrench open the last pen
    hook: The living proof is in the pens, and wants to leave.
    text: It takes your hand, and it knows the way out.
  clock:
    name: Nightly purge
    text: The doors seal for the purge, and a calm voice starts to count.
  surprise:
    name: A spill
    text: Amber lights turn in the ceiling, and people in suits come running.
