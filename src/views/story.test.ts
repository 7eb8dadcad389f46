import { expect, test } from 'vitest';
import { ADA, FAIL, Job, LINNET, PASS, ROOK } from '../heist/testing/job.js';
import { logMarkdown } from '../table/log-markdown.js';

const BARRED = [{ name: 'Street' }, { name: 'Hall', from: ['Street'], barredBy: 'Door', watchedBy: 'Camera' }];
const TAP = { name: 'Plant the tap', at: 'Hall', skill: 'tinker', success: [{ entry: 'Ledger' }] };

const momentsIn = ({ moments }) => moments.map(({ text }) => text);

function ended(job, seat = 'crew') {
  job.end();
  return job.view(seat).debrief;
}

function breach(job) {
  return job.do(ADA, 'breach', 'front', PASS);
}

test('the story tells both halves in order, and the exported log has it too', () => {
  const job = new Job({ places: BARRED, tasks: [TAP] });
  breach(job.do(ROOK, 'tinker', 'hall', PASS).do(LINNET, 'go', 'hall', FAIL));
  job.do(LINNET, 'task', 'plant-the-tap', PASS);
  const debrief = ended(job);
  expect(debrief.story).toEqual([
    'Round 1: Rook works open Door. Linnet is caught on Camera. Ada breaches Front.',
    'Round 2: Linnet pulls off “Plant the tap”, opening a way into Ledger.',
  ]);
  expect(momentsIn(debrief)).toEqual([
    'Ada breaches Front, in round 1.',
    'Rook works open Door, in round 1.',
    'Linnet pulls off “Plant the tap”, opening a way into Ledger, in round 2.',
  ]);
  expect(logMarkdown(job.view('crew'), job.log('crew'))).toMatch(
    /### How it went\n\n- Round 1: Rook .*### Each player's moment\n\n- Ada breaches Front/s,
  );
});

test('a failure is never told as a success, and whoever did nothing is still named', () => {
  const job = new Job({ tasks: [{ ...TAP, at: 'Street' }] }).do(ROOK, 'task', 'plant-the-tap', FAIL);
  const debrief = ended(job);
  expect(debrief.story).toEqual([]);
  expect(momentsIn(debrief)).toEqual([
    'Ada is there to the end.',
    'Rook has a go at “Plant the tap”, in round 1.',
    'Linnet stands by the team.',
  ]);
});

test("a long run is told in six deeds, with the objective among them, which is its doer's moment", () => {
  const tasks = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'].map((name) => ({ name, at: 'Street' }));
  const objectives = ['H', 'A'].map((target) => ({ do: 'finish', target }));
  const job = new Job({ tasks, objectives });
  for (const { name } of tasks) job.do(ROOK, 'task', name.toLowerCase()).pass();
  const debrief = ended(job);
  expect(debrief.story.map((part) => part.at(-3)).join('')).toBe('ABCDEH');
  expect(momentsIn(debrief)[1]).toBe('Rook pulls off “H”, in round 8.');
});

test('a hacker is not told what another did on a node that they never found', () => {
  const hackers = ['Ada', 'Bo'].map((name) => ({ name, plugs: 'wireless', bennies: 0, skills: { hacking: 'd8' } }));
  const job = new Job({ hackers, nodes: [{ name: 'Front', rating: 1, entry: 'wireless' }] });
  breach(job.do(ADA, 'ping', undefined, '7 2').pass().do(ADA, 'identify', 'front', '7 2').pass());
  expect(ended(job).story).toEqual(['Round 3: Ada breaches Front.']);
  expect(JSON.stringify(job.view('hacker:bo').debrief)).not.toContain('Front');
});

test("a lone hacker's debrief has no story", () => {
  const debrief = ended(new Job({ crew: [], places: [] }, []));
  expect(Object.keys(debrief)).toEqual([
    'won',
    'noticed',
    'located',
    'harmed',
    'unresolved',
    'harms',
    'reason',
    'notes',
  ]);
});
