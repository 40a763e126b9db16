const BLANK_BYTES = [...Buffer.from(' \t\r\n\ufeff')];

/** Whether a byte is white space, or part of a UTF-8 byte-order mark. */
export function isBlankByte(byte: number): boolean {
  return BLANK_BYTES.includes(byte);
}
