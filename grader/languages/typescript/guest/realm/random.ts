/** Chris Doty-Humphrey's SFC32 generator. It returns numbers from 0 up to 1, like `Math.random`. */
export function seededRandom(seed: number): () => number {
  let [a, b, c, counter] = [0, seed | 0, 0x9e3779b9 | 0, 1];
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  // Similar seeds give similar numbers until the state is mixed.
  for (let round = 0; round < 12; round++) next();
  return next;
}
