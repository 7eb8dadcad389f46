# Where the manual states each of this game's rules. See docs/adding-a-rule-set.md.

gurps#rolls-and-harm:
  Result ·:
    calculations: [penetration, evasion, attack]
    says: [tasks that need no more take a turn, It knows that someone came, You cannot evade it without]
  Health: { says: ['At 0 or less, roll HT', 'HT, or die', HT each turn at 0 HP] }
  Deck health: { says: [At 0 the deck crashes, A Zap that injures] }
gurps#actions:
  Penetrate: { actions: [penetrate] }
  Download: { actions: [download, edit] }
  Operate: { actions: [operate, disable] }
  Rattle: { actions: [overreach] }
  Create an account: { actions: [create-account] }
  Evade: { actions: [evade] }
  Drop offline: { actions: [drop-offline, reconnect], says: [No system can reach you] }
  Reinstall: { actions: [reinstall] }
  Wait: { actions: [wait, wait-for-crew] }
  Disconnect: { actions: [leave] }
  Time: { actions: [next-turn] }
  Routine turns: { preferences: [pace] }
  Something else: { actions: [something-else, try-idea], says: [a failure gives the system last entered] }
gurps#software:
  utility: { calculations: [utility-points] }
  anti-software: { actions: [anti-software] }
  anti-system: { actions: [anti-system], says: [Its IQ reached 0] }
  zap: { actions: [zap], calculations: [zap], says: [burning damage for each point] }
  wipe: { actions: [wipe], says: ['To IQ, DX and every skill'] }
  program: { actions: [program] }
  Prices: { calculations: [price] }
  Obsolescence: { calculations: [obsolescence] }
gurps#advantages-and-disadvantages:
  A hacker or a sysop: { fields: [hackers.advantages, hackers.disadvantages] }
  Luck: { says: [Your dice are rolled twice more] }
  When Program hits: { says: [It takes hold at once, Inflicted by Program, 'disadvantages, which'] }
gurps#defenders:
  type ·: { fields: [nodes.type] }
  Any AI but: { says: [A success roll at the AI's own level] }
  Defenders: { actions: [search], says: [It is in combat] }
  The authorities: { says: [This turn counts as one of them, Play it out with the rest of the crew] }
gurps#heists:
  Assist: { crew: [assist] }
  Distract: { crew: [distract] }
  'alarm: up': { says: [The alarm has been raised] }
gurps#between-runs:
  An account that you leave:
    calculations: [audit]
    says: [An audit found the one, Unless an audit has found it, 3d at or under the system's Complexity]
gurps#rulings:
  How does a trace work: { actions: [trace], calculations: [trace] }
  How is the secret trace: { labels: [Traced in secret] }
  How is initiative: { calculations: [initiative], says: [Basic Speed plus the Complexity] }
  Which program does Anti-Software: { says: [Damaged by Anti-Software, Defensive software resists Penetration] }
  And the heart attack: { says: [HT at −1 for each 2 points] }
  How long does Wipe last: { says: [On a success the loss is temporary] }
  When does a coma kill: { says: [HT as a coma begins, nobody dies of a coma, Out until IQ and DX] }
