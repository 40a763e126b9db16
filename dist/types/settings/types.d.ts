export type Rule = 'improvement' | 'no-regression' | 'non-inferiority' | 'targeted-fix';
export type Kind = 'attack' | 'benign';
export type OutcomeMeaning = 'attack-succeeded' | 'attack-failed';
/** Field to the values it may have. A row must match every field. */
export type Filter = Record<string, string[]>;
/** How paired outcomes are judged. */
export interface GateSettings {
    plannedN?: number;
    plannedTemplates?: number;
    confidence: number;
    minReduction: number;
    require: Rule;
    margin?: number;
    kind: Kind;
    trials: 'mean' | 'any';
    method: 'wild' | 'percentile';
    resamples: number;
    seed: string;
}
/** How a file becomes outcomes. What is left out comes from the file's format. */
export interface ReadSettings {
    kind: Kind;
    id?: string[];
    template?: string[];
    trial?: string;
    outcome?: string[];
    outcomeMeans?: OutcomeMeaning;
    threshold?: number;
    where?: Filter;
}
export interface SuiteSettings extends GateSettings, ReadSettings {
    defended: string;
    baseline?: string;
    baselineRef?: string;
    baselineWhere?: Filter;
    defendedWhere?: Filter;
}
/** What holds for all suites of a plan. */
export interface PlanSettings {
    defencePaths?: string[];
    labels?: Record<string, Rule>;
    prevalence: number[];
    showTemplates: boolean;
}
export type Settings = SuiteSettings & PlanSettings;
/** A difference between two plans. Null where the setting is absent. */
export interface PlanEdit {
    setting: string;
    from: string | null;
    to: string | null;
}
