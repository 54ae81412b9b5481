import { Select } from "@/components/ui/select";
import { NONE } from "@/lib/features/memories/contract";

interface AccountFilterProps {
  accounts: { id: string; name: string }[];
  value: string | null;
  onChange: (account: string | null) => void;
}

export function AccountFilter({ accounts, value, onChange }: AccountFilterProps) {
  if (accounts.length < 2 && !value) return null;
  return (
    <Select
      aria-label="Account"
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || null)}
      className="flex-1 basis-36 sm:w-40 sm:flex-none sm:basis-auto"
    >
      <option value="">Any account</option>
      {accounts.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      <option value={NONE}>No bank row</option>
    </Select>
  );
}
