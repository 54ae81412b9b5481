import { fold } from "@/lib/base/text";
import { exactly } from "@/lib/base/word-list";
import { cellsOf, type Line } from "../text/lines";

const PLACE_LABEL = exactly(`
  (pick-?up )?(store|location), branch, venue, restaurant, property( name)?, hotel, filiale, magasin, tienda, negozio, 店舗名?
`);
const MAX_PLACES = 2;
const MAX_PLACE_LENGTH = 90;

/** Where the purchase was made, as the mail labels it: "Store: Lakeland". */
export function findPlaces(lines: Line[]): { label: string; name: string }[] {
  const places = lines.flatMap(({ text }) => {
    const [label = "", value = ""] = cellsOf(text.replace(/: (?:\| )?/, " | "));
    const isPlace = PLACE_LABEL.test(fold(label)) && /\p{L}/u.test(value) && value.length <= MAX_PLACE_LENGTH;
    return isPlace && !/pick-?up/i.test(value) ? { label, name: value.replace(/\.$/, "") } : [];
  });
  return [...new Map(places.map((place) => [`${place.label}: ${place.name}`, place])).values()].slice(
    0,
    MAX_PLACES,
  );
}
