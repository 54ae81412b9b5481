import fc from "fast-check";

/** What breaks parsers of any kind, and what a database cannot hold. */
const TROUBLE = [...'"<>&\\-.,:/ \r\n\0\ud800\u202e٣€', "9".repeat(25), "1e309", "null", "__proto__"];

/** One of the samples with a few pieces cut, repeated or replaced. `tokens` are the format's own. */
export function damaged(samples: string[], tokens: string[] = []): fc.Arbitrary<string> {
  const edit = fc.record({
    at: fc.noBias(fc.nat()),
    cut: fc.nat(8),
    added: fc.oneof(
      fc.constantFrom("", ...tokens),
      fc.constantFrom(...TROUBLE),
      fc.string({ maxLength: 3, unit: "binary" }),
    ),
    times: fc.constantFrom(1, 1, 1, 2, 50),
  });
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce((text, { at, cut, added, times }) => {
        const start = at % (text.length + 1);
        return text.slice(0, start) + added.repeat(times) + text.slice(start + cut);
      }, sample),
    );
}
