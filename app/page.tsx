import { redirect } from "next/navigation";
import { requireUser } from "@/lib/platform/auth/session";

export default async function Home() {
  await requireUser();
  redirect("/memories");
}
