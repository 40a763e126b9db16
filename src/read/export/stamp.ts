// An export's first line: the format's version, then what holds for every row. Keeping that out of the rows means that
// changing one outcome changes one line. It is written as a URL's query, which has no separator or quote for a
// spreadsheet to disturb.

export const EXPORT_VERSION = 1;

const STAMP = /^\ufeff?\s*"?# asr-gate export (\d+) ([\w%+*.=&-]*)/;

/** A stamp is never longer than this. */
export const STAMP_BYTES = 16_384;

export function stampLine(fields: URLSearchParams): string {
  return `# asr-gate export ${EXPORT_VERSION} ${fields}\n`;
}

/** Undefined if the text is not an export's. */
export function parseStamp(text: string): { version: number; fields: URLSearchParams } | undefined {
  const [, version, fields] = STAMP.exec(text) ?? [];
  return version === undefined ? undefined : { version: Number(version), fields: new URLSearchParams(fields) };
}

/** The stamp's fields by name, or undefined if the text is not an export's. */
export function stampOf(text: string): Record<string, string> | undefined {
  const stamp = parseStamp(text);
  return stamp && Object.fromEntries(stamp.fields);
}
