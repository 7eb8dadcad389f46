# Where the manual states each of this game's rules. See docs/adding-a-rule-set.md.

savage#how-a-run-goes:
  Log out: { actions: [leave] }
savage#rolls-and-harm:
  A Trait roll: { calculations: [trait] }
  Rerolls: { preferences: [rerolls], says: [Each buys a reroll, You keep the better total] }
  Shaken: { actions: [rally, shake-off, recover], says: [Only free actions, A free Spirit roll to stop] }
  Wounds:
    says: [Each is −1 on Trait rolls, 'A Vigor roll, for a Benny', Whoever is incapacitated by lethal]
savage#actions:
  Ping the area: { actions: [ping] }
  Identify: { actions: [identify] }
  Breach: { actions: [breach], calculations: [breach] }
  Keep trying: { actions: [keep-trying] }
  Datamine: { actions: [datamine] }
  Download: { actions: [download] }
  Replace: { actions: [replace] }
  Edit: { actions: [edit] }
  Operate: { actions: [operate] }
  Disable: { actions: [disable] }
  Take over: { actions: [add-to-vci] }
  Backdoor: { actions: [backdoor], says: ['A way back in, with no roll'] }
  Slip back into: { actions: [reenter] }
  Attack: { actions: [strike] }
  Secure Logout: { actions: [secure-logout], calculations: [secure-logout] }
  Standard Logout: { actions: [logout] }
  Declare: { actions: [multi-action], says: [Each extra action declared] }
  Keep working: { actions: [work, abandon], says: [It goes on by itself until] }
  End the turn: { actions: [wait, hold, next-round] }
  Something else: { actions: [something-else, try-idea], says: [a failure activates the security of the network] }
savage#ic-breakers:
  Breakout: { actions: [breakout] }
  Counter: { actions: [counter] }
  Firewall Booster: { actions: [firewall-booster] }
  ICE Pick: { actions: [ice-pick] }
  Net Shield: { actions: [net-shield] }
  Skillwire: { actions: [skillwire] }
savage#edges-and-hindrances:
  These work by name: { fields: [hackers.edges, hackers.hindrances] }
  Hard to Kill: { says: [who would die rolls a die] }
savage#defenders:
  Rating ·: { calculations: [task-rounds], fields: [nodes.rating] }
  Active security:
    actions: [search, attack]
    calculations: [locate, ice-attack]
    says: [Security is active, Guards are on the way]
  Guards: { says: [They arrive at the start, Play it out with the rest of the crew] }
savage#heists:
  A crew member's skills: { actions: [wait-for-crew] }
  Assist: { crew: [assist] }
  Distract: { crew: [distract] }
savage#house-rules:
  actionCards: { says: [The highest card acts first, 'On Trait and damage rolls, this round'] }
savage#rulings:
  What does a cable miss: { labels: [VR overlay] }

combat-decker#the-combat-decker:
  The Edge: { says: [Program Points. Rest] }
combat-decker#running-a-program:
  Pick the program: { actions: [prepare, modify, tick-target, cancel] }
  Roll Hacking: { actions: [cast], says: [Hacking against each target's Firewall] }
  The victim resists: { says: [The victim resists, The victim has to match] }
  After a Bolt: { actions: [cast-again] }
  Backlash: { says: [Each level is −1 on Trait rolls] }
  A duration: { actions: [maintain, lift] }
combat-decker#programs:
  Costs are after: { calculations: [program-cost], says: [a raise on the Hacking roll adds a d6] }
  Arcane Protection: { labels: [Arcane Protection, Run Arcane Protection] }
  Blast: { labels: [Blast, Run Blast*] }
  Blind: { labels: [Blind, Run Blind] }
  Bolt: { labels: [Bolt, Run Bolt*] }
  Boost/Lower Trait: { labels: [Boost/Lower Trait, Run Boost/Lower Trait, Boost Trait, Lower Trait] }
  Burst: { labels: [Burst, Run Burst*] }
  Confusion: { labels: [Confusion, Run Confusion] }
  Damage Field: { actions: [discharge], labels: [Damage Field, Run Damage Field*] }
  Deflection: { labels: [Deflection, Run Deflection] }
  Dispel: { labels: [Dispel, Run Dispel], says: [keeps it up by matching the Dispel] }
  Divination: { actions: [question], labels: [Divination, Run Divination] }
  Empathy: { labels: [Empathy, Run Empathy*] }
  Entangle: { labels: [Entangle, Run Entangle] }
  Fear: { labels: [Fear, Run Fear*] }
  Illusion: { labels: [Illusion, Run Illusion*] }
  Invisibility: { labels: [Invisibility, Run Invisibility*] }
  Mind Wipe: { labels: [Mind Wipe, Run Mind Wipe*] }
  Object Reading: { labels: [Object Reading, Run Object Reading*] }
  Puppet: { labels: [Puppet, Run Puppet*] }
  Sloth/Speed: { labels: [Sloth/Speed, Run Sloth/Speed, Sloth, Speed] }
  Slumber: { labels: [Slumber, Run Slumber*] }
  Sound: { labels: [Sound, Run Sound] }
  Speak Language: { labels: [Speak Language, Run Speak Language] }
  Stun: { labels: [Stun, Run Stun] }
  Warrior's Gift: { labels: [Warrior's Gift, Run Warrior's Gift*] }
combat-decker#fear:
  d20: { says: [that Fear has got to] }
  '22': { says: [A success leaves it Stunned] }
combat-decker#talking:
  Talk to: { actions: [talk], says: [has to match the Persuasion total] }
combat-decker#puppets-and-drones:
  Order: { actions: [order-attack, order-hold] }
  Give an order: { actions: [order] }
  Speak through: { actions: [speak-through] }
  Sense through: { actions: [sense-through] }
  Turn: { actions: [drone-fire] }
combat-decker#malware:
  Malware: { labels: [Malware, Run Malware*], says: [Once Malware has incapacitated it] }
combat-decker#programs-on-hackers:
  Blind: { actions: [break-free] }
  Stun: { actions: [come-to], says: ['A Vigor roll, at −2 after a raise', No actions until a Vigor roll] }
combat-decker#hack-on-the-fly:
  Once a turn: { actions: [improvise], calculations: [hack-on-the-fly] }
  Roll Hacking: { says: [All of them go one way] }
  Poker hand: { calculations: [poker] }
  d20: { labels: [Backfire], says: [on the Backfire table] }
combat-decker#edges:
  Soul Drain: { actions: [soul-drain] }
combat-decker#foes:
  Targets take turns: { actions: [target-turn], says: [a raise on the attack adds a d6] }
  Traits: { says: [until the program is shaken off] }
  programs and Hacking: { says: [or 4 for its own side] }
  damage and Shooting: { says: [Shooting against 4. A raise] }
  distance: { actions: [fall-back], says: [Fighting against Parry] }
  A foe runs: { actions: [target-cast] }
combat-decker#running-the-fight:
  Add to the scene: { says: [The scenario gives it no] }
  Take out: { actions: [take-out] }
  End Shaken for: { actions: [steady] }
  Shake ·: { actions: [shake-operator] }
  End ·: { actions: [end-effect] }
  Test the Illusion: { actions: [doubt], says: [to see an Illusion for what it is] }
  Joker for: { actions: [joker] }
  An hour's rest: { actions: [rest] }
  A sunset: { actions: [sunset] }
combat-decker#rulings:
  Can a decker run programs from: { says: [Your mind is in the network] }
