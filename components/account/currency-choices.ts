export interface CurrencyChoice {
  code: string;
  name: string;
}

const names = new Intl.DisplayNames("en", { type: "currency" });

export const currencyName = (code: string): string => names.of(code) ?? code;

/** Call on the server, whose list decides what is valid and differs from a browser's. */
export const currencyChoices = (): CurrencyChoice[] =>
  Intl.supportedValuesOf("currency").map((code) => ({ code, name: currencyName(code) }));
