/** Ada acts first and can plug into the Lobby. Bo is wireless, and starts out knowing nothing of it. */
export const TWO_HACKERS = `format: 1
ruleset: savage
title: Two Ways In
notes: The butler did it.
nodes:
  - { name: Lobby, rating: 1, entry: cabled, links: [Vault] }
  - { name: Vault, rating: 2, entry: none, files: [{ name: Will, text: All to the cat. }] }
  - { name: Attic, rating: 1, entry: wireless }
objectives:
  - { do: breach, target: Lobby }
hackers:
  - { name: Ada, plugs: cabled, skills: { hacking: d8 } }
  - { name: Bo, plugs: wireless, skills: { hacking: d6 } }
`;

export const BREACH_LOBBY = { type: 'act', action: 'breach', target: 'lobby' } as const;

export const HOUSE_ICE = `format: 1
ruleset: palladium
name: House ICE
catalog:
  ice:
    - { name: Hellhound, kind: combat, damage: 4d6, lethal: true }
`;

/** It cannot be played without `HOUSE_ICE`. */
export const KENNEL = `format: 1
ruleset: palladium
title: The Kennel
catalogs: [House ICE]
nodes: [{ name: Yard, ice: [Hellhound] }]
`;
