import { z } from "zod";
import { AIRLINES } from "./airlines";
import { CAR_HIRE } from "./car-hire";
import { HOTELS } from "./hotels";
import type { Kind, Program } from "./program";

export type Brand = keyof typeof HOTELS | keyof typeof AIRLINES | keyof typeof CAR_HIRE;

export const PROGRAMS: Record<Brand, Program> = { ...HOTELS, ...AIRLINES, ...CAR_HIRE };

export const isBrand = (name: string): name is Brand => Object.hasOwn(PROGRAMS, name);

export const BRANDS = Object.keys(PROGRAMS).filter(isBrand);

export const brandSchema = /* @__PURE__ */ z.enum(BRANDS);

export const brandsOfKinds = (kinds: readonly Kind[]): Brand[] =>
  BRANDS.filter((brand) => kinds.includes(PROGRAMS[brand].kind));

/** Undefined for a program that the user named, and the catalog lacks. */
export const programOf = (brand: string): Program | undefined =>
  isBrand(brand) ? PROGRAMS[brand] : undefined;

export const brandsNamedIn = (text: string): Brand[] =>
  BRANDS.filter((brand) => PROGRAMS[brand].mention.test(text));

export const brandOfCode = (code: string): Brand | undefined =>
  BRANDS.find((brand) => PROGRAMS[brand].codes?.includes(code));

/** The form in which a number is stored, compared and copied: no spaces, dashes or dots. */
export function normalizeNumber(written: string): string {
  return written.replace(/[\s.#\p{Pd}]/gu, "").toUpperCase();
}

/** One mail says "EK123456789" where another leaves out the airline's code. */
export function isSameNumber(brand: string, one: string, other: string): boolean {
  const codes = programOf(brand)?.codes ?? [];
  return one === other || codes.some((code) => code + one === other || code + other === one);
}

const ELITE_SUFFIX = /(?<!Executive|Super) Elite$/;

/** One mail says "Gold" where another says "Gold Elite". */
export const isSameTier = (one: string, other: string | null): boolean =>
  one.replace(ELITE_SUFFIX, "") === other?.replace(ELITE_SUFFIX, "");
