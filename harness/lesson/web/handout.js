// The lesson on paper: every slide but the live ones, at its last frame.
import { drawCharts } from "../../pages/web/charts.js";
import { html } from "../../pages/web/dom.js";

/** @param {import("./types.js").Slide[]} slides */
export function printAsHandout(slides) {
  const handout = html("div", { class: "handout" });

  /** @param {boolean} printing */
  function update(printing) {
    if (printing === handout.isConnected) return;
    if (!printing) return handout.remove();
    // Slides see that it is there, and so draw their last frame.
    document.body.prepend(handout);
    handout.replaceChildren(
      ...slides
        .filter(({ live }) => !live)
        .map((slide) =>
          html(
            "section",
            { class: "slide" },
            html(
              "header",
              { class: "row" },
              html("h1", {}, slide.title),
              html(
                "span",
                { class: "faint" },
                `${slide.part ?? ""} ${slides.indexOf(slide) + 1}`,
              ),
            ),
            slide.draw(),
          ),
        ),
    );
    drawCharts();
  }

  addEventListener("beforeprint", () => update(true));
  addEventListener("afterprint", () => update(false));
  matchMedia("print").addEventListener("change", ({ matches }) =>
    update(matches),
  );
}
