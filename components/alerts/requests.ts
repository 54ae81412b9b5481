import { api } from "@/components/hooks/api";
import type { Answer, SubscriptionChanges } from "@/lib/features/alerts/contract";

export const answerAlert = (id: string, status: Answer["status"]) =>
  api(`/api/alerts/${id}`, { method: "PATCH", body: { status } });

export const answerAlerts = (ids: string[], status: "dismissed" | "open") =>
  api("/api/alerts", { method: "PATCH", body: { ids, status } });

export const changeSubscription = (id: string, body: SubscriptionChanges) =>
  api<{ id: string }>(`/api/subscriptions/${id}`, { method: "PATCH", body });
