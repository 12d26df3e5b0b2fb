/**
 * For work on short texts that many files have in common. Its results are shared, so nobody may change one. It forgets
 * them all once it holds `most`.
 */
export function remembering<T extends object>(most: number, work: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result) return result;
    if (results.size >= most) results.clear();
    results.set(text, (result = work(text)));
    return result;
  };
}
