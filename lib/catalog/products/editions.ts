import { wordSet } from "@/lib/base/word-list";

/** After a name, each makes another model of it. */
export const EDITIONS = wordSet("pro, max, plus, mini, ultra, lite, air, se, fe, xl, ii, iii, iv");
