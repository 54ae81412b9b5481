import { Parser } from "htmlparser2";
import { MAX_DEPTH, MAX_HTML_LENGTH } from "./read-html";

/** Send this with the page. The browser then refuses whatever the cleaning below might have missed. */
export const INERT_POLICY =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; frame-ancestors 'self'";

const words = (list: string) => new Set(list.split(" "));
const KEPT_ELEMENTS = words(
  "a b big blockquote br caption center code col colgroup dd del div dl dt em font h1 h2 h3 h4 h5 h6 hr i img li " +
    "ol p pre s section small span strike strong sub sup table tbody td tfoot th thead tr u ul",
);
const VOID_ELEMENTS = words("br col hr img");
const DROPPED_WITH_CONTENT = words("script style title template svg math iframe object select textarea xml");
const KEPT_ATTRIBUTES = words(
  "align alt bgcolor border cellpadding cellspacing class color colspan dir face height hidden id rowspan size " +
    "style valign width",
);
const EMBEDDED_IMAGE = /^data:image\/(?:png|jpeg|gif|webp);base64,/;
const CSS_FETCH = /(?:url|image-set|expression)\s?\([^)]*\)?|@import[^;]*/gi;

const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
/** Backslashes go first, since CSS lets them disguise any keyword. */
const inertCss = (css: string) => css.replace(/[\\<]/g, "").replace(CSS_FETCH, " none");

function openingTag(name: string, attributes: Record<string, string>): string {
  const kept = Object.entries(attributes)
    .filter(([key, value]) => KEPT_ATTRIBUTES.has(key) || (key === "src" && EMBEDDED_IMAGE.test(value)))
    .map(([key, value]) => ` ${key}="${escapeHtml(key === "style" ? inertCss(value) : value)}"`);
  return `<${name}${kept.join("")}>`;
}

const page = (body: string) =>
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Mail</title>' +
  "<style>body{margin:16px;background:#fff;color:#222;font:14px/1.5 system-ui,sans-serif;overflow-wrap:break-word}" +
  `img:not([src]){display:none!important}</style><body>${body}`;

export const textPage = (text: string): string =>
  page(`<div style="white-space:pre-wrap">${escapeHtml(text.slice(0, MAX_HTML_LENGTH))}</div>`);

/** Rebuilds a mail's HTML from its layout and text alone: no scripts, forms, links or remote content. */
export function inertPage(html: string): string {
  const output: string[] = [];
  const open: { name: string; isDropped: boolean }[] = [];
  let css = "";
  const parser = new Parser({
    onopentag(name, attributes) {
      if (open.length >= MAX_DEPTH) parser.pause();
      const isDropped = DROPPED_WITH_CONTENT.has(name) || (open.at(-1)?.isDropped ?? false);
      open.push({ name, isDropped });
      if (!isDropped && KEPT_ELEMENTS.has(name)) output.push(openingTag(name, attributes));
    },
    ontext(text) {
      const parent = open.at(-1);
      if (parent?.name === "style") css += text;
      else if (!parent?.isDropped) output.push(escapeHtml(text));
    },
    onclosetag(name) {
      const isWritten = !open.pop()?.isDropped && KEPT_ELEMENTS.has(name);
      if (isWritten && !VOID_ELEMENTS.has(name)) output.push(`</${name}>`);
    },
  });
  parser.end(html.slice(0, MAX_HTML_LENGTH));
  return page(`<style>${inertCss(css)}</style>${output.join("")}`);
}
