/** Each die's outline as it lies on the table, by its sides, in a box of 40. */
export const OUTLINES = new Map([
  [4, 'M20 1 39 35H1z'],
  [6, 'M9 4h22q5 0 5 5v22q0 5-5 5H9q-5 0-5-5V9q0-5 5-5z'],
  [8, 'M20 1 38 20 20 39 2 20z'],
  [10, 'M20 1 38 17v7L20 38 2 24v-7z'],
  [12, 'M20 2 38 15.5 31 37H9L2 15.5z'],
  [20, 'M20 1 37 10.5v19L20 39 3 29.5v-19z'],
]);
