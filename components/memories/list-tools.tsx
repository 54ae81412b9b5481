import { Download, ListChecks } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { Menu, MenuItem } from "@/components/ui/menu";

const EXPORTS = [
  { label: "CSV", asked: "rows=memories" },
  { label: "CSV, a row for each item", asked: "rows=items" },
  { label: "Zip of the CSV and the receipts", asked: "format=zip" },
];

export function ListTools({
  query,
  isSelecting,
  onSelect,
}: {
  query: string;
  isSelecting: boolean;
  onSelect: () => void;
}) {
  return (
    <div className="flex items-center justify-end py-1 pr-2 pl-5">
      <p className="mr-auto flex items-center gap-1.5 text-[0.8125rem] text-subtle max-md:hidden pointer-coarse:hidden">
        <Kbd>J</Kbd>
        <Kbd>K</Kbd> move, <Kbd>1</Kbd>
        <Kbd>2</Kbd>
        <Kbd>3</Kbd> sort, <Kbd>X</Kbd> selects, <Kbd>Z</Kbd> undoes
      </p>
      <Menu
        trigger={
          <Button size="sm" variant="ghost">
            <Download />
            Export
          </Button>
        }
      >
        {EXPORTS.map(({ label, asked }) => (
          <MenuItem key={asked} asChild>
            <a href={`/api/memories/export${query ? `${query}&` : "?"}${asked}`}>{label}</a>
          </MenuItem>
        ))}
      </Menu>
      <Button size="sm" variant="ghost" disabled={isSelecting} onClick={onSelect}>
        <ListChecks />
        Select
      </Button>
    </div>
  );
}
