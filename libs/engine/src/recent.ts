const MOST_BYTES = 1024 * 1024;
/** What keeping even an empty file costs, so that their number is bounded too. */
const BYTES_TO_KEEP = 512;

/** The latest files by path. Neighbours read each other, as a CLAUDE.md does the AGENTS.md that it imports. */
export class Recent<T extends { readonly bytes: number }> {
  private byPath = new Map<string, T>();
  private bytes = 0;

  get(path: string): T | undefined {
    return this.byPath.get(path);
  }

  add(path: string, file: T): T {
    if (this.bytes > MOST_BYTES) this.clear();
    this.bytes += file.bytes + BYTES_TO_KEEP;
    this.byPath.set(path, file);
    return file;
  }

  clear(): void {
    this.byPath = new Map();
    this.bytes = 0;
  }
}
