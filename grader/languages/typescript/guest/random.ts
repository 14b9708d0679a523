/** Chris Doty-Humphrey's SFC32: numbers from 0 up to 1, decided by the seed. */
export function seededRandom(seed: number): () => number {
  const state = Int32Array.of(0, seed, 0x9e3779b9, 1);
  const next = (): number => {
    const result = state[0] + state[1] + state[3]++;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  };
  // Neighbouring seeds give like numbers until the state is mixed.
  for (let round = 0; round < 12; round++) next();
  return next;
}
