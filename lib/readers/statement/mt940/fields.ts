import { MAX_CELLS, tooLarge } from "../limits";

export interface Field {
  /** Such as "61" or "60F". */
  tag: string;
  lines: string[];
}

/** Old German online banking ends its lines with "@@". */
const LINE_END = /\r\n?|\n|@@(?=[:?-])/;
const TAG = /^\p{Cc}*(?:(?:-\})?\{.*\{4:)?:(\d\d[A-Z]?|NS):/u;
/** A wrapped time of day, such as ":15:02", starts like a tag. */
const KNOWN_TAG = /^(?:2[015]|25P|28C?|6[02][FM]?|6[145]|86|34F|13D?|90[CD]|NS)$/;
const ENVELOPE = /^\p{Cc}*(?:-(?:\}.*|XXX)?|\{\d:.*|\$)[\s\p{Cc}]*$/u;
const MAX_LINE_LENGTH = 4000;
/** The format allows six. */
const MAX_FIELD_LINES = 50;

/** The tagged fields of all messages in a file, without the envelopes and banners that banks put around them. */
export function fieldsOf(text: string): Field[] {
  const lines = text.split(LINE_END, MAX_CELLS);
  if (lines.length === MAX_CELLS) throw tooLarge("has too many lines");
  const fields: Field[] = [];
  let open: Field | undefined;
  for (const line of lines.map((whole) => whole.slice(0, MAX_LINE_LENGTH))) {
    const [start = "", tag = ""] = TAG.exec(line) ?? [];
    if (KNOWN_TAG.test(tag)) {
      open = { tag, lines: [line.slice(start.length)] };
      fields.push(open);
    } else if (ENVELOPE.test(line)) open = undefined;
    else if (line.trim() && open && open.lines.length < MAX_FIELD_LINES) open.lines.push(line);
  }
  return fields;
}
