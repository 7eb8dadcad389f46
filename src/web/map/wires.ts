import { minBy } from 'es-toolkit';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const CLEARANCE = 14;

/** Leaves and meets each point squarely, like a cable. */
export function curve(points: readonly Point[], isDown = false): string {
  return points
    .map(({ x, y }, index) => {
      const before = points[index - 1];
      if (!before) return `M${x} ${y}`;
      const [midX, midY] = [(before.x + x) / 2, (before.y + y) / 2];
      return isDown ? `C${before.x} ${midY} ${x} ${midY} ${x} ${y}` : `C${midX} ${before.y} ${midX} ${y} ${x} ${y}`;
    })
    .join('');
}

/** The bends that take a wire from left to right past boxes that were placed by hand. None, if none is in its way. */
export function bendsAround(boxes: readonly Box[], from: Point, to: Point): Point[] {
  const between = boxes.filter(({ left, width }) => left > from.x && left + width < to.x);
  const [high, low] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  if (between.every(({ top, height }) => top > low || top + height < high)) return [];
  return columnsOf(between).flatMap(({ left, right, members }) => {
    const straight = from.y + ((to.y - from.y) * ((left + right) / 2 - from.x)) / (to.x - from.x);
    const lanes = [straight, ...members.flatMap(({ top, height }) => [top - CLEARANCE, top + height + CLEARANCE])];
    const isFree = (y: number): boolean =>
      members.every(({ top, height }) => y <= top - CLEARANCE || y >= top + height + CLEARANCE);
    const y = minBy(lanes.filter(isFree), (lane) => Math.abs(lane - straight)) ?? straight;
    return [left, right].map((x) => ({ x, y }));
  });
}

interface Column {
  readonly left: number;
  right: number;
  readonly members: Box[];
}

/** Boxes that overlap from left to right leave no gap to turn in, so they are passed as one. */
function columnsOf(boxes: readonly Box[]): Column[] {
  const columns: Column[] = [];
  for (const box of boxes.toSorted((one, other) => one.left - other.left)) {
    const [last, right] = [columns.at(-1), box.left + box.width];
    if (last && box.left <= last.right) {
      last.right = Math.max(last.right, right);
      last.members.push(box);
    } else columns.push({ left: box.left, right, members: [box] });
  }
  return columns;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}
