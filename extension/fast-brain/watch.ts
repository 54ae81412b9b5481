/** Counts time, scrolling and clicks on the current page. It looks at no key and no target. */
export function watchBehaviour() {
  const fresh = () => ({ path: location.pathname, viewedMs: 0, pixels: 0, clicks: 0 });
  let page = fresh();
  let shownAt = document.hidden ? null : performance.now();
  let scrolledTo = 0;

  function catchUp() {
    const now = performance.now();
    // A single-page shop changes its address and keeps its document.
    if (page.path !== location.pathname) page = fresh();
    page.viewedMs += now - (shownAt ?? now);
    shownAt = document.hidden ? null : now;
  }

  function onScroll() {
    catchUp();
    page.pixels += Math.abs(scrollY - scrolledTo);
    scrolledTo = scrollY;
  }

  function onPress() {
    catchUp();
    page.clicks += 1;
  }

  document.addEventListener("visibilitychange", catchUp);
  addEventListener("scroll", onScroll, { passive: true });
  addEventListener("pointerdown", onPress, { capture: true, passive: true });

  return () => {
    catchUp();
    return {
      secondsOnPage: page.viewedMs / 1000,
      screensScrolled: page.pixels / Math.max(innerHeight, 1),
      // The buy click itself says nothing about the pace.
      clicks: Math.max(0, page.clicks - 1),
    };
  };
}
