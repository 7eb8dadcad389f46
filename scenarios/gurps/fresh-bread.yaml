format: 1
ruleset: gurps
title: Fresh Bread
difficulty: easy
hook: >-
  A gentle first run. Okonkwo's Bakery sends out forty vans a night and sells about six loaves. Your client's brother
  drove one of them, and has not been home since Tuesday. Get his last route, then open the garage for the crew.
notes: >-
  The shop's system cannot attack, so the worst that can happen is a trace. The vans carry gray-market insulin, and the
  brother is alive: he is hiding at the last stop on the route, because he read the Wholesale Book.
date: 2095-03
deadline: 10

opposition:
  name: Auntie
  emblem: house
  remarks:
    notices:
      - Wonderful morning! Who let you behind the counter?
      - Hands off the trays, dear.
    traces:
      - We deliver! Where to?
      - Speak up, dear. Which street?
      - You sound far away. Are you eating?
    locates:
      - A van is on its way to you, dear.
    attacks:
      - Careful. It is hot.
    wins:
      - Have a wonderful morning!

nodes:
  - name: Shop Counter
    type: small-business
    description: An AI that knows two hundred kinds of bread, and wishes you a wonderful morning at any hour.
    links: [Dispatch Desk]
    files:
      - name: Customer Reviews
        access: public
        text: >-
          One star. Asked for a baguette, and the man at the counter had to look up what it was. Very nice vans, though.
    devices:
      - { name: Shop Camera, kind: camera, text: "Empty shelves, one plastic croissant, and two men playing cards." }

  - name: Dispatch Desk
    type: small-business
    description: Forty dots crawl over a map of the city. One of them has not moved in three days.
    files:
      - name: Route 17
        text: >-
          Tuesday, driver M. Adeyemi. Eleven stops made out of twelve. Engine off at 03:52 behind the Saint Brigid free
          clinic. Cargo door opened from the inside. Do NOT report the van stolen.
      - name: Wholesale Book
        access: full
        text: >-
          "Rye" is bought at 4 dollars a vial and sold at 90. Since January, every third case has been cut with saline,
          and marked "seeded". The seeded cases all go to the free clinics.
    devices:
      - { name: Garage Door, kind: door }

objectives:
  - { do: download, target: Route 17, text: Find where he went }
  - { do: operate, target: Garage Door, text: Get the crew to the vans }
  - { do: download, target: Wholesale Book, text: Learn what he was carrying, optional: true }

hackers:
  - name: Pilot Light
    iq: 13
    dx: 11
    skills: { hacking: 13, operation: 14 }
    deck: { name: Secondhand Ono, complexity: 5 }
    software:
      - { name: Latchkey, kind: intrusion, complexity: 5 }
      - { name: Raincoat, kind: defensive, complexity: 4, released: 2095-02 }
      - { name: Moth, kind: anti-software, complexity: 4 }
