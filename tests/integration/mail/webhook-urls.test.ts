import { expect, it } from "vitest";
import { webhookUrls } from "@/lib/features/mail/inbound/webhook-urls";
import { withSettings } from "@/tests/support";

it.each(["localhost:3000", "127.0.0.1", "[::1]", "192.168.1.20", "nas", "keepsake.local"])(
  "offers no webhook on %s, which a provider cannot reach",
  (host) => {
    withSettings({ KEEPSAKE_URL: `http://${host}` });
    expect(webhookUrls({ withSecret: true })).toBeNull();
  },
);

it("offers the webhook on a public address", () => {
  withSettings({ KEEPSAKE_URL: "https://keepsake.example.com" });
  expect(webhookUrls({ withSecret: false })?.postmark).toBe(
    "https://keepsake:INBOUND_SECRET@keepsake.example.com/api/inbound/postmark",
  );
});
