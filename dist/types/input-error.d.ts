/** Something the user can put right. Its message names the cause and the fix, and holds no text from a row. */
export declare class InputError extends Error {
    readonly name = "InputError";
}
/** The sentence to show for anything thrown. */
export declare function explain(error: unknown): string;
