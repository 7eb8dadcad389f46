import { downloadFile, operateDevice } from '../../kit/assets.js';
import { tell } from '../../kit/character.js';
import { accomplish, briefedNode, openObjectives } from '../../kit/objectives.js';
import { changed, gather } from '../../model/quick.js';
import type { Referee } from '../../model/referee.js';
import { addOnce, type Named } from '../../model/vocabulary.js';
import { listed } from '../../model/words.js';
import { addPoints, alertOf, BLUE, isLocated } from './alerts.js';
import { bridgePoints, canBridge, HIGHEST_LEVEL } from './difficulty.js';
import { type Asset, assetsOf, seatOf, type Terminal } from './scenario.js';
import type { Slicer } from './state.js';

/** In the order in which they take effect within one check. */
export const ACTION_IDS = ['decrypt', 'search', 'seize', 'acquire', 'record', 'erase'] as const;
export type ActionId = (typeof ACTION_IDS)[number];

/** One action of the slicing protocol on one target. A check is one or more. */
export interface Step {
  readonly key: string;
  readonly action: ActionId;
  readonly target: Named;
  /** Absent for the VI. */
  readonly terminal?: Terminal;
  readonly level: number;
  /** Set for a bridge, to the level that it starts from. */
  readonly bridgeFrom?: number;
  readonly closed?: string;
  apply(referee: Referee): void;
}

export const VI = '@vi';
const TURNS_LOST = 2;

/** What a slicer will have once the `ticked` steps have succeeded. */
class Outlook {
  readonly held: Terminal[];
  readonly open: boolean;

  constructor(
    private readonly slicer: Slicer,
    private readonly ticked: readonly string[],
  ) {
    const { scenario, sheet, now } = slicer;
    const seat = seatOf(scenario, sheet);
    this.open = now.known.explored.includes(seat.id) || this.will('decrypt', seat);
    this.held = scenario.nodes.filter(
      (terminal) => now.known.explored.includes(terminal.id) || (terminal === seat && this.open),
    );
  }

  will(action: ActionId, { id }: Named): boolean {
    return this.ticked.includes(`${action}/${id}`);
  }

  /** A terminal commands those of lower levels, and a level 5 its equals too. A secret one has to be seized. */
  controls(terminal: Terminal): boolean {
    const commanders = [
      ...this.held,
      ...this.slicer.scenario.nodes.filter((other) => !other.secret && this.will('seize', other)),
    ];
    if (commanders.includes(terminal) || this.will('seize', terminal)) return true;
    if (terminal.secret || (terminal.uplink && !this.slicer.sheet.uplink)) return false;
    return commanders.some(({ level }) => level > terminal.level || level === HIGHEST_LEVEL);
  }

  /** A hidden thing can be named in the same check as the Search for it, if the briefing says where it is. */
  sees(terminal: Terminal, asset: Asset): boolean {
    const { scenario, now } = this.slicer;
    if (now.known.assets.includes(asset.id)) return true;
    const briefed = (): boolean =>
      openObjectives(this.slicer).some((goal) => goal.target === asset.id && briefedNode(scenario.nodes, goal));
    return this.will('search', terminal) && briefed();
  }
}

/** Every step that the slicer could add to a check of the `ticked` ones. */
export function stepsFor(slicer: Slicer, ticked: readonly string[]): Step[] {
  const { scenario, sheet, now } = slicer;
  const outlook = new Outlook(slicer, ticked);
  const seat = seatOf(scenario, sheet);
  const known = scenario.nodes.filter(({ id }) => now.known.nodes.includes(id));
  const steps = gather(known, (terminal) => {
    const why = outlook.open
      ? 'Seize this terminal, or one that commands it.'
      : `Decrypt ${seat.name} first, or tick it for the same check.`;
    const closed = outlook.controls(terminal) ? undefined : why;
    const work = [
      ...terminalSteps(slicer, terminal),
      ...assetsOf(terminal)
        .filter((asset) => outlook.sees(terminal, asset))
        .flatMap((asset) => assetSteps(slicer, outlook, terminal, asset)),
    ];
    return work.map((step) => changed(step, { closed: closed ?? step.closed }));
  });
  if (!now.known.explored.includes(seat.id))
    return [step('decrypt', seat, seat, (referee) => breach(slicer, referee, seat)), ...steps];
  const bridges = known
    .filter((terminal) => !outlook.held.includes(terminal))
    .map((terminal) => bridge(slicer, outlook, known, terminal));
  return [...bridges, ...steps, ...(alertOf(slicer) > 0 && slicer.state.seized === 0 ? [seizeVi(slicer)] : [])];
}

