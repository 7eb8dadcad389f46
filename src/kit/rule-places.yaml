# Where the manual states the rules that all games share. See docs/adding-a-rule-set.md.

table#something-else:
  This is for what: { says: [It costs nothing but the] }
  Yes, no roll: { says: ['Nothing is rolled, so it cannot fail'] }
