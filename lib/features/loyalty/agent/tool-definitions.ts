import { tool } from "ai";
import { z } from "zod";
import { estimateInstructionTokens } from "@/lib/platform/ai/tokens";
import { MAX_PREVIEWS } from "../scan/budget";

export const searchInput = z.object({ query: z.string().describe("Gmail search syntax, naming one brand") });

export const readInput = z.object({ emailId: z.string() });

export const claimInput = z.object({
  membershipNumber: z.string().describe("Exactly as the mail writes it"),
  tier: z.string().nullable().describe("The tier that the reader holds now, not one that is advertised"),
  confidence: z.number().describe("0 to 100"),
  sourceEmailId: z.string(),
});

export const finalInput = z.object({ memberships: z.array(claimInput) });

/** None has `execute`: each runs in our own step. None takes a user id, and none can send anything out. */
export const AGENT_TOOLS = {
  searchGmail: tool({
    description: `Search the mailbox. Returns up to ${MAX_PREVIEWS} previews, newest first, without content.`,
    inputSchema: searchInput,
  }),
  readEmail: tool({
    description: "Read a mail that a search returned, as Markdown.",
    inputSchema: readInput,
  }),
  saveMembership: tool({
    description: "Save a number from a mail that you have just read, if it is not listed as saved already.",
    inputSchema: claimInput,
  }),
  finalResult: tool({
    description: "End the run, once every brand is covered. Give any memberships that are not saved yet.",
    inputSchema: finalInput,
  }),
};

/** What the definitions take of the model's context. */
export const toolTokens = (): number =>
  estimateInstructionTokens(
    JSON.stringify(
      Object.entries(AGENT_TOOLS).map(([name, { description, inputSchema }]) => ({
        name,
        description,
        parameters: z.toJSONSchema(inputSchema as z.ZodType),
      })),
    ),
  );
