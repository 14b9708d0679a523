export const EXIT = {
  ok: 0,
  belowMinimum: 1,
  weaknessFound: 1,
  nothingGraded: 2,
  needsPerson: 3,
} as const;
