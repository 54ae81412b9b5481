import { api } from "@/components/hooks/api";
import type { MoveResult } from "@/lib/features/bank/contract";

export interface NamedAccount {
  id: string;
  name: string;
}

export const changeAccount = (id: string, body: { name?: string; currency?: string; isSeparate?: true }) =>
  api(`/api/bank/accounts/${id}`, { method: "PATCH", body });

export const mergeAccount = (id: string, into: string) =>
  api<MoveResult>(`/api/bank/accounts/${id}/merge`, { method: "POST", body: { into } });
