import { z } from "zod";
import { serverNameSchema } from "@/lib/base/server-name";

export const channelKindSchema = z.enum(["mail", "ntfy", "push", "calendar"]);

const urlSchema = z
  .url({ protocol: /^https?$/, error: "Enter an address that begins with https://." })
  .max(2000);
const secretSchema = z
  .string()
  .max(500)
  .regex(/^\P{Cc}*$/u, "Enter it on one line.");
const mailAddressSchema = z.string().trim().pipe(z.email("Enter one mail address.").max(254));

const mailSchema = z.object({
  kind: z.literal("mail"),
  to: mailAddressSchema,
  from: mailAddressSchema.optional().describe("Without it, the digest is from its recipient"),
  host: serverNameSchema("smtp.example.com"),
  port: z.int().min(1).max(65_535).default(465),
  security: z.enum(["tls", "starttls"]).default("tls"),
  username: secretSchema.trim().default(""),
  password: secretSchema.default(""),
});

const ntfySchema = z.object({
  kind: z.literal("ntfy"),
  url: urlSchema
    .regex(
      /^https?:\/\/[^/?#]+(\/[^?#]*)?\/[\w-]{1,64}\/?$/,
      "End the address with the topic, as in https://ntfy.sh/my-topic.",
    )
    .describe("The topic's address"),
  token: z
    .string()
    .trim()
    .max(500)
    .regex(/^[!-~]*$/, "Paste the token alone.")
    .default(""),
});

const pushSchema = z.object({
  kind: z.literal("push"),
  name: z.string().trim().min(1).max(60).default("A browser"),
  endpoint: urlSchema,
  keys: z.object({ p256dh: z.base64url().length(87), auth: z.base64url().length(22) }),
});

const calendarSchema = z.object({ kind: z.literal("calendar") });

export const newChannelSchema = z.discriminatedUnion("kind", [
  mailSchema,
  ntfySchema,
  pushSchema,
  calendarSchema,
]);

export const destinationSchema = z.discriminatedUnion("kind", [
  mailSchema,
  ntfySchema,
  pushSchema,
  calendarSchema.extend({ key: z.string() }),
]);

export const channelChangesSchema = z.object({
  showsDetails: z.boolean().describe("Whether notifications name shops and sums"),
});

export const channelSchema = channelChangesSchema.extend({
  id: z.string(),
  kind: channelKindSchema,
  name: z.string(),
  lastSentAt: z.iso.datetime().nullable(),
  problem: z.string().nullable().describe("Why the last delivery failed"),
  feedUrl: z.string().nullable().describe("A calendar's private address"),
});

export type ChannelKind = z.infer<typeof channelKindSchema>;
export type NewChannel = z.infer<typeof newChannelSchema>;
export type Destination<Kind extends ChannelKind = ChannelKind> = Extract<
  z.infer<typeof destinationSchema>,
  { kind: Kind }
>;
export type Channel = z.infer<typeof channelSchema>;

export const CHANNEL_LABELS: Record<ChannelKind, string> = {
  mail: "Weekly digest",
  ntfy: "ntfy",
  push: "Notifications",
  calendar: "Calendar feed",
};

/** Plain text throughout, so that words from a mail stay words. */
export interface Message {
  /** The same each time that one message is tried, so that a copy replaces the first. */
  id: string;
  title: string;
  text: string;
  /** The page that it opens. */
  path: string;
}
