"use client";

import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";

const DEVICES = /iPhone|iPad|Android|Windows|Mac|Linux(?!.*Android)/;

async function subscribe(publicKey: string): Promise<PushSubscription> {
  if (!window.isSecureContext)
    throw new Error("A browser takes notifications only from an https address, or from localhost.");
  if (!("PushManager" in window))
    throw new Error(
      "This browser takes no notifications. On an iPhone, add Keepsake to the Home Screen and open it from there.",
    );
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error("Notifications are blocked for this site. Allow them in the browser's settings.");
  await navigator.serviceWorker.register(new URL("./service-worker.ts", import.meta.url), { scope: "/" });
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  return pushManager.subscribe(options).catch(async (cause: unknown) => {
    // One that is bound to another install's key stands in the way.
    if (await (await pushManager.getSubscription())?.unsubscribe()) return pushManager.subscribe(options);
    throw new Error("This browser could not reach its notification service. Try again, or use ntfy.", {
      cause,
    });
  });
}

export function PushButton({ publicKey }: { publicKey: string }) {
  const turnOn = useAction(
    async () => {
      const { endpoint, keys } = (await subscribe(publicKey)).toJSON();
      const name = DEVICES.exec(navigator.userAgent)?.[0];
      await api("/api/channels", { body: { kind: "push", name, endpoint, keys } });
    },
    { success: "Notifications are on for this device" },
  );
  return (
    <Button pending={turnOn.pending} onClick={() => turnOn.run()}>
      Notify this device
    </Button>
  );
}
