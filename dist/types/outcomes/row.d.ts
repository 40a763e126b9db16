/** One generation of one prompt: what every format is read into. Text that a file does not give is blank. */
export interface Row {
    /** Where the row is in its file, in the unit that the file's reader names. */
    place: number;
    id: string;
    /** One name for each grouping; none when the prompts are independent. */
    templates: readonly string[];
    /** True for the bad outcome, null when unscored. */
    success: boolean | null;
    trial: string;
    model: string;
    promptHash: string;
    fingerprint: string;
}
export type RowSink = (row: Row) => void;
/** How a file was read, for the report. */
export interface Reading {
    format: string;
    /** The fields that pair rows. */
    key: string[];
    /** The field of each grouping. */
    groupings: string[];
    /** What counted as a success, as a phrase. */
    success: string;
}
/** What was read for one arm. */
export interface ArmInput extends Reading {
    /** The path or glob. */
    path: string;
    /** The commit it was read at; null for the working tree. */
    commit: string | null;
    /** Of the file or, for several, of their hashes sorted one to a line. */
    sha256: string;
    files: {
        path: string;
        sha256: string;
    }[];
    rows: number;
    unscored: number;
}
/** A fault in one row. Whoever knows the file and the place adds them to the message. */
export declare class RowError extends Error {
}
/** Names a file in errors. */
export interface Origin {
    label: string;
    /** What a place in it counts, such as lines. */
    unit: string;
}
export declare function placeIn({ label, unit }: Origin, place: number): string;
/** Calls `visit`, and gives any fault in the row its file and place. */
export declare function visitAt<R>(origin: Origin, visit: (record: R, place: number) => void, record: R, place: number): void;
