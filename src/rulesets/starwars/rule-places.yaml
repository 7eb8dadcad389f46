# Where the manual states each of this game's rules. See docs/adding-a-rule-set.md.

starwars#rolls-and-harm:
  Every check: { calculations: [slice] }
  Each side may stake: { actions: [destiny, dark-destiny], says: [The GM has upgraded the difficulty] }
  1 advantage: { actions: [recover] }
  2 advantage: { actions: [boost], preferences: [advantage], says: [On your next check.] }
  A Triumph: { says: [whether or not the check did] }
  A Despair: { says: [whether or not the check failed] }
  Every spend: { says: [Everyone reads what you type] }
  Strain or wounds: { says: [Above your threshold] }
starwars#actions:
  Each slicer makes: { actions: [next-round] }
  Decrypt: { actions: [decrypt] }
  Search: { actions: [search] }
  Seize: { actions: [seize] }
  Acquire: { actions: [acquire] }
  Record: { actions: [record] }
  Erase: { actions: [erase] }
  Spoof:
    actions: [spoof]
    calculations: [spoof]
    says: [There are really, Each further round costs 2 advantage]
  Wait: { actions: [wait, wait-for-crew] }
  Disconnect: { actions: [disconnect] }
  Tick any: { actions: [combined, tick, penalty], calculations: [difficulty] }
  Something else: { actions: [something-else, try-idea], says: [It is a check like any other] }
  Try again: { actions: [try-again] }
  Keep trying: { actions: [keep-trying] }
  All at once: { actions: [all-at-once] }
starwars#terminals:
  Level ·: { fields: [nodes.level], says: [You can work here and on lower terminals] }
  Any terminal: { calculations: [bridge-points] }
starwars#defenders:
  Intrusion Points come from: { says: ['Intrusion Points, less any'] }
  1 ·: { labels: [White Alert], says: [At three your terminal is located] }
  2 ·: { labels: [Grey Alert] }
  3 ·: { labels: [Blue Alert] }
  4 ·: { labels: [Black Alert] }
  The VI: { actions: [counter-slice, idle] }
  Seizing the VI: { says: [It loses that many turns] }
  Guards: { says: [They arrive at the start, Play it out with the rest of the crew] }
  A slicer who is located:
    says: [Located under Black Alert, As a located slicer leaves, Play it out with the rest of the crew if you like. A pursuit]
  Measures: { says: [and still in force] }
starwars#heists:
  Assist: { crew: [assist] }
  Distract: { crew: [distract] }
starwars#rulings:
  How many Intrusion Points: { calculations: [intrusion] }
