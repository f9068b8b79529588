// Copying and saving what a page shows.
import { html } from "./dom.js";

/**
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const button = html("button", { type: "button" }, label);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser forbids copying";
    }
    setTimeout(() => (button.textContent = label), 1500);
  });
  return button;
}

/**
 * @param {string} title The file is named after it.
 * @param {string} ending
 * @param {string} url
 */
export function saveAs(title, ending, url) {
  const name = title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  html("a", { href: url, download: `${name}.${ending}` }).click();
}
