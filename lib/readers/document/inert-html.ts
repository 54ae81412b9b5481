import { escapeText } from "entities";
import sanitizeHtml from "sanitize-html";
import { formatDay, fromDbDate } from "@/lib/base/dates";
import { listOf } from "@/lib/base/word-list";
import type { MailMessage } from "./message";
import { MAX_HTML_LENGTH, readHtml } from "./read-html";

/** Send this with the page. The browser then refuses whatever the cleaning below might have missed. */
export const INERT_POLICY =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; frame-ancestors 'self'";

const EMBEDDED_IMAGE = /^data:image\/(?:png|jpeg|gif|webp);base64,/;
const CSS_FETCH = /(?:url|image-set|expression)\s?\([^)]*\)?|@import[^;]*/gi;

/** Backslashes go first, since CSS lets them disguise any keyword. */
const inertCss = (css: string) => css.replace(/[\\<]/g, "").replace(CSS_FETCH, " none");

const LAYOUT_AND_TEXT: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, ...listOf("big, center, del, font, img, strike")],
  allowedAttributes: {
    "*": listOf(`align, alt, bgcolor, border, cellpadding, cellspacing, class, color, colspan, dir, face, height, hidden
      id, rowspan, size, style, valign, width`),
    img: ["src"],
  },
  allowedSchemes: ["data"],
  nonTextTags: listOf("script, style, title, template, svg, math, iframe, object, select, textarea, xml"),
  nonBooleanAttributes: [],
  parseStyleAttributes: false,
  transformTags: {
    "*": (tagName, { src = "", style, ...others }) => ({
      tagName,
      attribs: {
        ...others,
        ...(EMBEDDED_IMAGE.test(src) && { src }),
        ...(style && { style: inertCss(style) }),
      },
    }),
  },
};

const page = (body: string) =>
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Mail</title>' +
  "<style>body{margin:16px;background:#fff;color:#222;font:14px/1.5 system-ui,sans-serif;overflow-wrap:break-word}" +
  `img:not([src]){display:none!important}</style><body>${body}`;

export const textPage = (text: string): string =>
  page(`<div style="white-space:pre-wrap">${escapeText(text.slice(0, MAX_HTML_LENGTH))}</div>`);

/** JPEGs, each as wide as the page, above the words that came with them. */
export function picturesPage(pictures: Uint8Array[], note: string): string {
  const images = pictures.map(
    (jpeg) =>
      `<img alt="The receipt" style="width:100%" src="data:image/jpeg;base64,${Buffer.from(jpeg).toString("base64")}">`,
  );
  return textPage(note).replace("<body>", () => `<body>${images.join("")}`);
}

/** Rebuilds a mail's HTML from its layout and text alone: no scripts, forms, links or remote content. */
export function inertPage(html: string): string {
  const { css, lines, isTooDeep } = readHtml(html);
  if (isTooDeep) return textPage(lines.join("\n"));
  return page(
    `<style>${inertCss(css)}</style>${sanitizeHtml(html.slice(0, MAX_HTML_LENGTH), LAYOUT_AND_TEXT)}`,
  );
}

/** Heads a mail's page with its sender, date and subject, so that it can be printed as a record. */
export function withHeaders(mailPage: string, { from, sent, subject }: MailMessage): string {
  const day = sent && fromDbDate(new Date(sent.at.getTime() + sent.offsetMinutes * 60_000));
  const lines = [
    subject,
    `From: ${from.name} <${from.address}>`,
    day && `Date: ${formatDay(day, { dateStyle: "long" })}`,
  ];
  const text = escapeText(lines.filter(Boolean).join("\n"));
  const header = `<header style="white-space:pre-wrap;margin-bottom:16px;padding-bottom:12px;border-bottom:1px solid #ccc">${text}</header>`;
  return mailPage.replace("<body>", () => `<body>${header}`);
}
