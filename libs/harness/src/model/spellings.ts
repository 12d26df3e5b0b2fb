/** How a tool's files say what every tool's files may say. Copies for several tools differ in these without diverging. */
export interface Spellings {
  readonly projectFolder?: RegExp;
  /** With the slash after it. */
  readonly skillFolder?: RegExp;
  /** Besides `$ARGUMENTS`. */
  readonly arguments?: RegExp;
  /** What people call it, besides its name and id. */
  readonly otherNames?: RegExp;
}
