const WIDTH = 30;

/** Shows a bar on standard error while `work` goes on, if that is a terminal. `work` reports a share from 0 to 1. */
export async function withProgress<Result>(
  label: string,
  work: (report: (share: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY) return work(() => {});
  // Drawn by hand, since clack's bar repaints on a timer, which never fires during synchronous work.
  const report = (share: number): void => {
    const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
    stderr.write(`\r${label} ${bar} ${Math.floor(share * 100)}%  Ctrl+C cancels`);
  };
  try {
    report(0);
    return await work(report);
  } finally {
    stderr.cursorTo(0);
    stderr.clearLine(0);
  }
}
