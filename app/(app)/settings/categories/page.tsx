import { CategoryList } from "@/components/categories/category-list";
import { ChoiceList } from "@/components/choices/choice-list";
import { Section } from "@/components/ui/section";
import { listAccountNames } from "@/lib/features/bank";
import { listChoices } from "@/lib/features/memories";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Categories" };

export default async function CategoriesPage() {
  const { id: userId } = await requireUser();
  const [choices, accounts] = await Promise.all([listChoices(userId), listAccountNames(userId)]);
  return (
    <>
      <Section title="Categories" description="Press one to rename, hide or merge it.">
        <CategoryList />
      </Section>
      <ChoiceList choices={choices} accounts={accounts} />
    </>
  );
}
