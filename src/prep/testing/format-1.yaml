# Format 1 as first released, with every key. Never edit this file: later releases have to open it as it is.
format: 1
ruleset: savage
title: Every Key
difficulty: hard
hook: What the players are told.
notes: What only the GM is told.
deadline: 20
houseRules: { logoutPenalty: table, breachAlarm: any-failure, attackNeeds: area, actionCards: true }
guards: { exact: 3, area: 7 }

nodes:
  - name: Front Desk
    id: desk
    description: A bell and a ledger.
    rating: 1
    entry: both
    links: [Motor Pool]
    files:
      - { name: Visitor Book, id: book, text: Nobody signs it., listed: true }
  - name: Motor Pool
    rating: 3
    firewall: 7
    secret: true
    alarm: true
    entry: none
    sysop: { name: Brandt, toughness: 6 }
    modifiers:
      - { label: Old firmware, value: 1, actions: [breach] }
    devices:
      - name: Van
        kind: vehicle
        text: Half a tank.
        state: charging
        whenOperated: rolling
        whenEdited: lost
        skill: driving
        disableWith: electronics
        firewall: 5
        jockey: Ilse

objectives:
  - { do: download, target: book, text: See who came }
  - { do: operate, target: Van, optional: true, whereabouts: unknown }

hackers:
  - name: Moth
    id: m
    wildCard: true
    attributes: { smarts: d10, spirit: d8, vigor: d6 }
    skills: { hacking: d12+1, research: d8, driving: d6 }
    edges: [Hacker]
    plugs: both
    vci: true
    firewall: 6
    toughness: 7
    bennies: 4
    modifiers:
      - { label: Lucky deck, value: 1 }
