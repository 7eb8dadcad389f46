/** For when part of the app cannot be fetched. Workers say it too, and have no `Edition` to ask. */
export const RELOAD_ADVICE =
  import.meta.env.MODE === 'site'
    ? 'Check your connection, and reload this page.'
    : 'Check that Paydata is still running, and reload this page.';
