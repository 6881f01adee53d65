// Makes Gradio's controls usable by keyboard and by screen reader.
(() => {
  // A dropdown takes any key to mean "open", even the Tab that has just left it.
  addEventListener("keydown", (event) => {
    if (event.key === "Tab" && event.target.matches(".wrap input")) event.stopPropagation();
  }, true);

  // Some have no name, or a number or a translation's key for one.
  const labelOf = (part) => part.closest(".block").querySelector("[data-testid=block-info]")?.textContent;
  const NAMES = {
    ".upload button[aria-dropeffect]": (button) => button.innerText.trim() || "Add a file",
    ".upload .top-panel > button:not(:has(button))": () => "Remove every file",
    ".upload tr button": (button) => `Remove ${button.closest("tr").querySelector(".filename").ariaLabel}`,
    ".token > .token-remove": (button) => `Remove ${button.parentNode.textContent.trim()}`,
    ".token-remove.remove-all": (button) => `Clear ${labelOf(button)}`,
    "fieldset.block": labelOf,
  };

  function nameAll() {
    for (const [selector, name] of Object.entries(NAMES)) {
      for (const control of document.querySelectorAll(selector)) {
        control.ariaLabel = name(control);
        control.removeAttribute("title");
      }
    }
    // Or Tab would stop on a long list as it closes, and the focus would be lost.
    document.querySelectorAll("ul[role=listbox]").forEach((list) => (list.tabIndex = -1));
    // With one name between them, radio buttons answer to the arrow keys.
    for (const group of document.querySelectorAll("fieldset.block")) {
      const radios = [...group.querySelectorAll("input[type=radio]")];
      radios.forEach((radio) => (radio.name = radios[0].name));
    }
    // The button that adds a file lies inside another, which does nothing.
    for (const outer of document.querySelectorAll(".upload button:has(button)")) {
      Object.assign(outer, { tabIndex: -1, role: "group", ariaLabel: "Files", title: "Add a file" });
      outer.removeAttribute("aria-haspopup");
    }
  }

  let isDue = false;
  new MutationObserver(() => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      nameAll();
    });
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
})();
