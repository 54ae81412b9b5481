export { compareMerchants, type Likeness, sameMerchant } from "./compare";
export { categoryOfLabel } from "./known";
export { type Merchant, merchantFromDescriptor, merchantFromName } from "./merchant";
export { MARKETPLACES } from "./processors";
