format: 1
ruleset: starwars
title: Prisoner Transfer
difficulty: standard
hook: >-
  A job for two. A Rebel cartographer ships out to the mines at dawn, unless the garrison's own records say otherwise. One
  of you is at the canteen till, and the other in a maintenance closet. Rewrite her orders, and open the service gate.
notes: >-
  The slicers share one count of Intrusion Points, so every bridge that one builds makes life harder for the other. Dessa
  starts a level higher, and can force Detention at once. The quiet way is for Orrin to lift the warden's code from the
  till first. The tray lift is a shortcut, which saves him a bridge. The gate needs only the Maintenance terminal. The
  sabacc debts are worth money, to whoever stays for them.
deadline: 6
highestAlert: blue
measures:
  white: A chime sounds, and the guards look up from their lunch.
  grey: Blast doors close on the east corridor.
  blue: Ray shields come up around the detention block.
destiny: { light: 1, dark: 1 }
opposition:
  name: The Garrison VI
  emblem: castle
  remarks:
    notices:
      - That is not on the menu.
      - All prisoners are accounted for. You are not.
      - Unscheduled activity will be deducted from your rations.
    searches:
      - A cell is being made ready.
      - Roll call. Every terminal will answer.
    locates:
      - Stay where you are. There is room on the dawn transport.

nodes:
  - name: Canteen Till
    level: 1
    description: It knows what every trooper eats, and judges them.
    files:
      - name: Meal Orders
        text: Cell 12 has sent back every tray for six days, each with a small, accurate map drawn in the gravy.
      - name: Tray Lift Wiring
        text: The lift to the cells takes its orders from this till, down a line that Security has never heard of.
        shortcut: Detention
        tip: true
      - name: Warden's Tab
        text: Fourteen helpings of pudding, each charged with the code that also opens his cell block.
        password: Detention
        bonus: 1
        tip: true
  - name: Maintenance
    level: 2
    description: Eleven hundred open tickets. The oldest is about this terminal.
    devices:
      - { name: Service Gate, kind: door, system: public-entrance }
      - { name: Yard Lights, system: lights, state: "on", whenOperated: "off" }
  - name: Detention
    level: 3
    difficulty: 2
    description: Forty cells in a neat ring, and a column headed "days remaining" that does not mean until release.
    files:
      - name: Transfer Orders
        text: Prisoner 12-Aurek, to the spice mines. Her charts are to go separately, to an address that is only a number.
      - name: Sabacc Debts
        text: The commandant owes the cook nine thousand credits. Either of them would pay to see this.
        worth: 1500
    devices:
      - { name: Guardroom Heating, system: temperature, state: mild, whenOperated: sweltering }

objectives:
  - { do: seize, target: Service Gate, text: Give her a way out }
  - { do: record, target: Transfer Orders, text: Have her released to you }
  - { do: seize, target: Yard Lights, text: Cover the walk, optional: true }

hackers:
  - { name: Orrin Tal, intellect: 3, computers: 2, terminal: Canteen Till }
  - { name: Dessa Quill, intellect: 3, computers: 2, terminal: Maintenance }
