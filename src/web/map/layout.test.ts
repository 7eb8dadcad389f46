import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planMap } from './layout.js';
import { bendsAround, curve } from './wires.js';

/** Points along a path of cubic curves. */
function pointsOn(path) {
  const [start, ...curves] = path.split('C').map((part) => part.replace('M', '').split(' ').map(Number));
  return curves.flatMap((numbers, index) => {
    const controls = [...(curves[index - 1] ?? start).slice(-2), ...numbers];
    return Array.from({ length: 21 }, (_, step) => {
      const t = step / 20;
      const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3];
      const [x, y] = [0, 1].map((axis) =>
        weights.reduce((sum, weight, at) => sum + weight * controls[2 * at + axis], 0),
      );
      return { x, y };
    });
  });
}

const isInside = ({ x, y }, { left, top, width, height }) =>
  x > left + 0.5 && x < left + width - 0.5 && y > top + 0.5 && y < top + height - 0.5;
const hiddenOf = (path, boxes) => pointsOn(path).filter((point) => boxes.some((box) => isInside(point, box)));

const sizes = fc.array(
  fc.record({ width: fc.integer({ min: 61, max: 264 }), height: fc.integer({ min: 29, max: 160 }) }),
  {
    minLength: 7,
    maxLength: 7,
  },
);
const pairs = fc.uniqueArray(fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 2, maxLength: 2 }), {
  selector: String,
  minLength: 3,
  maxLength: 12,
});

test.each(['LR', 'TB'])('laid out %s, no link runs behind a node or off the map', (direction) => {
  const property = fc.property(sizes, pairs, (sizes, pairs) => {
    const nodes = sizes.map((size, id) => ({ id: String(id), size }));
    const links = pairs.map(([from, to]) => ({ from: String(from), to: String(to) }));
    const { width, height, boxes, wires } = planMap(nodes, links, ({ size }) => size, direction);
    for (const { path } of wires) {
      expect(
        hiddenOf(
          path,
          boxes.map(({ box }) => box),
        ),
      ).toEqual([]);
      expect(pointsOn(path).filter((point) => !isInside(point, { left: 0, top: 0, width, height }))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('among nodes placed by hand, a link goes around those in its way, and is otherwise direct', () => {
  const boxes = [
    [200, 0],
    [260, -80],
    [500, 20],
  ].map(([left, top]) => ({ left, top, width: 170, height: 74 }));
  const [from, to] = [
    { x: 170, y: 37 },
    { x: 720, y: 60 },
  ];
  expect(hiddenOf(curve([from, to]), boxes)).not.toEqual([]);
  expect(hiddenOf(curve([from, ...bendsAround(boxes, from, to), to]), boxes)).toEqual([]);
  expect(bendsAround(boxes, { x: 170, y: 200 }, { x: 720, y: 300 })).toEqual([]);
});

test('the branches of a tree stand in the order in which they are listed', () => {
  const nodes = ['root', 'first', 'second', 'third'].map((id) => ({ id }));
  const links = nodes.slice(1).map(({ id }) => ({ from: 'root', to: id }));
  const branches = planMap(nodes, links, () => ({ width: 100, height: 40 })).boxes.slice(1);
  expect(branches.sort((a, b) => a.box.top - b.box.top).map(({ node }) => node.id)).toEqual([
    'first',
    'second',
    'third',
  ]);
});
