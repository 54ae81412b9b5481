import { addressParser } from "postal-mime";
import type { MailAddress, MailMessage } from "./message";

const MAX_HEADER_LENGTH = 2000;

/** Everyone that the headers of this name list, in order. */
export const addressesIn = ({ headers }: MailMessage, header: string): MailAddress[] =>
  headers
    .filter(({ name }) => name === header)
    .flatMap(({ value }) => addressParser(value.slice(0, MAX_HEADER_LENGTH), { flatten: true }))
    .flatMap(({ name, address }) => (address ? { name, address: address.toLowerCase() } : []));
