// Scores card descriptors, and runs the checkout scenarios and the questions against the configured engine.
// It touches none of the user's data.

import { messageOf } from "@/lib/base/errors";
import { queryOf } from "@/lib/features/checkout/evidence/gather";
import { withGuessedFamily } from "@/lib/features/checkout/evidence/guess-family";
import { decide } from "@/lib/features/checkout/verdict/decide";
import { engineName, hasModel } from "@/lib/platform/ai/engine";
import { bundledEmbedder } from "@/lib/platform/recall/bundled";
import { runQuestions } from "./ask/run";
import { HELD_OUT as HELD_OUT_DESCRIPTORS } from "./descriptors/held-out";
import { scoreDescriptors } from "./descriptors/score";
import { TUNING } from "./descriptors/tuning";
import { factsOf, type Person, requestOf, type Scenario } from "./scenario";
import { HELD_OUT } from "./scenarios/held-out";
import { SETS } from "./scenarios/sets";
import { isRight, measuresOf, namesTheFact, type Result } from "./score";

const DEADLINE_MS = 120_000;
const NOBODY = "eval";

async function judge(person: Person, scenario: Scenario): Promise<Result> {
  const request = requestOf(scenario);
  const facts = factsOf(person, scenario);
  if (!facts.purchase.lines[0]?.product) {
    const [vector = []] = await bundledEmbedder.embed([queryOf(request)], { userId: NOBODY });
    facts.purchase = await withGuessedFamily(facts.purchase, { embedder: bundledEmbedder.name, vector });
  }
  const ruling = await decide({
    userId: null,
    request,
    facts,
    observations: [],
    deadline: Date.now() + DEADLINE_MS,
  });
  // The fallback's NONE would pass for a right answer on every harmless purchase.
  if (ruling.engine !== engineName()) throw new Error(ruling.reasoning);
  return { scenario, action: ruling.action, reasoning: ruling.reasoning };
}

function describeMiss(person: Person, result: Result): string {
  const { scenario, action, reasoning } = result;
  const fault = isRight(result)
    ? `does not name ${scenario.names}`
    : `${action}, not ${scenario.allowed.join(" or ")}`;
  return `  ✗ ${person.name}: ${scenario.product}\n    ${fault}: ${reasoning}`;
}

async function runSet(name: string, people: Person[], { showsMisses = true } = {}): Promise<void> {
  console.log(`\n${name}`);
  const results: Result[] = [];
  for (const person of people) {
    for (const scenario of person.scenarios) {
      const result = await judge(person, scenario);
      const isMiss = !isRight(result) || !namesTheFact(result);
      if (isMiss && showsMisses) console.log(describeMiss(person, result));
      results.push(result);
    }
  }
  for (const { name, passed, of, isMet } of measuresOf(results)) {
    console.log(`  ${name}: ${passed} of ${of}${isMet ? "" : " (below target)"}`);
    if (!isMet) process.exitCode = 1;
  }
}

function showDescriptors(name: string, lines: string): void {
  const { results, clean, right, wrong } = scoreDescriptors(lines);
  const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
  console.log(
    `${name} (${results.length}): names clean ${percent(clean)}, categories right ${percent(right)}, wrong ${percent(wrong)}`,
  );
}

try {
  showDescriptors("Descriptors", TUNING);
  showDescriptors("Held-out descriptors", HELD_OUT_DESCRIPTORS);
  console.log(`Engine: ${engineName()}`);
  for (const [name, people] of Object.entries(SETS)) await runSet(name, people);
  // A miss that is seen gets fixed, and the set would then measure nothing.
  await runSet("Held out", HELD_OUT, { showsMisses: false });
  console.log("\nQuestions on the sample");
  if (hasModel()) await runQuestions();
  else console.log("  Not asked: they need a model.");
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
