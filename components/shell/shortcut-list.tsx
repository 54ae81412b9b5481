import { listShortcuts } from "@/components/hooks/shortcuts";
import { ShortcutKeys } from "./shortcut-keys";

/** The shortcuts bound at this moment, so the open page's own are among them. */
export function ShortcutList() {
  return (
    <dl className="divide-y">
      {listShortcuts().map(({ keys, label }) => (
        <div key={`${keys} ${label}`} className="flex items-center justify-between gap-4 py-2">
          <dt>{label}</dt>
          <dd>
            <ShortcutKeys keys={keys} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
