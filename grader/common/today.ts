/** In days since 1970. Read once, so that the reference and the students agree on it in a run that passes midnight. */
export const TODAY = Math.floor(Date.now() / 86_400_000);
