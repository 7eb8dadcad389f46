/** Works a table out once for each scenario, or part of one. Play never changes a scenario, so the table stays true. */
export function compiled<Part extends object, Table>(compile: (part: Part) => Table): (part: Part) => Table {
  const tables = new WeakMap<Part, Table>();
  return ofLatest((part) => {
    let table = tables.get(part);
    if (table === undefined) {
      table = compile(part);
      tables.set(part, table);
    }
    return table;
  });
}

/** Keeps only the latest answer, since a forecast asks about the same part again and again. */
export function ofLatest<Part extends object, Answer>(ask: (part: Part) => Answer): (part: Part) => Answer {
  let latest: Part | undefined;
  let answer: Answer;
  return (part) => {
    if (part !== latest) {
      answer = ask(part);
      latest = part;
    }
    return answer;
  };
}
