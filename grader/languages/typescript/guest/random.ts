/** Chris Doty-Humphrey's SFC32: numbers from 0 up to 1. Variables are quicker than fields in code that is not optimised. */
export function seededRandom(seed: number): () => number {
  let [a, b, c, counter] = [0, seed | 0, 0x9e3779b9 | 0, 1];
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  // Neighbouring seeds give like numbers until the state is mixed.
  for (let round = 0; round < 12; round++) next();
  return next;
}
