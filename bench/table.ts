export function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Starts a Markdown table, whose rows are printed as they are measured. */
export function printHead(title: string, columns: readonly string[]): void {
  console.log(`\n## ${title}\n`);
  printRow(columns);
  printRow(columns.map(() => '---'));
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}
