format: 1
ruleset: savage
title: Double Booking
difficulty: standard
hook: >-
  A job for two hackers. A witness is being moved out of the Hotel Belvedere tonight, in an armored car, to people who
  do not want her to testify. Tally, in the lobby bar, changes the pickup order. Wren, at a port in the garage, takes
  the wheel.
notes: >-
  Each hacker sees only what they have found themselves, so let them talk. Once the car is on Wren's VCI, run the
  getaway as an ordinary chase.
deadline: 5
houseRules: { actionCards: on }

nodes:
  - name: Guest Network
    rating: 1
    entry: wireless
    description: Room service, spa bookings, and four hundred guests who all clicked "accept".
    links: [Concierge Desk]
    devices:
      - name: Lobby Camera
        kind: camera
        text: Two men in good coats sit facing the elevators. Neither has touched his drink in an hour.

  - name: Concierge Desk
    rating: 1
    entry: wireless
    description: A brass bell the size of a house. Every favor that the hotel has ever done is filed underneath.
    files:
      - name: Pickup Order
        listed: true
        text: >-
          Suite 1208, one passenger, no luggage. Car 3, at 23:40, by the service ramp. Destination to be given by
          voice. Bill to the Deputy Commissioner's private account, as before.
      - name: Suite 1208 Requests
        text: >-
          21:05, tea. 21:50, writing paper and a stamp. 22:15, asked whether the windows open. The letter is still in
          the outgoing tray, and is addressed to a judge.
    devices:
      - name: Service Elevator
        kind: elevator

  - name: Garage
    rating: 3
    entry: cabled
    description: Sixty sleeping cars, each dreaming of the route home.
    devices:
      - name: Car 3
        kind: vehicle
        firewall: 6
        jockey: Remote Chauffeur
      - name: Ramp Barrier
        kind: door
        state: down
        whenOperated: up

objectives:
  - { do: edit, target: Pickup Order, text: Move the pickup ten minutes earlier }
  - { do: add-to-vci, target: Car 3, text: Take the wheel }
  - { do: operate, target: Ramp Barrier, text: Clear the way out, optional: true }

hackers:
  - name: Tally
    attributes: { smarts: d8, spirit: d6, vigor: d6 }
    skills: { hacking: d8, research: d10, notice: d8, electronics: d4 }
    plugs: wireless
  - name: Wren
    attributes: { smarts: d8, spirit: d6, vigor: d8 }
    skills: { hacking: d10, research: d4, notice: d6, electronics: d6, driving: d10 }
    plugs: cabled
    vci: true
