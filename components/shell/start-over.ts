import { redirect } from "next/navigation";
import { isAppError } from "@/lib/base/errors";

/** For `catch` on a list that was read with a cursor from the address: a damaged one leads to the first page. */
export const startOverAt = (path: string) => (error: unknown) => {
  if (isAppError(error) && error.code === "invalid") redirect(path);
  throw error;
};
