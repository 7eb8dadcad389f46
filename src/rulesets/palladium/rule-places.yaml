# Where the manual states each of this game's rules. See docs/adding-a-rule-set.md.

palladium#how-a-run-goes:
  Enter: { actions: [enter] }
  Work: { says: [The Security Total. Each failed] }
palladium#rolls-and-harm:
  A skill roll: { calculations: [skill] }
  White: { fields: [nodes.color] }
  Health (: { labels: [Health] }
  Cover (: { labels: [Cover] }
  Deck (: { labels: [Deck] }
  The bonus to strike: { calculations: [combat-bonus] }
palladium#actions:
  Go to: { actions: [go-to] }
  Force the way: { actions: [force] }
  Download: { actions: [download, edit, operate, disable] }
  Decrypt: { actions: [decrypt, search] }
  Close in: { actions: [close-in, advance, load] }
  Reload: { actions: [reload] }
  Make a weapon: { actions: [improvise, lash-out, restore] }
  Rewrite: { actions: [alter], says: [Even a small change] }
  Talk to: { actions: [meet, call] }
  Wait: { actions: [wait, wait-for-crew] }
  The GM says: { actions: [run], says: ['For anything else, such as opening', For anything in the world outside] }
  A failed roll repeats: { preferences: [retry] }
  Something else: { actions: [something-else, try-idea], says: [and a failure adds to the Security Total] }
palladium#combat:
  A Link round: { actions: [next-round], says: ['A d20, highest first'] }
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
palladium#ghosthacking:
  It takes the software:
    actions: [ghost-key, obedience, personality, memories, command]
    calculations: [ghost-key]
    labels: [Obedience, Personality, Memories]
palladium#defenders:
  In a scan: { calculations: [detection], says: ['percentage, less the color', The system has seen you] }
  Stock Security Steps: { says: [Nobody can get into its system now] }
  ICE takes: { says: [attack strikes] }
  A tracer: { says: [attack strikes your cover, The system knows where your body is] }
palladium#heists:
  Assist: { crew: [assist] }
  Distract: { crew: [distract] }
palladium#themes:
  A system's R.E.S.: { preferences: [outlook] }
