import { loadScenario, Play } from '../../index.js';

export const [ROOK, LINNET, ADA] = ['crew:rook', 'crew:linnet', 'hacker:ada'];

/** A Trait die and a Wild Die, as typed. */
export const [FUMBLE, FAIL, PASS, RAISE] = ['1 1', '2 2', '5 2', '13 2'];

const BASE = {
  format: 1,
  ruleset: 'savage',
  title: 'Job',
  nodes: [
    {
      name: 'Front',
      rating: 1,
      entry: 'both',
      files: [{ name: 'Rota', listed: true, text: 'Two guards.' }],
      devices: [
        { name: 'Door', kind: 'door' },
        { name: 'Camera', kind: 'camera' },
      ],
    },
    { name: 'Ledger', entry: 'none', files: [{ name: 'Books' }], devices: [{ name: 'Grille', kind: 'door' }] },
  ],
  hackers: [{ name: 'Ada', plugs: 'cabled', bennies: 0, skills: { hacking: 'd8', electronics: 'd8', notice: 'd8' } }],
  crew: [{ name: 'Rook' }, { name: 'Linnet' }],
  places: [{ name: 'Street' }, { name: 'Hall', from: ['Street'] }],
};

export function load(fields) {
  return loadScenario(JSON.stringify({ ...BASE, ...fields }, null, 1), 'job');
}

/** A small heist in which everyone throws real dice, so that a test scripts them. */
export class Job extends Play {
  constructor(fields = {}, seated = [ROOK, LINNET]) {
    super(load(fields).scenario, { seed: 1, realDice: true, seated });
  }

  do(seat, action, target = undefined, faces = undefined) {
    this.act({ action, target }, seat);
    if (faces) this.roll(faces);
    return this;
  }

  /** Whoever has yet to act waits. */
  pass(rounds = 1) {
    const until = this.round + rounds;
    while (this.round < until && this.view('gm').awaiting) this.act({ action: 'wait' }, 'gm');
    return this;
  }

  get round() {
    return this.view('gm').clock.now;
  }

  get heist() {
    return this.view('gm').heist;
  }

  get debrief() {
    return this.view('gm').debrief;
  }

  offered(seat, action, target = undefined) {
    return this.view(seat).actions.find(({ move }) => move.action === action && move.target === target);
  }

  heard(seat) {
    return this.log(seat).map(({ text }) => text);
  }

  get isAlarmed() {
    return this.heard('gm').some((text) => /^Security on .* active/.test(text));
  }
}
