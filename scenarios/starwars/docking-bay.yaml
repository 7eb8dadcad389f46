format: 1
ruleset: starwars
title: Docking Bay Nine
difficulty: easy
hook: >-
  A gentle first run: one door panel. Your freighter has been impounded over a matter of nine credits, and the patrol
  comes back in a minute. Get the bay door open. If there is time, make the impound order disappear.
notes: >-
  The slicer can Decrypt and then Seize, or tick both and roll once. The panel can raise
  no more than a White Alert. The hidden file is the hook for whatever you want to run next.
deadline: 5
highestAlert: white
measures:
  white: An amber lamp starts to turn above the door.
opposition:
  name: The Impound VI
  emblem: anchor
  remarks:
    notices:
      - This vessel is impounded. So, shortly, are you.
      - Tampering carries a fee of two credits.
      - The counter is closed. Please tamper during office hours.
    traces:
      - Your fine is being calculated.
      - Please face the panel, for the report.
    locates:
      - Bay Nine, at the door panel. The patrol has been told.

nodes:
  - name: Door Panel
    level: 2
    description: Forty years of thumbs have worn the numbers off four of the keys.
    files:
      - name: Impound Order
        text: One light freighter, held for unpaid fees of 9 credits, and for "the captain's general manner".
      - name: Dockmaster's Note
        hidden: true
        text: Any excuse will do. Keep that ship here until the Inquisitor's shuttle lands, and do not look in its hold.
    devices:
      - { name: Bay Door, kind: door, system: public-entrance }

objectives:
  - { do: seize, target: Bay Door, text: Get back to your ship }
  - { do: erase, target: Impound Order, text: Clear its name, optional: true }

hackers:
  - { name: Pim Voto, intellect: 3, computers: 2 }
