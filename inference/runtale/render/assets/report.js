// Draws the plots, ties each number to its score, and copies the narration.
(() => {
  const CONFIG = { displayModeBar: false, typesetMath: false };
  // The few rules of Plotly's own style sheet that a plot in a shadow tree needs.
  const SHADOW = `<style>.main-svg { position: absolute; top: 0; left: 0; pointer-events: none }
    .draglayer { pointer-events: all }</style><div></div>`;

  let library;
  // A report carries Plotly gzipped within itself. The app serves it.
  async function loadPlotly() {
    const script = document.createElement("script");
    const packed = document.getElementById("rt-plotly");
    if (packed) {
      const bytes = Uint8Array.from(atob(packed.textContent), (c) => c.charCodeAt(0));
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
      script.textContent = await new Response(stream).text();
      document.head.append(script);
    } else {
      script.src = `${window.gradio_config.root}/runtale/plotly.js`;
      await new Promise((loaded) => document.head.append(Object.assign(script, { onload: loaded })));
    }
  }

  // The shadow tree hides the drawing from Gradio, which patches the HTML around it in place.
  class Plot extends HTMLElement {
    static observedAttributes = ["figure"];

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).innerHTML = SHADOW;
      this.canvas = this.shadowRoot.lastElementChild;
      this.resizes = new ResizeObserver(() => this.schedule());
    }
    connectedCallback() { this.resizes.observe(this); }
    attributeChangedCallback() { this.schedule(); }
    disconnectedCallback() {
      this.resizes.disconnect();
      window.Plotly?.purge(this.canvas);
    }
    schedule() {
      this.canvas.removeAttribute("data-drawn");
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.draw(), 20);
    }
    async draw() {
      await (library ??= loadPlotly());
      if (!this.clientWidth) return; // hidden: it is drawn when it gets a size
      const style = getComputedStyle(this);
      const themed = (key, value) =>
        typeof value === "string" && /^var\(--rt-\w+\)$/.test(value)
          ? style.getPropertyValue(value.slice(4, -1)).trim()
          : value;
      const { data, layout } = JSON.parse(this.getAttribute("figure"), themed);
      layout.width = this.clientWidth;
      layout.font.family = style.getPropertyValue("--rt-font");
      await Plotly.newPlot(this.canvas, data, layout, CONFIG);
      this.canvas.setAttribute("data-drawn", "");
    }
  }
  customElements.define("rt-plot", Plot);

  const body = document.body;
  if (body.classList.contains("rt-page")) {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    (dark.onchange = () => body.classList.toggle("dark", dark.matches))();
  }
  let wasDark = body.classList.contains("dark");
  new MutationObserver(() => {
    if (wasDark === (wasDark = body.classList.contains("dark"))) return;
    document.querySelectorAll("rt-plot").forEach((plot) => plot.schedule());
  }).observe(body, { attributeFilter: ["class"] });

  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const { metric } = target.dataset ?? {};
      for (const mark of document.querySelectorAll(".rt mark")) {
        const tied = mark.dataset.metric === metric && mark.closest(".rt").contains(target);
        mark.classList.toggle("rt-tied", tied);
      }
    });
  }

  document.addEventListener("click", async ({ target }) => {
    if (!target.matches?.(".rt-copy")) return;
    const text = target.closest(".rt-story").querySelector(".rt-text");
    try {
      await navigator.clipboard.writeText(text.textContent);
      target.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(text); // the clipboard needs HTTPS and permission
      target.textContent = "Selected: now copy it";
    }
    setTimeout(() => (target.textContent = "Copy text"), 2000);
  });
})();
