/** Holm's (1979) step-down procedure: the tests to reject, with at most `level` chance of any false rejection. */
export function holm<T extends { p: number }>(tests: readonly T[], level: number): T[] {
  const ranked = tests.filter((test) => test.p <= level).sort((a, b) => a.p - b.p);
  const firstKept = ranked.findIndex((test, rank) => test.p > level / (tests.length - rank));
  return firstKept < 0 ? ranked : ranked.slice(0, firstKept);
}