function step(action: ActionId, target: Named, terminal: Terminal, apply: Step['apply'], closed?: string): Step {
  return { key: `${action}/${target.id}`, action, target, terminal, level: terminal.level, apply, closed };
}

function breach(slicer: Slicer, referee: Referee, seat: Terminal): void {
  hold(slicer, referee, seat, 'breaks into the network at');
  discover(
    slicer,
    referee,
    slicer.scenario.nodes.filter(({ hidden }) => !hidden),
    [],
    'The network also has',
  );
}

function hold(slicer: Slicer, referee: Referee, terminal: Terminal, verb: string): void {
  addOnce(slicer.now.known.explored, terminal.id);
  tell(slicer, referee, `${slicer.sheet.name} ${verb} ${terminal.name}.`, 'good', terminal.description);
  accomplish(slicer, 'seize', terminal.id, referee);
}

/** Returns whether any of it was new. A terminal comes with whatever is not hidden on it. */
export function discover(
  slicer: Slicer,
  referee: Referee,
  terminals: readonly Terminal[],
  assets: readonly Asset[],
  words: string,
): boolean {
  const { known } = slicer.now;
  const found = [
    ...terminals.filter(({ id }) => !known.nodes.includes(id)),
    ...assets.filter(({ id }) => !known.assets.includes(id)),
  ];
  for (const { id } of terminals) addOnce(known.nodes, id);
  for (const { id } of [...assets, ...gather(terminals, assetsOf).filter(({ hidden }) => !hidden)])
    addOnce(known.assets, id);
  if (found.length > 0) tell(slicer, referee, `${words} ${listed(found.map(({ name }) => name))}.`, 'good');
  return found.length > 0;
}

function bridge(slicer: Slicer, outlook: Outlook, known: readonly Terminal[], terminal: Terminal): Step {
  const { sheet, now } = slicer;
  const from = Math.max(...outlook.held.map(({ level }) => level));
  const tooHigh = canBridge(from, terminal.level)
    ? undefined
    : `A level ${from} terminal bridges no higher than ${2 * from}.`;
  const unlinked = terminal.uplink && !sheet.uplink ? 'It needs a direct uplink.' : undefined;
  const isolated = isLocated(now) && alertOf(slicer) >= BLUE ? 'Your terminal has been isolated.' : undefined;
  const second = known.some((other) => other !== terminal && outlook.will('seize', other))
    ? 'One bridge a check.'
    : undefined;
  const apply = (referee: Referee): void => {
    const obstacle = tooHigh ?? unlinked;
    if (obstacle) {
      tell(slicer, referee, `${terminal.name} is out of reach. ${obstacle}`, 'bad');
      return;
    }
    hold(slicer, referee, terminal, 'bridges to');
    addPoints(slicer, referee, bridgePoints(from, terminal.level), 'the bridge');
  };
  // Whether a secret terminal is within reach is found out only by trying.
  const closed = isolated ?? second ?? (terminal.secret ? undefined : (tooHigh ?? unlinked));
  return changed(step('seize', terminal, terminal, apply, closed), { bridgeFrom: from });
}

function seizeVi(slicer: Slicer): Step {
  const { name, level } = slicer.scenario.vi;
  const apply = (referee: Referee): void => {
    slicer.state.seized = TURNS_LOST;
    referee.tell(
      { text: `${name} is tied up by ${slicer.sheet.name} for ${TURNS_LOST} turns.`, tone: 'good' },
      'everyone',
    );
  };
  return { key: `seize/${VI}`, action: 'seize', target: { id: VI, name }, level, apply };
}

