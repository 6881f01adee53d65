// What only the app needs: folded sections, a watch on the server, and saving.
(() => {
  const withShadow = (html) =>
    class extends HTMLElement {
      constructor() {
        super();
        // Gradio patches the HTML around a shadow tree in place, and leaves the tree alone.
        this.attachShadow({ mode: "open" }).innerHTML = html;
        this.find = (selector) => this.shadowRoot.querySelector(selector);
      }
    };

  const FOLD = `<style>:host { display: block }
    summary { padding: 12px 0; color: var(--rt-muted); cursor: pointer }
    details:not([open]) div { display: none } div { padding-bottom: 12px }</style>
    <details><summary><slot name="title"></slot></summary><div><slot></slot></div></details>`;
  const chosen = new Map(); // a section stays as the visitor left it when the result changes

  class Fold extends withShadow(FOLD) {
    static observedAttributes = ["view", "open"];

    connectedCallback() {
      const details = this.find("details");
      this.find("summary").onclick = () => chosen.set(this.getAttribute("view"), !details.open);
    }
    attributeChangedCallback() {
      this.find("details").open = chosen.get(this.getAttribute("view")) ?? this.hasAttribute("open");
    }
  }
  customElements.define("rt-fold", Fold);

  // Gradio's patch closes the folds within a section, too.
  const nameOf = (inner) => `${inner.closest("rt-fold").dataset.view} ${inner.firstChild.textContent}`;
  addEventListener("click", ({ target }) => {
    const inner = target.closest("rt-fold summary")?.parentNode;
    if (inner) chosen.set(nameOf(inner), !inner.open);
  });
  new MutationObserver(() => {
    for (const inner of document.querySelectorAll("rt-fold details:not([open])")) {
      if (chosen.get(nameOf(inner))) inner.open = true;
    }
  }).observe(document.body, { attributeFilter: ["open"], subtree: true });

  // A result that arrives between press and release moves the page from under the pointer.
  addEventListener("pointerdown", (event) => {
    if (!event.target.closest(".results")) return;
    const pressed = event.composedPath().find((part) => part.matches?.("summary, button"));
    pressed?.setPointerCapture(event.pointerId);
  });

  const WORKING = `<slot></slot><p role="alert" hidden style="color: var(--rt-red)">The server cannot be
    reached, so the work may have ended. Reload this page once it is back.</p>`;

  class Working extends withShadow(WORKING) {
    connectedCallback() {
      let misses = 0;
      this.timer = setInterval(async () => {
        const signal = AbortSignal.timeout(8000);
        const asked = fetch(`${window.gradio_config.root}/runtale/alive`, { signal });
        misses = (await asked.catch(() => null))?.ok ? 0 : misses + 1;
        this.find("slot").hidden = misses > 1;
        this.find("p").hidden = misses <= 1;
      }, 2000);
    }
    disconnectedCallback() { clearInterval(this.timer); }
  }
  customElements.define("rt-working", Working);

  const SAVED = `<style>p { margin: 0; font-size: 13px; color: var(--rt-muted) }
    a { color: var(--rt-blue) }</style><p role="status"></p>`;
  customElements.define("rt-saved", withShadow(SAVED));

  window.runtaleSave = (parcel) => {
    if (!parcel) return;
    const [name, content] = parcel.split(" ");
    const bytes = Uint8Array.from(atob(content), (c) => c.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    if (window.self === window.top) return;
    // A frame is not told whether it may download.
    for (const note of document.querySelectorAll("rt-saved")) {
      const own = { href: location.href, target: "_blank", textContent: "open the app by itself" };
      const link = Object.assign(document.createElement("a"), own);
      const advice = "If no file was saved, the page around this app forbids downloads: ";
      note.find("p").replaceChildren(advice, link, ".");
    }
  };
})();
