export const LIMITS = {
  scenarioBytes: 1_000_000,
  /** Another tool's file, which may hold a portrait. */
  characterBytes: 10_000_000,
  /** The characters of one that is pasted as text. */
  statBlock: 20_000,
  /** Levels of lists and keys within one another, in any file. */
  nesting: 64,
  /** Lists and objects in one JSON file. Each takes many times more memory than text. */
  jsonCollections: 10_000_000,
  xmlTags: 200_000,
  /** What the aliases of one YAML file may repeat, in all. Its catalog may repeat as many characters again. */
  aliased: { values: 100_000, characters: 4_000_000 },
  /** That are listed for one file. */
  problems: 100,
  nodes: 500,
  hackers: 8,
  /** Shared files that one scenario draws on, and the entries of one kind that it has with theirs. */
  catalogs: 10,
  catalogEntries: 200,
  /** In a generator's site: the entries of one list, and the characters of one text. */
  site: { entries: 50, text: 400 },
  crew: 6,
  places: 50,
  tasks: 100,
  clocks: 20,
  segments: 100,
  beats: 100,
  /** In one list: a task's success or failure, or a beat. */
  effects: 20,
  /** The ways to one objective, and the parts of one `all` or `any`. */
  alternatives: 20,
  /** How often one beat may happen after one step, before it counts as part of a ring. */
  repeats: 5,
  /** That one table remembers. */
  networks: 50,
  /** An exported table. No longer text can be held as one string, so no release has written one. */
  tableBytes: 536_000_000,
  /** A backup. It is sent within JSON, which can double it, so this is under half of the longest string. */
  backupBytes: 250_000_000,
  restoreMinutes: 5,
  /** In characters. */
  whisper: 2000,
  dice: 100,
  connections: 50,
  unattendedTurns: 500,
  simulatedRuns: 10_000_000,
  /** How long a deleted scenario or hacker can be brought back. */
  daysInTheBin: 30,
} as const;
