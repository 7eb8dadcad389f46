/** Keeps the screen on, and so the laptop awake, while this tab is in sight. Returns how to stop. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  // A browser takes the lock away from a hidden tab, and may refuse it to save the battery.
  const request = (): void => {
    release();
    lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
