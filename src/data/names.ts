import { KeyIndex, keyOf } from './key-index.js';
import { standInFor } from './stand-in.js';

/** The same for every spelling of a name. */
export function standInForName(name: string): string {
  return standInFor(name.toLowerCase().replace(/\s+/g, ' '));
}

/** A copy of a cell, which would otherwise keep the whole block of text that it was cut from in memory. */
function detached(text: string): string {
  return JSON.parse(JSON.stringify(text));
}

/** Numbers the distinct names in a column. `Roleplay`, `roleplay` and `roleplay.` are one name, so a slip cannot add a template. */
export class Names {
  /** Of each name's spellings, the one that sorts first. The order of the rows must not choose it. */
  readonly spellings: string[] = [];
  private readonly spellingIndex = new KeyIndex();
  private readonly bySpelling: number[] = [];
  private readonly byFolded = new Map<string, number>();

  numberOf(text: string): number {
    const { high, low } = keyOf(text);
    const spelling = this.spellingIndex.claim(high, low, this.bySpelling.length);
    if (spelling === this.bySpelling.length) this.bySpelling.push(this.add(detached(text.normalize())));
    return this.bySpelling[spelling];
  }

  private add(spelling: string): number {
    // An export may hold the stand-in of the name as it was spelt, so that is a key as well as the tidied name.
    const [asSpelt, tidied] = [spelling, spelling.normalize('NFKC').replace(/^(\S+)\.$/, '$1')].map(standInForName);
    const number = this.byFolded.get(asSpelt) ?? this.byFolded.get(tidied) ?? this.spellings.length;
    if (number === this.spellings.length || spelling < this.spellings[number]) this.spellings[number] = spelling;
    this.byFolded.set(asSpelt, number).set(tidied, number);
    return number;
  }
}

/** Shorter first, so that `p9` comes before `p10`. */
export function shorterFirst(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : a > b ? 1 : 0);
}
