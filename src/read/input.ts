/** How a file was read, for the report. */
export interface Reading {
  format: string;
  /** The fields that pair rows. */
  key: string[];
  /** The field of each grouping. */
  groupings: string[];
  /** What counted as a success, as a phrase. */
  success: string;
  /** Set if the first rows hold several labels, and none that `success-values` lists. */
  hasOtherLabels?: true;
}

export type Counting = Pick<Reading, 'success' | 'hasOtherLabels'>;

/** What was read for one arm. */
export interface ArmInput extends Reading {
  /** The path or glob. */
  path: string;
  /** The commit it was read at; null for the working tree. */
  commit: string | null;
  /** Of the file or, for several, of their hashes sorted one to a line. */
  sha256: string;
  files: { path: string; sha256: string }[];
  rows: number;
  unscored: number;
  /** Among the scored rows. Where prompts are repeated, this counts generations and not prompts. */
  successes: number;
}
