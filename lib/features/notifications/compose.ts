import { groupBy } from "@/lib/base/collections";
import { countOf } from "@/lib/base/counts";
import type { Message } from "./contract";
import type { Notice } from "./news";

// Four lines of this length stay under the 4 KB that push services and ntfy take, in any script.
const MOST_LINES = 4;
const MOST_CHARACTERS = 180;

const shorten = (text: string) => {
  const characters = [...text];
  return characters.length > MOST_CHARACTERS ? `${characters.slice(0, MOST_CHARACTERS).join("")}…` : text;
};

/** All that is new goes in one notification, so that a first import rings once. */
export function summarise(notices: Notice[], showsDetails: boolean): Omit<Message, "id"> {
  const lines = showsDetails
    ? notices.map(({ text }) => shorten(text))
    : [...groupBy(notices, ({ brief }) => brief)].map(([brief, { length }]) =>
        length > 1 ? `${brief} (${length})` : brief,
      );
  const more = lines.length > MOST_LINES ? ["And more."] : [];
  return {
    title: `${countOf(notices.length, "thing needs", "things need")} you`,
    text: [...lines.slice(0, MOST_LINES), ...more].join("\n"),
    path: "/needs-you",
  };
}
