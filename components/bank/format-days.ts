import { formatDay } from "@/lib/base/dates";

export const formatDays = (from: string, until: string): string =>
  [...new Set([from, until])].map((day) => formatDay(day)).join(" – ");
