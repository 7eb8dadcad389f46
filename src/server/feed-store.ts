import type { StoredFeed } from '../table/discord/feed.js';
import type { FeedStore } from '../table/host.js';
import type { Database } from './database.js';

export class SqliteFeedStore implements FeedStore {
  constructor(private readonly database: Database) {}

  /** One damaged row must not keep the server from starting. */
  async all(): Promise<[string, StoredFeed][]> {
    return this.database
      .all<{ table_id: string; json: string }>('SELECT table_id, json FROM feeds WHERE json_valid(json)')
      .map(({ table_id, json }) => [table_id, JSON.parse(json)]);
  }

  async write(table: string, feed: StoredFeed): Promise<void> {
    this.database.save(() =>
      this.database.run(
        'INSERT OR REPLACE INTO feeds SELECT id, ? FROM tables WHERE id = ?',
        JSON.stringify(feed),
        table,
      ),
    );
  }

  async delete(table: string): Promise<void> {
    this.database.save(() => this.database.run('DELETE FROM feeds WHERE table_id = ?', table));
  }
}
