# Where the manual states each of this game's rules. See docs/adding-a-rule-set.md.

palladium#how-a-run-goes:
  Enter: { actions: [enter] }
  Work: { says: [The Security Total. Each failed] }
  A skill roll: { calculations: [skill] }
  White: { fields: [nodes.color] }
  In a scan: { calculations: [detection], says: ['percentage, less the color', The system has seen you] }
  The marked step is: { preferences: [retry] }
palladium#the-cyberjacker:
  Health (: { labels: [Health] }
  Cover (: { labels: [Cover] }
  Deck (: { labels: [Deck] }
  The bonus to strike: { calculations: [combat-bonus] }
palladium#combat:
  A Link round: { actions: [next-round, wait], says: ['A d20, highest first'] }
  A strike: { actions: [strike, shoot, attack], calculations: [strike] }
  A defense: { preferences: [defense], says: [has to match the strike, Pulling the plug ends your run] }
  Jack out:
    actions: [jack-out]
    preferences: [last-chance]
    says: [It completes as your next action begins, 'If you abort, you take']
  Link Shock: { actions: [pull-plug], calculations: [link-shock], labels: [Link Shock], says: [A d20 needs 14] }
  The coma save: { calculations: [coma], says: [Two of three percentile rolls] }
palladium#programs:
  kind ·: { calculations: [write, writing-penalty, weapon-price] }
  decryption: { calculations: [decryption-price] }
  stealth: { calculations: [stealth-price] }
  ranged: { calculations: [payload] }
  melee: { calculations: [melee-dice] }
  Reloading: { actions: [reload] }
palladium#contacts:
  A node can hold: { actions: [meet, call] }
palladium#the-gms-calls:
  A rewrite: { actions: [run], says: ['For anything else, such as opening', For anything in the world outside] }
palladium#ghosthacking:
  It takes the software:
    actions: [ghost-key, obedience, personality, memories, command]
    calculations: [ghost-key]
    labels: [Obedience, Personality, Memories]
palladium#heists:
  end-of-the-line: { actions: [wait-for-crew] }
  Assist: { crew: [assist] }
  Distract: { crew: [distract] }
palladium#rulings:
  Does passing through: { actions: [go-to] }
palladium#house-content:
  Tasks: { actions: [download, edit, operate, disable, decrypt, search] }
  Stock Security Steps: { says: [Nobody can get into its system now] }
  ICE takes: { says: [attack strikes] }
  A tracer: { says: [attack strikes your cover, The system knows where your body is] }
  Range: { actions: [close-in, advance, load] }
  On the fly: { actions: [improvise, lash-out, restore, alter], says: [Even a small change] }
  Doors: { actions: [force] }
  Something else: { actions: [something-else, try-idea], says: [and a failure adds to the Security Total] }
palladium#themes:
  A system's R.E.S.: { preferences: [outlook] }
