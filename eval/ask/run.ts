import { dayIn } from "@/lib/base/dates";
import { askEventSchema } from "@/lib/tools/ask/contract";
import { AppProcess } from "@/tests/support/app-process";
import { buildTemplate } from "@/tests/support/template";
import { questionsOn } from "./questions";

const MODEL_SETTINGS = /^(?:OPENAI_|VERTEX_|GOOGLE_CLOUD_|KEEPSAKE_MODEL)/;

/** Puts the questions to the configured model, in a Keepsake of its own that holds only the sample. */
export async function runQuestions(): Promise<void> {
  await buildTemplate();
  const settings = Object.entries(process.env).flatMap(([name, value]) =>
    value && MODEL_SETTINGS.test(name) ? [[name, value] as const] : [],
  );
  const app = new AppProcess({ ...Object.fromEntries(settings), KEEPSAKE_EMBEDDING_MODEL: "bundled" });
  try {
    await app.start();
    await app.json("PATCH /api/account", { timeZone: "UTC" });
    await app.json("POST /api/sample");
    await app.settle();
    const questions = questionsOn(dayIn("UTC"));
    let right = 0;
    for (const { question, answer } of questions) {
      const lines = (await (await app.call("POST /api/ask", { question })).text()).trim().split("\n");
      const event = askEventSchema.safeParse(JSON.parse(lines.at(-1) ?? "")).data;
      const said =
        event && "answer" in event ? event.answer.map(({ text }) => text).join("") : lines.join(" ");
      if (event && "answer" in event && said.replaceAll(",", "").includes(answer)) right++;
      else console.log(`  ✗ ${question}\n    expected ${answer}: ${said}`);
    }
    console.log(`  Answered rightly: ${right} of ${questions.length}`);
  } finally {
    await app.dispose();
  }
}
