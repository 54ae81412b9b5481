// What passes between the server and the process that handles pictures.
import { z } from "zod";
import { printedLineSchema } from "./rows";

const bytesSchema = z.instanceof(Uint8Array);

export const requestSchema = z.object({ task: z.enum(["picture", "scans", "text"]), bytes: bytesSchema });
export type Request = { task: z.infer<typeof requestSchema>["task"]; bytes: Uint8Array };

export const RESULTS = {
  picture: bytesSchema,
  scans: z.array(bytesSchema),
  text: z.array(printedLineSchema),
};

export const replySchema = z.union([
  z.object({ code: z.enum(["unreadable", "too_large", "unavailable"]), message: z.string() }),
  z.object({ result: z.unknown() }),
]);
