import type { Detector } from '../gate/result.js';
import type { TemplateCounts, TemplateResult } from '../measure/suite-result.js';
import { ROUNDING } from '../stats/clusters.js';
import type { Histogram } from '../stats/histogram.js';
import type { Interval } from '../stats/types.js';

export interface Estimate extends Interval {
  estimate: number;
}

export interface Measure {
  /** A reduction is drawn in points, and a rate in percent. Better is always to the right. */
  scale: 'reduction' | 'rate';
  /** For scores, such as `1..5`, the axis is in their own units. */
  scoreRange?: string | null;
}

export interface IntervalRow extends Estimate {
  /** A sentence above the line. It should give the figures, because a screen reader skips the drawing. */
  label: string;
  /** The value that the interval must clear, drawn as a dotted upright. */
  bar?: number;
  /** Drawn dashed, under the first. */
  second?: Interval;
}

/** With no baseline, a template has only its counts. */
export type TemplateRow = TemplateCounts & Partial<TemplateResult>;

/** Sums of scores that differ only by rounding have not changed. */
export function riseOf({ defended, baseline = defended, prompts }: TemplateRow): number {
  return Math.abs(defended - baseline) > ROUNDING * prompts ? defended - baseline : 0;
}

export interface GridCell {
  text: string;
  tone?: 'better' | 'worse';
  /** From 0 to 1, how strongly it is shaded. */
  heat?: number;
}

interface Charts {
  /** A forest plot: one interval a row, on one axis. */
  intervals: Measure & { rows: IntervalRow[] };
  /** A rate with its interval at evenly spaced steps. The line breaks before a point that `isApart`. */
  line: {
    points: (Estimate & { label: string; step?: 'improved' | 'worse'; isApart?: boolean })[];
    scoreRange?: string | null;
  };
  /** A table whose rows and columns both have names. */
  grid: { rows: string[]; columns: string[]; cells: GridCell[][] };
  histogram: Measure & { histogram: Histogram; interval: Interval };
  precision: { detector: Detector };
  /** Every template, in a table that the reader can sort. */
  templates: {
    heading: string;
    templates: TemplateRow[];
    places: Record<string, string>;
    scoreRange?: string;
    isAveraged: boolean;
  };
}

export type ChartOf<Kind extends keyof Charts> = { kind: Kind; caption: string } & Charts[Kind];
export type Chart = { [Kind in keyof Charts]: ChartOf<Kind> }[keyof Charts];
