-- What format 2 adds to format-1.sql.
CREATE TABLE library (
  id TEXT PRIMARY KEY,
  card TEXT NOT NULL,
  json TEXT NOT NULL,
  revision INTEGER NOT NULL,
  edited_at INTEGER NOT NULL,
  deleted_at INTEGER
) STRICT;
INSERT INTO library VALUES (
  'ada',
  '{"kind":"hacker","title":"Ada","ruleset":{"id":"gurps","name":"GURPS","hue":220},"hackers":[]}',
  '"format: 1\nruleset: gurps\nname: Ada # mine\n"',
  3,
  1798000000000,
  NULL
);
PRAGMA user_version = 2;
