import { type ClassValue, clsx } from "clsx";
import { extendTailwindMerge } from "tailwind-merge";

const merge = extendTailwindMerge({ extend: { theme: { shadow: ["card", "float"] } } });

/** Joins class names. Where two Tailwind classes conflict, the later one wins. */
export const cn = (...classes: ClassValue[]): string => merge(clsx(classes));
