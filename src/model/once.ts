/** Runs `compute` when it is first needed, and remembers the answer. */
export function once<T>(compute: () => Promise<T>): () => Promise<T> {
  let answer: Promise<T> | undefined;
  return () => {
    answer ??= compute();
    return answer;
  };
}
