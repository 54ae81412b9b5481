/** An invented export in the manner of a real one, and what it must be read as. */
export interface Export {
  name: string;
  text: string;
  encoding?: string;
  /** The currency of its first row, when the file names one. */
  currency?: string;
  /** A row is "date amount" and then, if given, words that its description must hold. */
  rows: string[];
}
