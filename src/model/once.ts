/** Runs `compute` when it is first needed, and remembers the answer. */
export function once<T>(compute: () => Promise<T>): () => Promise<T> {
  let answer: Promise<T> | undefined;
  return () => {
    answer ??= compute();
    return answer;
  };
}

/** The same for each set of arguments. */
export function memo<Keys extends string[], T>(compute: (...keys: Keys) => T): (...keys: Keys) => T {
  const answers = new Map<string, T>();
  return (...keys) => {
    const key = keys.join('\0');
    if (!answers.has(key)) answers.set(key, compute(...keys));
    return answers.get(key) as T;
  };
}
