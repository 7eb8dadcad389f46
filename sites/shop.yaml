format: 1
site: Shop
grade: 0
names:
  - Halloran's Hardware
  - Third Moon Salvage
  - The Copper Kettle
  - Nix & Daughter
  - Bargain Orbit
opponents: [Night Manager, Bookkeeper, Store Detective]

entrances:
  - name: Shop Floor
    description: The tills and the price tags share one tired router.
    device: { name: Street Door, kind: door }
  - name: Loading Dock
    description: A scanner for deliveries, bolted up beside the bins.
    device: { name: Dock Camera, kind: camera }
    files:
      - name: Delivery Slips
        text: Nine crates signed for, and six on the shelves. {boss} signs for the other three at the back.
      - name: Returns Book
        text: "{friend} has returned the same kettle five times. It is heavier each time."
      - name: Engineer's Invoice
        text: For moving {vault} off the public line. Unpaid, so not done.

rooms:
  - name: Stockroom
    description: Shelves that count themselves, and usually get it wrong.
    device: { name: Stock Crawler, kind: machine }
  - name: Staff Room
    description: A time clock and a notice board.
    files:
      - name: Shift Rota
        text: "{boss} locks up alone on the last night of the month, and sends everyone home early."
      - name: Notice Board
        text: "Whoever keeps unplugging {vault} to boil the kettle: it has been noticed."
      - name: Wage Slips
        text: "{opponent} is paid in store credit, and has begun to resent it."
  - name: Loyalty Club
    description: Every customer's habits, kept far longer than promised.
    files:
      - name: Customer Profiles
        text: "{client} buys bandages, burner comms and cat food, always on the day after a robbery."
      - name: Barred List
        text: "{friend}, for life, for counting the change aloud."
      - name: Prize Draw
        text: "{boss} has won it eleven years running."
  - name: Upstairs Flat
    description: The owner lives over the shop, on the same network.
    device: { name: Stairwell Lock, kind: door }

vaults:
  - name: Back Office
    description: Where the second set of books is kept.
    jobs:
      - do: steal
        target: Real Accounts
        text: A third of the takings goes to {boss} each week, entered as window cleaning. The shop has no windows.
        goal: Get the real accounts
        hook: "{site} takes in far more than it sells, and {friend}, who did its books, has been told to stop wondering why."
      - do: steal
        target: Fence List
        text: Who brought in what, and from whose house. {boss} has starred the regulars.
        goal: Find out who sold it
        hook: "{friend}'s stolen tools have turned up in the window at {site}, at a fair price."
  - name: Credit Book
    description: Who owes what, at a rate that only goes up.
    jobs:
      - do: forge
        target: Debt List
        text: "{friend} borrowed 400, has paid back 1,150, and still owes 900."
        goal: Clear the debt
        hook: "{friend} owes {site} more every month, and {boss} has started sending people round. Make the debt go away."
      - do: forge
        target: Lease
        text: The stall next door passes to {boss} if the rent is a day late. The rent box has been moved.
        goal: Mend the lease
        hook: "{site} is about to swallow the stall that {friend} has kept for thirty years."
  - name: Strongroom
    description: The one part of the shop that was installed by a professional.
    jobs:
      - do: open
        target: Safe Door
        goal: Open the safe
        hook: Something of {friend}'s is in the safe at {site}, and goes on sale in the morning. The crew is waiting in the alley.
      - do: open
        target: Cellar Hatch
        goal: Open the cellar
        hook: "{friend} went down to read the meter at {site} on Monday, and saw too much."

premises:
  outside:
    name: Alley
    text: Bins, a cat, and your van with its lights off.
  barred:
    name: Front Aisles
    text: Everything is on offer, and has been for years.
  watched:
    name: Delivery Bay
    text: Flattened boxes, and a coat on a nail.
  hub:
    name: Back Corridor
    text: One bulb, and somebody asleep under it.
  closet:
    name: Meter Cupboard
    text: Forty years of wiring, none of it labeled.
  inner:
    name: Walk-in Safe
    text: Shelves of things that people meant to come back for.
  keeper: the night clerk
  haul:
    task: Break open the pledge box
    hook: The safe holds what {friend} had to pledge, and that is coming home too.
    text: A ring, a medal and a set of house keys.
  clock:
    name: Opening time
    text: "{boss} comes in early, with two nephews."
  surprise:
    name: A late customer
    text: Somebody is rattling the street door, and will not be told.
