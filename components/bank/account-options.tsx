import type { NamedAccount } from "./requests";

export function AccountOptions({ accounts }: { accounts: NamedAccount[] }) {
  return accounts.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}
