"use client";

import { useLayoutEffect, useRef } from "react";

/** Files are taken at the foot of the welcome, and the month that takes its place is read from the top. */
export function StartAtTop({ isEmpty }: { isEmpty: boolean }) {
  const wasEmpty = useRef(isEmpty);
  useLayoutEffect(() => {
    if (wasEmpty.current && !isEmpty) scrollTo(0, 0);
    wasEmpty.current = isEmpty;
  }, [isEmpty]);
  return null;
}
