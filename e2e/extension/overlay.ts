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
    async press(name: string) {
      await expect.poll(() => find(`button: ${name}`)).toBeDefined();
      const { backendNodeId } = (await find(`button: ${name}`)) ?? {};
      const { model } = await session.send("DOM.getBoxModel", { backendNodeId });
      const [left = 0, top = 0] = model.border;
      await page.mouse.click(left + model.width / 2, top + model.height / 2);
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
