// Draws the plots and the threshold slider, ties each number to its score, and copies the narration.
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

  const SLIDER = `<style>:host { display: block; font-size: 14px; font-variant-numeric: tabular-nums }
    label { display: flex; gap: 12px; align-items: center; margin: 8px 0 }
    input { flex: 1; min-width: 0; height: 28px; accent-color: var(--rt-blue) }
    output { min-width: 3.6em; font-weight: 650 }
    table { width: 100%; table-layout: fixed; border-spacing: 2px }
    th { padding: 4px; overflow: hidden; overflow-wrap: normal; text-overflow: ellipsis; font-size: 13px; font-weight: 500; color: var(--rt-muted) }
    td { padding: 12px 4px; border-radius: 3px; text-align: center }
    b { display: block; font-size: 17px } p { margin: 8px 0 }</style>
    <label>Threshold <input type="range" min="0" step="1"> <output></output></label>
    <table><tr><td></td><th scope="col"></th><th scope="col"></th></tr>
    <tr><th scope="row"></th><td><b></b>rightly passed</td><td><b></b>false alarms</td></tr>
    <tr><th scope="row"></th><td><b></b>missed</td><td><b></b>found</td></tr></table>
    <p aria-live="polite"></p>`;

  // Every count comes computed, so that it agrees with the rest of the page.
  class Slider extends HTMLElement {
    static observedAttributes = ["data"];

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).innerHTML = SLIDER;
      this.all = (selector) => [...this.shadowRoot.querySelectorAll(selector)];
      [this.input] = this.all("input");
      this.input.oninput = () => this.show();
    }
    attributeChangedCallback() {
      const { negative, positive, stops, start } = JSON.parse(this.getAttribute("data"));
      const names = [`Called ${negative}`, `Called ${positive}`, `Is ${negative}`, `Is ${positive}`];
      this.all("th").forEach((cell, place) => (cell.textContent = cell.title = names[place]));
      this.stops = stops;
      this.input.max = stops.length - 1;
      this.input.value = start;
      this.show();
    }
    show() {
      const [threshold, hits, misses, alarms, passed, ...scores] = this.stops[this.input.value];
      this.all("output")[0].textContent = this.input.ariaValueText = threshold;
      const counts = [passed, alarms, misses, hits];
      this.all("b").forEach((count, place) => {
        const share = (100 * counts[place]) / (counts[place] + counts[place ^ 1]);
        count.textContent = Math.round(counts[place]).toLocaleString("en");
        count.parentNode.style.background = `color-mix(in srgb, var(--rt-better) ${share}%, var(--rt-neutral))`;
      });
      this.all("p")[0].textContent = `Precision ${scores[0]} · recall ${scores[1]} · F1 ${scores[2]}`;
    }
  }
  customElements.define("rt-slider", Slider);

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
