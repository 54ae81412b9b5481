import { listOf } from "@/lib/base/word-list";
import { CATEGORIES, type Category } from "@/lib/catalog/categories";

/** ISO 18245. Codes for "miscellaneous", for business services and for moving money are left out. */
const CODES: Partial<Record<Category, string>> = {
  groceries: "5411, 5422, 5441, 5451, 5499",
  dining: "5462, 5811-5814",
  alcohol: "5715, 5921",
  household: "7210, 7211, 7216, 7217, 7349",
  home: `0780, 1520, 1711, 1731, 1740, 1750, 1761, 1771, 5200, 5211, 5231, 5251, 5261, 5712-5714, 5718, 5719, 5722, 5950
    5996, 7342, 7623, 7641`,
  electronics: "5045, 5732, 5946, 7622",
  clothing: "5611, 5621, 5631, 5651, 5661, 5681, 5691, 5697, 5699, 5944, 5948, 7251, 7296",
  beauty: "5977, 7230, 7297, 7298",
  health: "4119, 5122, 5912, 5975, 5976, 8011, 8021, 8031, 8041-8044, 8049, 8050, 8062, 8071, 8099",
  fitness: "5655, 5940, 5941, 7992, 7997",
  books: "5192, 5942",
  education: "8211, 8220, 8241, 8244, 8249, 8299",
  entertainment: "5735, 5816, 7832, 7841, 7922, 7929, 7932, 7933, 7991, 7993, 7994, 7996, 7998, 7999",
  hobbies: "5733, 5949, 5970, 5972",
  gambling: "7800-7802, 7995, 9406",
  subscriptions: "5815, 5817, 5968",
  kids: "5641, 5945",
  childcare: "8351",
  pets: "0742, 5995",
  gifts: "5947, 5992, 8398, 8661",
  transport: `4111, 4112, 4121, 4131, 4784, 4789, 5511, 5521, 5532, 5533, 5541, 5542, 5552, 5571, 7523, 7531, 7534, 7535
    7538, 7542, 7549`,
  travel: "3000-3999, 4411, 4511, 4582, 4722, 7011, 7012, 7033, 7512, 7519",
  housing: "6513",
  bills: "4814, 4899, 4900",
  insurance: "5960, 6300, 6381, 6399",
  taxes: "9311",
  cash: "6010, 6011",
  shopping: "5262, 5300, 5309-5311, 5331, 5399, 5931, 5943, 5964",
};

const RANGES = CATEGORIES.flatMap((category) =>
  listOf(CODES[category] ?? "").map((range) => {
    const [from = 0, to = from] = range.split("-").map(Number);
    return { from, to, category };
  }),
);

/** Our category for a merchant category code (MCC), such as 5411 or "0742". */
export function categoryOfMerchantCode(code: string | number): Category | null {
  if (!/^\s*\d{3,5}\s*$/.test(String(code))) return null;
  return RANGES.find(({ from, to }) => from <= Number(code) && Number(code) <= to)?.category ?? null;
}
