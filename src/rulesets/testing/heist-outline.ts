import { CHECK_DIFFICULTIES, CREW_SKILLS } from '../../model/heist.js';

/** A random heist around a random scenario, with every kind of condition and effect. Names are as in `randomOutline`. */
export function withRandomHeist(draft, chance) {
  let serial = 500;
  const unique = (kind) => `${kind} ${serial++}`;
  const any = (things) => chance.pick(things).name;
  const sometimes = (make) => (chance.oneIn(3) ? make() : undefined);
  const { nodes, hackers } = draft;
  const [files, devices] = ['files', 'devices'].map((key) => nodes.flatMap((node) => node[key] ?? []));

  const places = [{ name: unique('Place') }];
  for (let left = chance.between(1, 4); left > 0; left--) {
    places.push({
      name: unique('Place'),
      description: unique('Furniture'),
      from: [...new Set(chance.several(1, 2, () => any(places)))],
      barredBy: sometimes(() => any(devices)),
      watchedBy: sometimes(() => any(devices)),
      difficulty: chance.pick([...CHECK_DIFFICULTIES, 'impossible']),
      secret: chance.oneIn(5),
    });
  }
  const crew = chance.several(1, 3, () => ({ name: unique('Crook') }));
  const tasks = chance.several(2, 4, () => ({ name: unique('Chore') }));
  // The first clock ends the run, whatever else does not.
  const [doom, ...clocks] = chance.several(2, 3, () => ({
    name: unique('Clock'),
    segments: chance.between(2, 6),
    ticks: chance.pick(['round', 'never']),
    secret: chance.oneIn(2),
  }));

  const condition = () =>
    chance.pick([
      () => ({ round: chance.between(2, 6) }),
      () => ({ entered: any(nodes) }),
      () => ({ read: any(files) }),
      () => ({ device: any(devices), is: 'disabled' }),
      () => ({ alarm: true }),
      () => ({ located: true }),
      () => ({ done: any(tasks) }),
      () => ({ full: any(clocks) }),
      () => ({ reached: any(places) }),
      () => ({ left: true }),
      () => ({ [chance.pick(['all', 'any'])]: [condition(), condition()] }),
      () => ({ not: condition() }),
    ])();
  const effect = () =>
    chance.pick([
      () => ({ tell: unique('News'), to: chance.pick(['all', 'crew', 'hackers', 'gm']) }),
      () => ({ tell: unique('Whisper'), to: chance.pick(['self', any(crew), any(hackers)]) }),
      () => ({ reveal: any([...nodes, ...files, ...places, ...clocks]) }),
      () => (nodes.length > 1 ? { link: [nodes[0].name, any(nodes.slice(1))] } : effect()),
      () => ({ entry: any(nodes) }),
      () => ({ set: any(devices), to: 'disabled' }),
      () => ({ modifier: { label: unique('Edge'), value: 1, lasts: chance.pick(['once', 'run']) } }),
      () => ({ alarm: chance.pick(['up', 'down']) }),
      () => ({ defender: unique('Sysop'), at: any(nodes) }),
      () => ({ tick: any(clocks), by: chance.pick([-2, 1, 3]) }),
      () => ({ objective: { do: 'reach', target: places[0].name, optional: true } }),
    ])();
  const effects = () => chance.several(1, 3, effect);

  for (const task of tasks) {
    const by = chance.oneIn(4) ? 'hacker' : 'crew';
    Object.assign(task, {
      by,
      at: any(by === 'crew' ? places : nodes),
      skill: chance.oneIn(4) ? undefined : chance.pick(CREW_SKILLS),
      rounds: chance.pick([1, 1, 2]),
      needs: task === tasks[0] ? undefined : sometimes(condition),
      success: effects(),
      failure: sometimes(effects),
    });
  }
  const beats = chance.several(1, 4, () => ({
    name: unique('Beat'),
    when: condition(),
    then: effects(),
    repeat: chance.oneIn(3),
  }));
  const [own, ...others] = draft.objectives;
  const finish = { do: 'finish', target: tasks[0].name };
  const getOut = { do: 'reach', target: places[0].name, needs: { done: finish.target } };
  for (const file of files) file.private = chance.oneIn(3);
  return {
    ...draft,
    crew,
    places,
    tasks,
    clocks: [{ ...doom, segments: chance.between(8, 20), ticks: 'round' }, ...clocks],
    beats: [
      ...beats,
      { name: unique('Beat'), when: { full: doom.name }, then: [{ end: chance.pick(['won', 'lost']) }] },
    ],
    objectives: [...(chance.oneIn(2) ? [own, finish] : [{ any: [own, finish] }]), ...others, getOut],
  };
}
