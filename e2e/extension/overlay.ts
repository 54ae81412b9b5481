import { expect, type Page } from "@playwright/test";

/** Locators cannot enter a closed shadow tree. This reads it as a screen reader does, and presses with the mouse. */
export async function overlayOf(page: Page) {
  const session = await page.context().newCDPSession(page);

  async function nodes() {
    const tree = await session.send("Accessibility.getFullAXTree");
    return tree.nodes
      .filter((node) => !node.ignored)
      .map(({ role, name, properties, backendDOMNodeId }) => ({
        label: `${role?.value}: ${name?.value}`,
        is: (state: string) => properties?.some((each) => each.name === state && each.value.value) === true,
        backendNodeId: backendDOMNodeId,
      }));
  }
  const find = async (label: string) => (await nodes()).find((node) => node.label === label);
  const heard = async () => (await nodes()).map((node) => node.label).join("\n");

  return {
    heard,
    hears: (words: string) => expect.poll(heard).toContain(words),
    is: async (label: string, state: "focused" | "disabled") => (await find(label))?.is(state),
    async press(name: string, role = "button") {
      await expect.poll(() => find(`${role}: ${name}`)).toBeDefined();
      const { backendNodeId } = (await find(`${role}: ${name}`)) ?? {};
      // A link that wraps has a box on each line.
      const { quads } = await session.send("DOM.getContentQuads", { backendNodeId });
      const [left = 0, top = 0, , , right = 0, bottom = 0] = quads[0] ?? [];
      await page.mouse.click((left + right) / 2, (top + bottom) / 2);
    },
  };
}

/** Lets axe into the dialog. It reaches only the extension's own pages, not a content script. */
export const openShadowTrees = (page: Page) =>
  page.addInitScript(() => {
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function () {
      return attachShadow.call(this, { mode: "open" });
    };
  });
