/** Works a table out once for each scenario, or part of one. Play never changes a scenario, so the table stays true. */
export function compiled<Part extends object, Table>(compile: (part: Part) => Table): (part: Part) => Table {
  const tables = new WeakMap<Part, Table>();
  return (part) => {
    let table = tables.get(part);
    if (table === undefined) {
      table = compile(part);
      tables.set(part, table);
    }
    return table;
  };
}