function terminalSteps(slicer: Slicer, terminal: Terminal): Step[] {
  const { scenario, now } = slicer;
  const search = (referee: Referee): void => {
    now.known.searched.push(terminal.id);
    if (!discover(slicer, referee, scenario.nodes, assetsOf(terminal), 'The Search turns up'))
      tell(slicer, referee, `Nothing is hidden on ${terminal.name}.`);
  };
  return [
    ...(now.known.searched.includes(terminal.id) ? [] : [step('search', terminal, terminal, search)]),
    ...(now.changes.includes(`record/${terminal.id}`)
      ? []
      : [step('record', terminal, terminal, (referee) => change(slicer, referee, 'record', terminal))]),
  ];
}

function change(slicer: Slicer, referee: Referee, action: 'record' | 'erase', { id, name }: Named): void {
  slicer.now.changes.push(`${action}/${id}`);
  if (action === 'erase') addOnce(slicer.state.erased, id);
  tell(slicer, referee, `${slicer.sheet.name} ${action === 'erase' ? 'erases' : 'plants data in'} ${name}.`, 'good');
  accomplish(slicer, action, id, referee);
}

function assetSteps(slicer: Slicer, outlook: Outlook, terminal: Terminal, asset: Asset): Step[] {
  const { state, sheet, now } = slicer;
  const seen = now.known.assets.includes(asset.id);
  if (seen && state.erased.includes(asset.id)) return [];
  const isLocked = (): boolean => asset.encrypted && !now.known.decrypted.includes(asset.id);
  const closed =
    seen && isLocked() && !outlook.will('decrypt', asset)
      ? 'Decrypt it first, or tick that for the same check.'
      : undefined;
  const use = (action: ActionId, apply: Step['apply']): Step =>
    step(
      action,
      asset,
      terminal,
      (referee) => {
        if (state.erased.includes(asset.id)) tell(slicer, referee, `${asset.name} has been erased.`, 'bad');
        else if (isLocked()) tell(slicer, referee, `${asset.name} turns out to be encrypted.`, 'bad');
        else apply(referee);
      },
      closed,
    );
  const decrypt = (referee: Referee): void => {
    now.known.decrypted.push(asset.id);
    tell(slicer, referee, `${sheet.name} decrypts ${asset.name}.`, 'good');
    accomplish(slicer, 'decrypt', asset.id, referee);
  };
  const unlock = seen && isLocked() ? [step('decrypt', asset, terminal, decrypt)] : [];
  if ('kind' in asset)
    return [
      ...unlock,
      use('seize', (referee) => operateDevice(slicer, referee, asset, { deed: 'seize', verb: 'seizes' })),
    ];
  return [
    ...unlock,
    ...(now.known.read.includes(asset.id)
      ? []
      : [use('acquire', (referee) => downloadFile(slicer, referee, asset, { deed: 'acquire', verb: 'acquires' }))]),
    ...(now.changes.includes(`record/${asset.id}`)
      ? []
      : [use('record', (referee) => change(slicer, referee, 'record', asset))]),
    use('erase', (referee) => change(slicer, referee, 'erase', asset)),
  ];
}

/** The ticked steps that still hold up, each given those before it. */
export function tickedSteps(slicer: Slicer): Step[] {
  const steps: Step[] = [];
  for (const key of slicer.now.ticked) {
    const next = stepsFor(
      slicer,
      steps.map((earlier) => earlier.key),
    ).find((other) => other.key === key);
    if (next && !next.closed) steps.push(next);
  }
  return steps;
}

/** Getting in and across come first, whatever the order of ticking. A bridge that falls short takes its terminal's work with it. */
export function applyAll(slicer: Slicer, referee: Referee, steps: readonly Step[]): void {
  const opens = ({ target, terminal, action }: Step): boolean =>
    target === terminal && (action === 'decrypt' || action === 'seize');
  const place = (one: Step): number => (opens(one) ? -1 : ACTION_IDS.indexOf(one.action));
  for (const one of steps.toSorted((a, b) => place(a) - place(b))) {
    if (opens(one) || !one.terminal || new Outlook(slicer, []).controls(one.terminal)) one.apply(referee);
  }
}
