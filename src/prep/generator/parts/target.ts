import type { Random } from '../../../dice/random.js';
import type { Intent } from '../../../kit/preparation.js';
import { drawRoom, entranceWith, type Plan, type Room, type Vaults } from '../layout.js';
import { hasFile } from '../sites/common-site.js';
import { ENTRANCE_DEVICES, type Job, type Site, type Vault } from '../sites/site.js';

/** What has to be done, why, and the rooms that hold it and the loot. */
export interface Target extends Vaults {
  /** Of a file or a device in the prize. */
  readonly name: string;
  readonly intent: Intent;
  readonly goal: string;
  readonly hook: string;
}

const JOBS = {
  steal: { intent: 'steal', goal: 'Get the {target}' },
  forge: { intent: 'forge', goal: 'Change the {target}' },
  open: { intent: 'work', goal: 'Open the {target}' },
} as const;

const LONE_JOBS = {
  door: {
    intent: 'work',
    goal: 'Let the crew in',
    hooks: [
      'The crew is outside {site} with {friend}, and has to get through the {target}.',
      '{friend} left something at {site} that must not be found. The crew needs the {target} open.',
      '{friend} was to let the crew into {site}, and was fired at five. That leaves you, and the {target}.',
      'The crew has a word to say to {boss}, who is inside {site}, behind the {target}.',
    ],
  },
  camera: {
    intent: 'blind',
    goal: 'Keep the crew off the tape',
    hooks: [
      'The crew has to walk {friend} past the {target} at {site} without being seen.',
      '{friend} is supposed to be dead, and has to cross under the {target} at {site}.',
      'The crew is leaving {site} with something long and heavy, in full view of the {target}.',
      '{boss} knows every face in the crew, and the only way into {site} is under the {target}.',
    ],
  },
} as const;

export function drawTarget(site: Site, plan: Plan, random: Random): Target {
  if (plan.size === 'single') return loneTarget(site, plan, random);
  // In a heist the door is the crew's, so the hacker's job is a file.
  const jobsIn = (vaults: readonly Vault[]): { vault: Vault; job: Job }[] =>
    vaults.flatMap((vault) =>
      vault.jobs.filter((job) => !plan.crew || job.do !== 'open').map((job) => ({ vault, job })),
    );
  const own = jobsIn(site.ownVaults);
  const { vault, job } = random.pick(own.length > 0 ? own : jobsIn(site.vaults));
  const rich = random.pick(site.vaults.filter((other) => other !== vault && hasFile(other)));
  const spare = random.pick(site.vaults.filter((other) => other !== vault && other !== rich));
  const { intent, goal } = JOBS[job.do];
  return {
    name: job.target,
    intent,
    goal: job.goal ?? goal,
    hook: job.hook,
    prize: { ...roomFor(vault, job), ...(plan.crew && { device: innerDoor(site) }) },
    loot: roomFor(rich, random.pick(rich.jobs.filter((each) => each.do !== 'open'))),
    spare: roomFor(spare, random.pick(spare.jobs)),
  };
}

function loneTarget(site: Site, { device }: Plan, random: Random): Target {
  const anyKind = random.pick(ENTRANCE_DEVICES);
  const { intent, goal, hooks } = LONE_JOBS[device ?? anyKind];
  const entrance = entranceWith(site, device ?? anyKind, random);
  return { name: entrance.device.name, intent, goal, hook: random.pick(hooks), prize: drawRoom(entrance, random) };
}

function roomFor({ name, description }: Vault, job: Job): Room {
  return job.do === 'open'
    ? { name, description, device: { name: job.target, kind: 'door' } }
    : { name, description, file: { name: job.target, text: job.text } };
}

/** The site's first, so that its premises can be written around it. */
function innerDoor({ vaults }: Site): Room['device'] {
  const { target } = vaults.flatMap(({ jobs }) => jobs).find((job) => job.do === 'open') as Job;
  return { name: target, kind: 'door' };
}
