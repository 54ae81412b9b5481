import type { NeedsGroup } from "@/components/needs/group";
import type { BankNeeds } from "@/lib/features/bank";

export const bankGroups = (_needs: BankNeeds): NeedsGroup[] => [];
