# Where the manual states the crew's rules. See docs/adding-a-rule-set.md.

heists#the-crew:
  Go to: { crew: [go] }
  Walk to: { crew: [walk] }
  Work open: { crew: [tinker, force] }
  Task: { crew: [task] }
  Assist: { crew: [assist] }
  Keep watch: { crew: [keep-watch] }
  Distract: { crew: [distract] }
  Wait ·: { crew: [wait] }
  Wait until the way: { crew: [wait-for-way] }
  Wait until you: { crew: [stand-by] }
  Go on waiting: { crew: [go-on-waiting] }
  Call the job off: { crew: [call-off] }
heists#a-round:
  The run and its clocks: { says: ['The hackers are out, and the crew'] }
table#something-else:
  This is for what:
    crew: [something-else, try-idea, drop-idea]
    says: [It is a skill roll., and a critical failure raises the alarm]
