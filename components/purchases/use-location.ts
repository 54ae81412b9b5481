import { useQueryStates } from "nuqs";
import { locationParsers } from "./location";

export const useLocation = () => useQueryStates(locationParsers, { shallow: false, history: "push" });
