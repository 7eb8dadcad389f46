/**
 * The game-neutral part of a random scenario, as a GM would type it. A rule set adds its own numbers.
 * No name or text is part of another, so a search for one finds only that one.
 */
export function randomOutline(rules, chance, hackers) {
  let serial = 100;
  const unique = (kind) => `${kind} ${serial++}`;
  const asset = (kind) => ({ name: unique(kind), text: unique('Contents') });
  const modifiers = () =>
    chance.several(0, 1, () => ({
      label: unique('Quirk'),
      value: chance.pick([-1, 1, 2]),
      actions: chance.several(0, 2, () => chance.pick(rules.modifiable).id),
    }));

  const nodes = [];
  for (let left = chance.between(1, 5); left > 0; left--) {
    nodes.push({
      name: unique('Node'),
      description: unique('Scenery'),
      secret: chance.oneIn(3),
      links: nodes.length > 0 ? [...new Set(chance.several(1, 2, () => chance.pick(nodes).name))] : [],
      files: chance.several(1, 2, () => asset('File')),
      devices: chance.several(nodes.length > 0 ? 0 : 1, 2, () => asset('Device')),
      modifiers: modifiers(),
    });
  }

  const things = {
    node: nodes,
    file: nodes.flatMap(({ files }) => files),
    device: nodes.flatMap(({ devices }) => devices),
  };
  const objectives = chance.several(1, 3, (place) => {
    const goal = chance.pick(rules.objectiveKinds.filter(({ targets }) => targets.every((kind) => kind in things)));
    return {
      do: goal.id,
      target: chance.pick(things[chance.pick(goal.targets)]).name,
      optional: place > 0 && chance.oneIn(2),
      whereabouts: chance.pick(['known', 'unknown']),
    };
  });

  return {
    notes: unique('Aside'),
    deadline: chance.oneIn(3) ? chance.between(5, 30) : undefined,
    nodes,
    objectives,
    hackers: Array.from({ length: hackers }, () => ({ name: unique('Hacker'), modifiers: modifiers() })),
  };
}
