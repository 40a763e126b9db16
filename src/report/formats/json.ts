/** Indented JSON. `##[` is escaped because GitHub's runner obeys it anywhere in a line of output. */
export function renderJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}
