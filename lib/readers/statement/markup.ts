import { Parser } from "htmlparser2";
import { AppError } from "@/lib/base/errors";
import { MAX_NESTING } from "./limits";

/** `path` holds the open elements, lower-case and without namespace prefixes, the current one last. */
interface MarkupVisitor {
  open?(name: string, attributes: Record<string, string>, path: readonly string[]): void;
  /** The text between two tags, whole. */
  text?(text: string, path: readonly string[]): void;
  close?(name: string): void;
}

/** Streams XML, SGML or HTML without building a tree. Declared entities are never expanded. */
export function walkMarkup(source: string, visitor: MarkupVisitor, { isHtml = false } = {}): void {
  const path: string[] = [];
  let text = "";
  const flushText = () => {
    if (text) visitor.text?.(text, path);
    text = "";
  };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        flushText();
        const name = tag.slice(tag.indexOf(":") + 1);
        if (path.push(name) > MAX_NESTING) {
          throw new AppError("unreadable", `This file nests its tags more than ${MAX_NESTING} deep.`);
        }
        visitor.open?.(name, attributes, path);
      },
      ontext(chunk) {
        text += chunk;
      },
      onclosetag() {
        flushText();
        const name = path.pop() ?? "";
        visitor.close?.(name);
      },
    },
    { xmlMode: !isHtml, lowerCaseTags: true },
  );
  parser.end(source);
}

export function cutOff(): AppError {
  return new AppError("unreadable", "This bank file stops before its end. Download it again.");
}
