export { compareMerchants, type Likeness, sameMerchant } from "./compare";
export { categoryOfFileCategory } from "./file-categories";
export { categoryOfLabel } from "./known";
export { sellsManyKinds } from "./many-kinds";
export { type Merchant, merchantFromDescriptor, merchantFromName } from "./merchant";
export { categoryOfMerchantCode } from "./merchant-codes";
export { MARKETPLACES } from "./processors";
export { categoryOfSimilarName, startOf } from "./similar-names";
