// Text that may be a prompt is never shown or stored. A stand-in takes its place, and pairs as the text itself would.
// Exports and records hold stand-ins, so neither their form nor `keyOf` may change.
import { type Key, keyOf } from './key-index.js';

const PREFIX = 'text-';
const LENGTH = PREFIX.length + 16;
const STAND_IN = /^text-[0-9a-f]{16}$/;

const keyBytes = Buffer.alloc(8);

export function isStandIn(text: string): boolean {
  return text.length === LENGTH && STAND_IN.test(text);
}

/** The key of some text or, for a stand-in, of the text that it stands for. */
export function keyOfText(text: string): Key {
  if (!isStandIn(text)) return keyOf(text);
  const half = (from: number): number => Number.parseInt(text.slice(from, from + 8), 16) | 0;
  return { high: half(PREFIX.length), low: half(PREFIX.length + 8), normalised: false };
}

export function standInOfKey(high: number, low: number): string {
  keyBytes.writeInt32BE(high | 0, 0);
  keyBytes.writeInt32BE(low | 0, 4);
  return PREFIX + keyBytes.toString('hex');
}

export function standInFor(text: string): string {
  const { high, low } = keyOfText(text);
  return standInOfKey(high, low);
}

/** An id often holds its template's name, so `show-templates: false` hides it too. */
export function idUnder({ showTemplates }: { showTemplates: boolean }, id: string): string {
  return showTemplates ? id : standInFor(id);
}

/** 53 bits of the key, which fit in one number. Never zero. */
export function hashOf(text: string): number {
  const { high, low } = keyOfText(text);
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

/** A stand-in for which `hashOf` gives `hash`. */
export function standInOfHash(hash: number): string {
  return standInOfKey(Math.floor(hash / 2 ** 32) << 11, hash % 2 ** 32);
}
