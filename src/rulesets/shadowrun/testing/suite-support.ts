import { COLORS, HOST_FACTS } from '../host.js';
import { KINDS } from '../programs.js';

export function randomScenario(outline, chance) {
  const program = (kind) => ({
    kind,
    rating: chance.between(2, 5),
    operation: chance.pick(['scan', 'deception', 'validation']),
    loaded: !chance.oneIn(4),
  });
  const programs = (share) => KINDS.filter((kind) => kind === 'attack' || chance.oneIn(share)).map(program);
  const ic = () => ({
    kind: chance.pick(['scanning', 'attack', 'attack']),
    skill: chance.between(2, 5),
    programs: chance.oneIn(2) ? [] : programs(4),
  });
  const takesUpload = ({ name }) => outline.objectives.some((goal) => goal.do === 'upload' && goal.target === name);
  const rating = () => chance.between(2, 4);
  return {
    ...outline,
    deadline: outline.deadline ?? 30,
    houseRules: {
      tally: chance.pick(['all-successes', 'net-successes']),
      lostRollsSubtract: chance.oneIn(3),
      tiesToDecker: chance.oneIn(3),
      gracefulLogoff: !chance.oneIn(4),
      icPool: chance.oneIn(4),
    },
    nodes: outline.nodes.map((node) => {
      const devices = node.devices.map((device) => ({
        ...device,
        kind: takesUpload(device) ? 'datastore' : chance.pick(['door', 'datastore', 'datastream']),
        listed: chance.oneIn(2),
      }));
      const store = devices.find(({ kind }) => kind !== 'door');
      return {
        ...node,
        grid: chance.oneIn(4) ? chance.pick(['ltg', 'private-ltg', 'private-rtg']) : undefined,
        color: chance.pick(COLORS),
        security: chance.between(2, 5),
        subsystems: { access: rating(), control: rating(), files: rating() },
        deception: chance.between(2, 6),
        validation: 8,
        specialized: chance.oneIn(4),
        wireless: true,
        known: HOST_FACTS.filter(() => chance.oneIn(2)),
        ic: chance.several(0, 1, ic),
        steps: [
          { at: 4, ic: [ic()] },
          { at: 25, shutdown: true },
        ],
        baseTimes: { search: 3, browse: 3, edit: 2 },
        devices,
        files: node.files.map((file) => ({ ...file, in: chance.oneIn(2) ? store?.name : undefined })),
      };
    }),
    hackers: outline.hackers.map((hacker) => ({
      ...hacker,
      skills: { computer: chance.between(4, 7), decking: chance.between(4, 7), programming: chance.between(3, 6) },
      deck: { model: chance.pick(['kestrel', 'raven']), responseIncrease: chance.between(0, 1) },
      programs: programs(3),
      agent: chance.oneIn(3) ? { programs: [program('attack')] } : undefined,
      reality: chance.pick(['vr', 'vr', 'er']),
      ...(chance.oneIn(8) ? { dni: false } : { trodes: chance.oneIn(5) }),
      link: chance.pick(['wired', 'wireless']),
      credentials: chance.oneIn(5) ? [outline.nodes[0].name] : [],
    })),
  };
}

export function disguise({ scenario, state }, { knows, own, others }, chance, real) {
  const analyzed = (subject, fact) => knows('facts', `${subject}/${fact}`);
  for (const host of scenario.nodes) {
    const now = state.hosts.find(({ id }) => id === host.id);
    if (!analyzed(host.id, 'security'))
      Object.assign(host, {
        security: host.security + 2,
        color: chance.other(COLORS, host.color),
        specialized: !host.specialized,
        dumpshock: 'light',
      });
    for (const name of Object.keys(host.subsystems)) if (!analyzed(host.id, name)) host.subsystems[name] += 2;
    if (!analyzed(host.id, 'tally')) now.tally += 3;
    if (!knows('nodes', host.id)) Object.assign(host, { entry: !host.entry, deception: 77, validation: 99 });
    if (!knows('explored', host.id))
      Object.assign(host, { baseTimes: { search: 77, browse: 77, edit: 77 }, uploadSize: 7777 });
    Object.assign(host, { steps: [], ic: [], slots: host.slots + 1 });
    now.taken = [];
    // A store's size, once analyzed, is the sum of files that may still be unseen.
    const isWeighed = (file) => analyzed(file.in, 'size');
    const weighed = real.nodes.find(({ id }) => id === host.id).files.filter(isWeighed);
    host.files.push(...weighed.filter((file) => !host.files.some(({ id }) => id === file.id)));
    for (const asset of [...host.files, ...host.devices]) if (!analyzed(asset.id, 'encryption')) asset.encryption = 9;
    for (const device of host.devices) if (!analyzed(device.id, 'edit')) device.whenEdited = 'disguised';
  }
  const sensed = (ic) =>
    Math.max(
      0,
      ...own.flatMap(({ contacts }) => contacts.filter(({ icon }) => icon === ic.id).map(({ successes }) => successes)),
    );
  for (const ic of state.ic) {
    if (!analyzed(ic.id, 'persona')) ic.persona = { bod: 9, evasion: 9, masking: 9, sensors: 9 };
    if (!analyzed(ic.id, 'skill')) ic.skill = 9;
    if (!analyzed(ic.id, 'programs')) Object.assign(ic, { programs: [], stored: [] });
    if (sensed(ic) < 2) ic.name = 'Disguised';
  }
  state.ic = state.ic.filter((ic) => sensed(ic) > 0 || state.passes.includes(ic.id));
  for (const hacker of own) hacker.noticed = !hacker.noticed;
  for (const hacker of others) Object.assign(hacker, { stun: 1, sans: [], validated: [], changes: [] });
}
