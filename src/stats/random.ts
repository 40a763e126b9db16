import alea from 'seedrandom/lib/alea.js';

export interface Random {
  /** Uniform on [0, 1). */
  (): number;
  /** 32 fair bits. */
  int32(): number;
}

/** seedrandom's Alea generator, which is several times quicker than its default and the same on every platform. */
export function seeded(seed: string): Random {
  return alea(seed);
}
