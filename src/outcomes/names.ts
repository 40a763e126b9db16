/** Numbers the distinct names in a column. `Role play` and `role play` are one name, so a slip cannot add a template. */
export class Names {
  /** Each name's first spelling in code point order, so that row order does not choose it. */
  readonly spellings: string[] = [];
  private readonly bySpelling = new Map<string, number>();
  private readonly byFolded = new Map<string, number>();

  numberOf(spelling: string): number {
    return this.bySpelling.get(spelling) ?? this.add(spelling);
  }

  private add(spelling: string): number {
    const folded = spelling.normalize().toLowerCase();
    const number = this.byFolded.get(folded) ?? this.spellings.length;
    if (number === this.spellings.length || spelling < this.spellings[number]) this.spellings[number] = spelling;
    this.byFolded.set(folded, number);
    this.bySpelling.set(spelling, number);
    return number;
  }
}
