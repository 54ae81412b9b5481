import type { CurrencyChoice } from "./currency-choices";

export const CurrencyOptions = ({ currencies }: { currencies: CurrencyChoice[] }) =>
  currencies.map(({ code, name }) => (
    <option key={code} value={code}>
      {code} · {name}
    </option>
  ));
