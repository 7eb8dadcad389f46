# Its chance moves in coarse steps, by rating and by deadline alike.
format: 1
ruleset: savage
title: Cold Chain
deadline: 14
nodes:
  - name: Yard
    rating: 1
    entry: wireless
    links: [Cold Store]
    files: [{ name: Patrol Rota, listed: true }]
    devices: [{ name: Yard Camera, kind: camera }, { name: Truck Gate, kind: door, state: closed }]
  - name: Dispatch
    rating: 3
    entry: wireless
    links: [Cold Store]
    sysop: Night Dispatcher
    files: [{ name: Recall Memo }]
    devices: [{ name: Guard Radios, kind: comms }]
  - name: Cold Store
    rating: 2
    entry: none
    alarm: true
    files: [{ name: Bay Manifest }]
    devices: [{ name: Bay Doors, kind: door, state: sealed }]
objectives:
  - { do: download, target: Bay Manifest }
  - { do: operate, target: Bay Doors }
  - { do: download, target: Recall Memo, optional: true, whereabouts: unknown }
  - { do: disable, target: Yard Camera, optional: true }
hackers:
  - name: Marrow
    attributes: { smarts: d8, spirit: d8, vigor: d6 }
    skills: { hacking: d10, research: d8, notice: d6, electronics: d6 }
    edges: [Hacker]
    plugs: wireless
    modifiers:
      - { label: Freight codebook, value: 1, actions: [datamine] }
