import { z } from "zod";
import { listNotes } from "@/lib/features/notes";
import { defineTool } from "./tool";

const LONGEST_NOTE = 6000;

export const readNotes = defineTool({
  name: "read_notes",
  description: "The user's notes on their goals, budget, situation and habits.",
  input: z.strictObject({}),
  // Observations in a note may quote a product's name.
  untrusted: ["observations"],
  async run(user) {
    const notes = await listNotes(user.id);
    return {
      link: "/notes",
      notes: notes.map(({ name, content }) => ({
        note: name,
        [name === "Behavior.md" ? "observations" : "content"]: content.slice(0, LONGEST_NOTE),
        isCut: content.length > LONGEST_NOTE,
      })),
    };
  },
});
