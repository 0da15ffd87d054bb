// The reply box: its live count of the post without any orders in it, its draft, and quoting.

import { countPost } from "./count-characters.js";

const DEBOUNCE_MILLISECONDS = 200;
const COPIED_MILLISECONDS = 2000;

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

/** Each user has a draft for each form, which waits in this tab while they read elsewhere. */
function draftKey() {
  return `draft ${box.dataset.user} ${box.form.action}`;
}

function keepDraft() {
  sessionStorage.setItem(draftKey(), box.value);
}

/** The words selected in the button's post, or else all of it. */
async function quoteOf(button, address) {
  const selection = getSelection();
  const isInPost = button.closest(".post").querySelector(".cooked").contains(selection.anchorNode);
  const selected = isInPost ? selection.toString().trim() : "";
  const { header, raw } = await (await fetch(address)).json();
  return `[quote="${header}"]\n${selected || raw}\n[/quote]\n\n`;
}

async function quote(button) {
  const text = await quoteOf(button, button.dataset.quote);
  box.value = (box.value.trim() ? `${box.value.trimEnd()}\n\n` : "") + text;
  box.focus();
  keepDraft();
  await showCount();
}

/** For another thread: in Correspondence a post from the topic is quoted in a PM. */
async function copyQuote(button) {
  const text = quoteOf(button, button.dataset.copyQuote);
  // Safari allows the write only during the click, so it is handed a promise of the text.
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    prompt("The browser keeps its clipboard shut. Copy the quote from here:", await text);
    return;
  }
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy Quote"), COPIED_MILLISECONDS);
}

if (box) {
  if (document.querySelector(".errors")) keepDraft();
  box.value = sessionStorage.getItem(draftKey()) || box.value;
  box.addEventListener("input", () => {
    keepDraft();
    clearTimeout(timer);
    timer = setTimeout(showCount, DEBOUNCE_MILLISECONDS);
  });
  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-quote]")) quote(target);
    if (target.matches("[data-copy-quote]")) copyQuote(target);
  });
  document.addEventListener("submit", (event) => {
    if (event.target === box.form) {
      sessionStorage.removeItem(draftKey()); // if it is refused, the text comes back with the page
    } else if (box.value.trim() && !confirm("You have not sent what you typed. Go on without it?")) {
      event.preventDefault();
      box.focus();
    }
  });
  showCount();
}
