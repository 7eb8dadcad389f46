# Where the manual states each of this game's rules. See docs/adding-a-rule-set.md.

shadowrun#rolls-and-turns:
  A test rolls: { calculations: [test], says: [Each die that reaches the target number] }
  A Combat Turn:
    calculations: [hacking-pool]
    says: [Icons act from high to low, The Hacking Pool dice left]
  Moves: { actions: [next-turn, finish-pass, hold], says: [Your passes left in this Combat Turn] }
shadowrun#actions:
  A host resists: { calculations: [operation], says: [The host rolls its Security against] }
  Deceive: { actions: [deception], says: [The net successes so far] }
  Validate: { actions: [validation] }
  Go to: { actions: [log-on] }
  Analyze ·: { actions: [analyze] }
  Search: { actions: [search] }
  Browse: { actions: [browse] }
  Edit: { actions: [edit] }
  Control: { actions: [control, disable] }
  Download: { actions: [download, upload] }
  Load a new icon: { actions: [load-icon] }
  Log off: { actions: [log-off] }
  Scan: { actions: [scan], calculations: [scan], says: [One more Scan success gives you] }
  Improvise: { actions: [one-shot], calculations: [one-shot] }
  Load, Unload: { actions: [load, unload] }
  Jack out: { actions: [jack-out] }
  Analyze tells: { says: [An operation shows its odds once, Analyze it to learn its numbers, 'Persona: Bod'] }
  Something else: { actions: [something-else, try-idea], says: [It is a complex action. At a host] }
  Hacking Pool: { preferences: [pool], says: [left for this Combat Turn] }
  Long jobs: { preferences: [pace] }
  Keeping going: { actions: [wait, abandon], says: ['It goes on by itself, counting'] }
shadowrun#combat:
  An attack:
    actions: [attack]
    calculations: [attack]
    says: [with any Shield's dice, Bod against the program's rating, 'From 1, 3 and 6 boxes']
  A maneuver: { actions: [evade, parry, position] }
  Dumpshock: { says: [Willpower against the host's Security] }
shadowrun#programs-and-decks:
  A program's size: { calculations: [program-size] }
  killjoy: { says: [Killjoy is resisted with Willpower] }
  medic: { actions: [medic] }
  An Agent: { actions: [start-agent, stand-down], says: [Your Agent. It has moves] }
shadowrun#realities:
  reality ·: { fields: [hackers.reality] }
  er (: { says: ['Cold assist: nothing'] }
  plain: { says: [only a pocket computer] }
  The keyboard: { says: [With no DNI] }
  A wireless host: { actions: [read-broadcast], crew: [read-broadcast] }
shadowrun#grids-and-wireless:
  grid ·: { fields: [nodes.grid] }
  A wireless decker: { says: [Unless a hub is back in range, No wireless hub that you know of] }
shadowrun#defenders:
  Tally steps: { says: [Its Security Tally reached its last step] }
  IC has one skill: { says: [IC has found this decker] }
shadowrun#heists:
  Assist: { crew: [assist] }
  Distract: { crew: [distract] }
  Wait for the crew: { actions: [wait-for-crew] }
shadowrun#rulings:
  What does validation spare: { says: [It accepts your credentials] }
  What are the +2 and +8: { actions: [switch] }
