import { api } from "@/components/hooks/api";
import type { Card, CardChanges, ScanRequest } from "@/lib/features/loyalty/contract";

export const requestScan = (body: ScanRequest) => api("/api/scans", { body });

export const changeCard = ({ id }: Card, body: CardChanges) =>
  api(`/api/memberships/${id}`, { method: "PATCH", body });
