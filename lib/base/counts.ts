export const formatCount = (count: number): string => count.toLocaleString("en-US");

/** "1 memory", "2,400 memories" */
export const countOf = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;
