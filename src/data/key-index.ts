// A Map of a million strings takes longer than parsing them, and holds on to ids that may be whole prompts.
// So an id is reduced to a 64-bit hash, and hashes are indexed in one typed array.

/** Two 32-bit halves of a hash. */
export interface Key {
  high: number;
  low: number;
  /** Whether the text has anything but ASCII. */
  normalised: boolean;
}

/** MurmurHash3's finaliser: every bit of the input reaches every bit of the output. */
function avalanche(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Text that differs only in Unicode normalisation gets the same key. */
export function keyOf(text: string): Key {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  let bitsSeen = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    bitsSeen |= unit;
    high = Math.imul(high ^ unit, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low + high, 0x27d4eb2f);
    low ^= low >>> 13;
  }
  const normalised = bitsSeen > 127;
  const normal = normalised ? text.normalize() : text;
  return normal === text ? { high, low, normalised } : { ...keyOf(normal), normalised };
}

/** The share of slots in use at which the index doubles. */
const FULL = 0.6;

const BATCH = 256;

export class KeyIndex {
  /** Three numbers a slot: the key's halves, and its value plus one, which is zero in an empty slot. */
  private slots: Int32Array;
  private mask = 1023;
  size = 0;

  constructor(expected = 0) {
    while (expected > FULL * this.mask) this.mask = 2 * this.mask + 1;
    // Fresh memory that is read before it is written is set up twice by the system.
    this.slots = new Int32Array(3 * (this.mask + 1)).fill(0);
  }

  /** The value held for a key. A new key is given `next`. */
  claim(high: number, low: number, next: number): number {
    const at = this.find(high, low);
    if (this.slots[at + 2] !== 0) return this.slots[at + 2] - 1;
    this.put(at, high, low, next + 1);
    if (++this.size > FULL * this.mask) this.grow();
    return next;
  }

  /** Numbers keys in order of first sight. */
  claimAll(high: Int32Array, low: Int32Array): Int32Array {
    const values = new Int32Array(high.length);
    for (let from = 0; from < values.length; from += BATCH) {
      const to = Math.min(from + BATCH, values.length);
      for (let i = from; i < to; i++) values[i] = 3 * this.firstSlot(high[i], low[i]);
      // A loop that only touches a batch's slots lets the processor fetch them side by side.
      for (let i = from, { slots } = this; i < to; i++) values[i] = slots[values[i]];
      for (let i = from; i < to; i++) values[i] = this.claim(high[i], low[i], this.size);
    }
    return values;
  }

  private firstSlot(high: number, low: number): number {
    return avalanche(high + Math.imul(low, 0x9e3779b1)) & this.mask;
  }

  private find(high: number, low: number): number {
    const { slots, mask } = this;
    for (let slot = this.firstSlot(high, low); ; slot = (slot + 1) & mask) {
      const at = 3 * slot;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  private put(at: number, high: number, low: number, stored: number): void {
    this.slots[at] = high;
    this.slots[at + 1] = low;
    this.slots[at + 2] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] !== 0) this.put(this.find(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}
