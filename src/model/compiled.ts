/** Works a table out once for each scenario, or part of one. Play never changes a scenario, so the table stays true. */
export function compiled<Part extends object, Table>(compile: (part: Part) => Table): (part: Part) => Table {
  const tables = new WeakMap<Part, Table>();
  // A forecast asks about the same part again and again.
  let lastPart: Part | undefined;
  let lastTable: Table;
  return (part) => {
    if (part === lastPart) return lastTable;
    let table = tables.get(part);
    if (table === undefined) {
      table = compile(part);
      tables.set(part, table);
    }
    lastPart = part;
    lastTable = table;
    return table;
  };
}
