format: 1
ruleset: savage
title: Double Booking
difficulty: standard
hook: >-
  A job for two hackers. A witness is being moved out of the Hotel Belvedere tonight, in an armored car, to people who
  do not want her to testify. Tally, in the lobby bar, changes the pickup order. Wren, at a port in the garage, takes
  the wheel.
notes: >-
  Each hacker sees only what they have found themselves, so let them talk. The Valet Key that Tally can fetch eases all
  of Wren's rolls, which matters: one slip wakes the Garage, and the guards' hut is ten steps from her port. The Car 3
  Log lets Tally follow her in. Once the car is on Wren's VCI, run the getaway as an ordinary chase.
deadline: 12
guards: { exact: 2 }
houseRules: { actionCards: on }

opposition:
  name: The House Detective
  emblem: person
  remarks:
    notices:
      - Are you a guest of the hotel?
      - I never forget a face. I do not know yours.
    searches:
      - Housekeeping.
      - Not in the bar. Not in the lift.
      - Which room did you say?
    locates:
      - Stay where you are. The porters will see to you.
    attacks:
      - Quietly, please. People are sleeping.
      - This will be added to your bill.
    wins:
      - Checkout is now.

nodes:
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
      - name: Valet Key
        listed: true
        password: Garage
        bonus: 2
        tip: true
        text: One login for all nine valets. It is the name of the doorman's horse.
      - name: Car 3 Log
        shortcut: Garage
        text: The desk calls its cars on a private line, which nobody has thought to guard.
      - name: Favors Owed
        worth: 5000
        text: Thirty years of who asked the concierge for what, and what they were wearing at the time.
      - name: Suite 1208 Requests
        text: >-
          21:05, tea. 21:50, writing paper and a stamp. 22:15, asked whether the windows open. The letter is still in
          the outgoing tray, and is addressed to a judge.
    devices:
      - name: Lobby Camera
        kind: camera
        text: Two men in good coats sit facing the elevators. Neither has touched his drink in an hour.
      - name: Service Elevator
        kind: elevator

  - name: Garage
    rating: 2
    securityDie: d10
    entry: cabled
    description: Sixty sleeping cars, each dreaming of the route home.
    devices:
      - name: Car 3
        kind: vehicle
        firewall: 10
        jockey: { name: Remote Chauffeur, toughness: 3 }
      - name: Ramp Barrier
        kind: door
        state: down
        whenOperated: up

objectives:
  - { do: edit, target: Pickup Order, text: Move the pickup ten minutes earlier }
  - { do: add-to-vci, target: Car 3, text: Take the wheel }

hackers:
  - name: Tally
    attributes: { smarts: d8, spirit: d6, vigor: d6 }
    skills: { hacking: d10, research: d10, notice: d8, electronics: d4 }
    edges: [Alertness, Investigator]
    modifiers: [{ label: Guest account, value: 2, actions: [breach, edit] }]
    plugs: wireless
  - name: Wren
    attributes: { smarts: d8, spirit: d6, vigor: d8 }
    skills: { hacking: d10, research: d4, notice: d6, electronics: d6, driving: d10 }
    plugs: cabled
    vci: true
    bennies: 1
