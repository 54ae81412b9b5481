import { useEffect, useState } from "react";
import useSWR from "swr";
import { api } from "@/components/hooks/api";
import type { Reading } from "@/lib/catalog/rules/reading";
import type { Usual } from "@/lib/features/spending/contract";

const TYPING_MS = 300;

/** What this limit would have counted lately. Undefined while that is unknown, and for other kinds of rule. */
export function useUsual({ kind, name, subject, except, period, currency }: Reading): Usual | undefined {
  const fields = {
    name: name ?? "",
    subject: subject.join(),
    except: except.join(),
    period: period ?? "month",
    currency,
  };
  const wanted =
    kind === "limit" && name?.trim() ? `/api/spending/usual?${new URLSearchParams(fields)}` : null;
  const [path, setPath] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setPath(wanted), TYPING_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { data } = useSWR(path, api<Usual>, { revalidateOnFocus: false, shouldRetryOnError: false });
  return path === wanted ? data : undefined;
}
