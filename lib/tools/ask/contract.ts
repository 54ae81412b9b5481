import { z } from "zod";

export const askSchema = z.object({
  question: z.string().trim().min(1).max(500),
  earlier: z
    .array(z.object({ question: z.string().max(500), answer: z.string().max(4000) }))
    .max(20)
    .default([]),
});

export const askEventSchema = z.union([
  z.object({ tool: z.string() }),
  z.object({ answer: z.array(z.object({ text: z.string(), link: z.string().regex(/^\/\w/).optional() })) }),
  z.object({ failure: z.string() }),
]);

export type Asked = z.infer<typeof askSchema>;
export type AskEvent = z.infer<typeof askEventSchema>;
