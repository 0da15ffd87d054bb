// The reply box: its live count of the post, without any orders in it, and the Quote buttons.

import { countPost } from "./count-characters.js";

const DEBOUNCE_MILLISECONDS = 200;

const box = document.querySelector("textarea[data-preview]");
const output = document.querySelector("#count");
let timer;

async function showCount() {
  const raw = box.value;
  const body = new URLSearchParams({ raw, topic_id: box.dataset.topic });
  const response = await fetch(box.dataset.preview, { method: "POST", body });
  const count = response.ok ? countPost((await response.json()).cooked) : null;
  // A slow answer must not overwrite the count of newer text.
  if (raw !== box.value) return;
  output.textContent =
    count === null ? "Too long" : `${count.toLocaleString("en")} character${count === 1 ? "" : "s"}`;
}

/** Quote the words selected in the button's post, or else all of it. */
async function quote(button) {
  const selection = getSelection();
  const isInPost = button.closest(".post").querySelector(".cooked").contains(selection.anchorNode);
  const selected = isInPost ? selection.toString().trim() : "";
  const { header, raw } = await (await fetch(button.dataset.quote)).json();
  const before = box.value.trim() ? `${box.value.trimEnd()}\n\n` : "";
  box.value = `${before}[quote="${header}"]\n${selected || raw}\n[/quote]\n\n`;
  box.focus();
  await showCount();
}

if (box) {
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(showCount, DEBOUNCE_MILLISECONDS);
  });
  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-quote]")) quote(target);
  });
  document.addEventListener("submit", (event) => {
    const isUnsent = event.target !== box.form && box.value.trim();
    if (isUnsent && !confirm("You have not sent what you typed. Go on, and lose it?")) {
      event.preventDefault();
      box.focus();
    }
  });
  showCount();
}
