import { squash } from "@/lib/base/text";
import { merchantFromDescriptor } from "@/lib/catalog/merchants";

const bare = (name: string) => squash(name.replace(/^the /i, ""));

function judge(line: string) {
  const [descriptor = "", names = "", categories = ""] = line.split(" | ");
  const { name, likelyCategory } = merchantFromDescriptor(descriptor);
  const category = likelyCategory ?? "other";
  const isRight = categories.split(", ").includes(category);
  const isClean = names.split("; ").some((each) => bare(each) === bare(name));
  return { descriptor, name, category, isClean, isRight, isWrong: !isRight && category !== "other" };
}

/** Shares of the lines. Other is right only where the label says so, and is never wrong. */
export function scoreDescriptors(lines: string) {
  const results = lines.trim().split("\n").map(judge);
  const share = (field: "isClean" | "isRight" | "isWrong") =>
    results.filter((result) => result[field]).length / results.length;
  return { results, clean: share("isClean"), right: share("isRight"), wrong: share("isWrong") };
}
