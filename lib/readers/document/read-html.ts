import { type Handler, Parser } from "htmlparser2";
import { wordSet } from "@/lib/base/word-list";
import {
  addRules,
  type Declarations,
  inheritedLook,
  isHidden,
  isLegible,
  type Look,
  lookOf,
  PAGE_LOOK,
  type StyleSheet,
  styleOf,
} from "./html-style";
import { CELL_SEPARATOR, layOutRow, TextBox, tidyLine } from "./text-layout";

export interface HtmlReading {
  /** What a person sees, a line for each block or table row. */
  lines: string[];
  title: string;
  imageLabels: string[];
  linkHosts: string[];
  /** The text of each JSON-LD script. */
  linkedData: string[];
  /** The page is too long or too deeply nested to be read to its end. */
  isCut: boolean;
  isTooDeep: boolean;
  /** The text of its style sheets. */
  css: string;
}

export const MAX_HTML_LENGTH = 2_000_000;
/** Twice what browsers nest. Reading stops here, because the parser's time grows with the square of the depth. */
const MAX_DEPTH = 1024;

const BLOCKS =
  wordSet(`address, article, blockquote, br, caption, center, dd, div, dl, dt, footer, h1, h2, h3, h4, h5, h6, header, hr, li
  main, ol, p, pre, section, table, tr, td, th, ul`);
/** Never shown. Struck-out text is shown, but as a price that no longer holds. */
const UNREAD = wordSet("script, style, title, template, svg, xml, select, del, s, strike");
const INLINE_DATA = /;base64,[\w+/=]+/g;
const LINK_HOST = /^https?:\/\/([\w.-]{1,200})/i;

interface Element {
  name: string;
  look: Look;
  isSkipped: boolean;
  isBlock: boolean;
  isRaised: boolean;
  keepsLineBreaks: boolean;
  /** Where its text goes: its own box when it is a cell, otherwise its parent's. */
  box: TextBox;
  /** Set on a row, to collect its cells. */
  cells?: string[][];
  /** Set on a cell: the cells of its row. */
  siblings?: string[][];
  /** Set on the unseen elements whose text is wanted. */
  captured?: string;
}

function isRow(name: string, style: Declarations): boolean {
  const display = style.get("display");
  if (display === "flex") return style.get("flex-direction") !== "column";
  return name === "tr" || display === "table-row";
}

/** Shops and wallets set the cents small and high, with no decimal point. */
const isRaised = (name: string, style: Declarations) =>
  name === "sup" || (name === "span" && /super|top/.test(style.get("vertical-align") ?? ""));

class HtmlReader implements Partial<Handler> {
  readonly reading: HtmlReading = {
    lines: [],
    title: "",
    imageLabels: [],
    linkHosts: [],
    linkedData: [],
    isCut: false,
    isTooDeep: false,
    css: "",
  };
  private readonly sheet: StyleSheet = {
    rules: new Map(),
    uncertainProperties: new Set(),
    inline: new Map(),
  };
  private readonly page: Element = {
    name: "",
    look: PAGE_LOOK,
    isSkipped: false,
    isBlock: true,
    isRaised: false,
    keepsLineBreaks: false,
    box: new TextBox(),
  };
  private readonly open: Element[] = [];
  private parser?: Parser;

  private get current(): Element {
    return this.open.at(-1) ?? this.page;
  }

  onparserinit(parser: Parser): void {
    this.parser = parser;
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    if (this.open.length >= MAX_DEPTH) {
      this.reading.isCut = true;
      this.reading.isTooDeep = true;
      this.parser?.pause();
    }
    const parent = this.current;
    const style = styleOf(attributes, this.sheet);
    const isStruck = style.get("text-decoration")?.includes("line-through") ?? false;
    const isCell = name === "td" || name === "th" || parent.name !== "tr";
    const siblings = isCell ? parent.cells : undefined;
    const element: Element = {
      name,
      look: lookOf(attributes, style, inheritedLook(parent.look, this.sheet)),
      isSkipped:
        parent.isSkipped || UNREAD.has(name) || "hidden" in attributes || isStruck || isHidden(style),
      isBlock: style.has("display") ? !style.get("display")?.startsWith("inline") : BLOCKS.has(name),
      isRaised: parent.isRaised || isRaised(name, style),
      keepsLineBreaks:
        name === "pre" || parent.keepsLineBreaks || /^pre/.test(style.get("white-space") ?? ""),
      box: siblings ? new TextBox() : parent.box,
      cells: isRow(name, style) ? [] : undefined,
      siblings,
      captured:
        ["style", "title"].includes(name) || attributes.type === "application/ld+json" ? "" : undefined,
    };
    this.open.push(element);
    if (element.isSkipped) return;
    this.noteClues(name, attributes);
    if (style.get("float") === "right" && name !== "table") element.box.write(CELL_SEPARATOR);
    else if (element.isBlock) element.box.breakLine();
    else if (BLOCKS.has(name)) element.box.write(" ");
  }

  private noteClues(name: string, { alt, href }: Record<string, string>): void {
    if (name === "img" && alt?.trim()) this.reading.imageLabels.push(tidyLine(alt));
    const host = href && LINK_HOST.exec(href)?.[1];
    if (host) this.reading.linkHosts.push(host.toLowerCase());
  }

  ontext(text: string): void {
    const element = this.current;
    if (element.captured !== undefined) element.captured += text;
    if (element.isSkipped) return;
    const { box } = element;
    if (!isLegible(element.look)) box.write(" ");
    else if (element.isRaised && box.endsWithDigit && /^\d\d$/.test(text.trim()))
      box.write(`.${text.trim()}`);
    else if (!element.keepsLineBreaks) box.write(text);
    else {
      for (const [index, line] of text.split("\n").entries()) {
        if (index > 0) box.breakLine();
        box.write(line);
      }
    }
  }

  onclosetag(): void {
    const element = this.open.pop();
    if (!element) return;
    if (element.captured) this.keepCaptured(element.name, element.captured);
    if (element.isSkipped) return;
    if (element.cells) element.box.addLines(layOutRow(element.cells));
    if (element.siblings) element.siblings.push(element.box.finish());
    else if (element.isBlock) element.box.breakLine();
  }

  private keepCaptured(name: string, text: string): void {
    if (name === "style") {
      addRules(this.sheet, text);
      this.reading.css += text;
    } else if (name === "title") this.reading.title ||= tidyLine(text);
    else this.reading.linkedData.push(text);
  }

  finish(): HtmlReading {
    while (this.open.length > 0) this.onclosetag();
    return { ...this.reading, lines: this.page.box.finish() };
  }
}

export function readHtml(html: string): HtmlReading {
  const reader = new HtmlReader();
  // A picture pasted into the page can be larger than all of its text.
  const page = html.replace(INLINE_DATA, "");
  reader.reading.isCut = page.length > MAX_HTML_LENGTH;
  new Parser(reader).end(page.slice(0, MAX_HTML_LENGTH));
  return reader.finish();
}

const readings = new WeakMap<object, HtmlReading>();

/** Several readers look at each mail, and its HTML is read only for the first. */
export function readHtmlOf(mail: { html: string | null }): Readonly<HtmlReading> {
  const reading = readings.get(mail) ?? readHtml(mail.html ?? "");
  readings.set(mail, reading);
  return reading;
}
