export class OutOfTime extends Error {}

/** No timer can fire while a page is being read, so the reader's loops look at the clock themselves. */
export function checkTime(deadline: number): void {
  if (Date.now() > deadline) throw new OutOfTime();
}
