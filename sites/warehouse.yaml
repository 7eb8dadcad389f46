format: 1
site: Warehouse
grade: 1
names:
  - Longhaul Depot 6
  - Pier Nineteen
  - Castellan Freight
  - The Bonded Stores
  - Farside Cargo
opponents: [Yard Master, Dispatcher, Loss Adjuster]

entrances:
  - name: Gatehouse
    description: It reads plates, and lifts a barrier.
    device: { name: Main Gate, kind: door }
  - name: Drivers' Portal
    description: Any hauler can check a slot here.
    device: { name: Yard Camera, kind: camera }
    files:
      - name: Slot Board
        text: Bay twelve is booked every night, by a firm that {boss} closed last year.
      - name: Haulers' Forum
        text: Ninety posts on how to get past {opponent}. The best of them says pastry.
      - name: Weight Tickets
        text: A truck registered to {client} came in empty, and left lighter.

rooms:
  - name: Crane Control
    description: Forty tons, on a joystick.
    device: { name: Gantry Crane, kind: machine }
  - name: Guard Hut
    description: A kettle, and nine screens.
    files:
      - name: Patrol Notes
        text: Do not go near the blue container. Do not report the knocking. Ask {boss}.
      - name: Key Book
        text: "{opponent} signed out the key to {vault} in spring, and wears it to bed."
      - name: Accident Book
        text: "{friend} fell off a ladder, it says, in a room that has no ladder."
  - name: Sorting Floor
    description: Belts and scanners, day and night.
    device: { name: Picker Drones, kind: drone }
  - name: Cold Store
    description: It has its own power, and its own locks.
    device: { name: Freezer Door, kind: door }

vaults:
  - name: Customs Desk
    description: What the cargo is, and what it is called.
    jobs:
      - do: steal
        target: True Manifest
        text: The farm machinery is six hundred rifles. The buyer is the relief agency run by {boss}.
        goal: Get the true manifest
        hook: Something is moving through {site} that makes inspectors rich. {friend} wants it in writing.
      - do: steal
        target: Bribe Book
        text: Every inspector on the coast, by price. {boss} gets a discount for bulk.
        goal: Get the bribe book
        hook: "{friend} is the last honest inspector at {site}, and is about to be framed as the only crooked one."
  - name: Routing
    description: Every crate goes where this tells it.
    jobs:
      - do: forge
        target: Shipping Order
        text: Container 4471, medical stores, to be held until the price doubles. By order of {boss}.
        goal: Send the container to the crew
        hook: Why rob {site}, when it delivers? {friend} has an empty lot, and a container in mind.
      - do: forge
        target: Scrap Order
        text: One container, to be crushed unopened at six. {boss} has underlined unopened.
        goal: Stop the scrap order
        hook: "{friend} stowed away in the wrong container, and {site} has it down as scrap."
  - name: Secure Cage
    description: For goods that are worth more than the building.
    jobs:
      - do: open
        target: Cage Door
        goal: Open the cage
        hook: "{friend} is inside {site} with a truck and a cover story that is wearing thin. All that is left is the cage."
      - do: open
        target: Impound Gate
        goal: Open the impound
        hook: "{site} has impounded the truck that {friend} lives in. The fee doubles daily, and the cat is inside."

premises:
  outside:
    name: Access Road
    text: Your truck is one of thirty, and the only one that is awake.
  barred:
    name: Weighbridge
    text: Floodlit, and painted with arrows.
  watched:
    name: Trailer Park
    text: Long shadows, and a hut with its door open.
  hub:
    name: Main Aisle
    text: Racks to the roof, and a forklift that knows the way.
  closet:
    name: Switch Loft
    text: Up a ladder, among the pigeons.
  inner:
    name: Bonded Cage
    text: Small crates, with large seals.
  keeper: the foreman
  haul:
    task: Drag out the sealed crate
    hook: One crate in the cage will pay for the whole night.
    text: It is heavier than its label, and slightly warm.
  clock:
    name: Shift change
    text: Two hundred loaders come through the gate, and {boss} is counting them.
  surprise:
    name: The dog is out
    text: A chain drags across the concrete, with nothing holding the other end.
