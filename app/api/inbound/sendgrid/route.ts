import { z } from "zod";
import { MAX_WEBHOOK_BYTES, receiveMail } from "@/lib/features/mail";
import { readBytes } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";
import { readSendgrid } from "@/lib/readers/webhook/sendgrid";

export const POST = route(
  {
    summary: "SendGrid's Inbound Parse webhook",
    access: "webhook",
    takes: ["multipart/form-data"],
    response: z.object({ stored: z.boolean() }),
  },
  async ({ request }) => {
    const body = await readBytes(request, MAX_WEBHOOK_BYTES);
    const delivery = await readSendgrid(body, request.headers.get("content-type") ?? "");
    // Mail for nobody is answered 200 as well: nothing else is sure to end SendGrid's three days of retries.
    return { stored: await receiveMail("sendgrid", delivery) };
  },
);
