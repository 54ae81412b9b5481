import { Plus } from "lucide-react";
import { DropZone } from "@/components/import/drop-zone";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";

export function AddFiles() {
  const trigger = (
    <Button variant="primary">
      <Plus />
      Add files
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      title="Add files"
      description="What Keepsake already has is skipped, so files may overlap."
    >
      <DropZone />
    </Dialog>
  );
}
