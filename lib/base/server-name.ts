import { z } from "zod";

/** A server's name or address, with no scheme or path. */
export const serverNameSchema = (example: string) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[\w.:-]{1,253}$/, `Enter the server's name alone, such as ${example}.`);
