/** A random scenario whose files hold finds of every kind. Random play seldom strays, so the job starts with one of them. */
export function withRandomFinds(rules, draft, chance) {
  const { nodes, objectives } = draft;
  const any = (things) => chance.pick(things).name;
  const maybe = (make) => (chance.oneIn(2) ? make() : undefined);
  const [files, devices] = ['files', 'devices'].map((key) => nodes.flatMap((node) => node[key] ?? []));
  const [job] = objectives[0].any ?? objectives;
  for (const home of nodes) {
    for (const file of home.files) {
      file.password = maybe(() => any(nodes));
      file.shortcut = maybe(() => (nodes.length > 1 ? chance.other(nodes, home).name : undefined));
      file.worth = maybe(() => 100 * chance.between(1, 9));
      file.clue = maybe(() => any([...nodes, ...files, ...devices]));
      file.objective = maybe(() => ({
        target: any(files),
        optional: chance.oneIn(2),
        whereabouts: chance.pick(['known', 'unknown']),
      }));
      file.insteadOf = file.objective && maybe(() => job.target);
      file.tip = file.password && maybe(() => true);
    }
  }
  return { ...draft, objectives: [{ do: rules.finds.take, target: any(nodes[0].files) }, ...objectives] };
}
