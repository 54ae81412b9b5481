// Shows notifications, and nothing else: no page is cached.
import type { Message } from "@/lib/features/notifications/contract";

// TypeScript cannot load a worker's types beside a page's, so these are the few that it uses.
interface WorkerEvents {
  push: { data: { json(): Message } };
  notificationclick: { notification: Notification };
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

self.addEventListener("push", (event) => {
  const { id, title, text, path } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, { body: text, tag: id, data: path, icon: "/apple-icon.png" }),
  );
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
