/** Something the user can put right. Its message names the cause and the fix, and holds no text from a row. */
export declare class InputError extends Error {
    readonly name = "InputError";
}
/** The sentence to show for anything thrown. */
export declare function explain(error: unknown): string;
/** For `catch`: gives the fallback for bad input, and lets any other fault through. */
export declare function unlessUnreadable<T>(fallback: T): (error: unknown) => T;
