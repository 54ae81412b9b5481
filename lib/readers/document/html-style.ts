/** Enough CSS to tell what a reader of a mail can see. */

import type { AnyNode, Rule } from "postcss";
import parseCss from "postcss-safe-parser";
import { wordSet } from "@/lib/base/word-list";

export type Declarations = Map<string, string>;

export interface StyleSheet {
  /** By `.class` or `#id`. */
  rules: Map<string, Declarations>;
  /** Set by rules with other selectors, which might apply anywhere. */
  uncertainProperties: Set<string>;
  /** By the text of a `style` attribute, which a mail repeats on hundreds of cells. */
  inline: Map<string, [string, string][]>;
}

/** What an element hands down to its children, any of which may set it anew. */
export interface Look {
  isTiny: boolean;
  color: string | null;
  /** Null when it is unknown, as behind an image. */
  background: string | null;
}

export const PAGE_LOOK: Look = { isTiny: false, color: null, background: "#ffffff" };

const SIMPLE_SELECTOR = /^[a-z0-9]{0,10}([.#][\w-]+)$/;
const ZERO = /^0*\.?0+[a-z%]*$/;
const TINY_FONT = /^(?:0*\.?0+[a-z%]*|[0-2](?:\.\d+)?p[xt]|0?\.0\d*r?em)$/;
const FAR_OFF_SCREEN = /^-\d{4}/;
const COLOR_NAMES: Record<string, string> = { white: "#ffffff", black: "#000000" };

const READ_PROPERTIES =
  wordSet(`display, visibility, opacity, overflow, max-height, height, max-width, width, left, top
  text-indent, font-size, color, background, background-color, background-image, text-decoration, float, vertical-align`);
/** The parser's time grows faster than a broken sheet's length. */
const MAX_CSS_LENGTH = 100_000;

const parse = (css: string) => parseCss(css.slice(0, MAX_CSS_LENGTH).toLowerCase(), { map: false });

const declarationsOf = ({ nodes }: { nodes: AnyNode[] }): [string, string][] =>
  nodes.flatMap((node) => (node.type === "decl" ? [[node.prop, node.value.trim()]] : []));

/** Adds the `.class` and `#id` rules. Those inside @media are left out, which gives the desktop's view. */
export function addRules(sheet: StyleSheet, css: string): void {
  for (const node of parse(css).nodes) if (node.type === "rule") addRule(sheet, node);
}

function addRule(sheet: StyleSheet, rule: Rule): void {
  const read = declarationsOf(rule).filter(([property]) => READ_PROPERTIES.has(property));
  for (const selector of rule.selector.split(",")) {
    const key = SIMPLE_SELECTOR.exec(selector.trim())?.[1];
    if (key) sheet.rules.set(key, new Map([...(sheet.rules.get(key) ?? []), ...read]));
    else if (!/^\s*(?:body|html)\s*$/.test(selector))
      for (const [property] of read) sheet.uncertainProperties.add(property);
  }
}

export function styleOf(attributes: Record<string, string>, sheet: StyleSheet): Declarations {
  const classes = attributes.class?.toLowerCase().split(/\s+/) ?? [];
  const keys = [...classes.map((name) => `.${name}`), `#${attributes.id?.toLowerCase()}`];
  const fromSheet = keys.flatMap((key) => [...(sheet.rules.get(key) ?? [])]);
  const { style } = attributes;
  if (!style) return new Map(fromSheet);
  const own = sheet.inline.get(style) ?? declarationsOf(parse(style));
  sheet.inline.set(style, own);
  return new Map([...fromSheet, ...own]);
}

/** Hidden with everything inside it. */
export function isHidden(style: Declarations): boolean {
  const is = (property: string, pattern: RegExp) => pattern.test(style.get(property)?.slice(0, 40) ?? "");
  const isCollapsed = ["max-height", "height", "max-width", "width"].some((size) => is(size, ZERO));
  return (
    is("display", /^none/) ||
    is("visibility", /^(?:hidden|collapse)/) ||
    is("opacity", ZERO) ||
    (isCollapsed && is("overflow", /^hidden/)) ||
    ["left", "top", "text-indent"].some((offset) => is(offset, FAR_OFF_SCREEN))
  );
}

function normalColor(written: string): string {
  const color = written.trim().toLowerCase();
  if (/^#[0-9a-f]{3}$/.test(color)) return color.replace(/[0-9a-f]/g, "$&$&");
  const channels = /^rgb\((\d+), ?(\d+), ?(\d+)\)$/.exec(color)?.slice(1);
  if (channels) return `#${channels.map((value) => Number(value).toString(16).padStart(2, "0")).join("")}`;
  return COLOR_NAMES[color] ?? color;
}

function backgroundOf(attributes: Record<string, string>, style: Declarations, inherited: string | null) {
  if (attributes.background || style.has("background-image")) return null;
  const written = style.get("background-color") ?? style.get("background") ?? attributes.bgcolor;
  return written && written !== "transparent" ? normalColor(written) : inherited;
}

export function lookOf(attributes: Record<string, string>, style: Declarations, parent: Look): Look {
  const fontSize = style.get("font-size")?.slice(0, 40);
  const color = style.get("color") ?? attributes.color;
  return {
    isTiny: fontSize ? TINY_FONT.test(fontSize) : parent.isTiny,
    color: color ? normalColor(color) : parent.color,
    background: backgroundOf(attributes, style, parent.background),
  };
}

/** What can be relied on to reach a child. Losing a total would be worse than reading a hidden line. */
export function inheritedLook(look: Look, { uncertainProperties: uncertain }: StyleSheet): Look {
  const isColorUncertain = ["color", "background", "background-color"].some((property) =>
    uncertain.has(property),
  );
  return {
    isTiny: look.isTiny && !uncertain.has("font-size"),
    color: isColorUncertain ? null : look.color,
    background: uncertain.has("background") || uncertain.has("background-color") ? null : look.background,
  };
}

export function isLegible({ isTiny, color, background }: Look): boolean {
  return !isTiny && color !== "transparent" && (color === null || color !== background);
}
