/** Values kept by a path of keys. A forecast looks them up without building a string, or hashing one. */
export class KeyTree<Value> {
  value: Value | undefined = undefined;
  private branches: Map<unknown, KeyTree<Value>> | undefined = undefined;

  /** The branch for this key, which grows if it is new. */
  at(key: unknown): KeyTree<Value> {
    this.branches ??= new Map();
    let branch = this.branches.get(key);
    if (!branch) {
      branch = new KeyTree();
      this.branches.set(key, branch);
    }
    return branch;
  }
}
