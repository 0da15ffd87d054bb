// The counting rule, for a browser. It follows forum_host/reading/, and the same cases test both.
// This file imports nothing, so that any page can load it as it is.

const BLOCKS = `address, aside, blockquote, br, dd, details, div, dl, dt, h1, h2, h3, h4, h5, h6,
  hr, li, ol, p, pre, summary, table, td, th, tr, ul`;

// What the forum adds by itself, often after the post was sent. It must not move the count.
const FREE = `a.onebox, a.inline-onebox, a.inline-onebox-loading, aside.onebox, div.onebox,
  aside.quote[data-topic]:not([data-username]):has(> .title), a.lightbox > .meta, .poll-info,
  script, style, svg`;

// No HTML parser leaves a NUL in text, so a player cannot type this mark.
const CODE_MARK = "\0";
const ONE_CHARACTER = "\ufffc";

const VOTE_TAG = /\[(vote|v|unvote)\]([^[\n]*)\[\/\1\]/gi;

/** The length of a cooked post by the counting rule. */
export function countCharacters(cookedHtml) {
  return lengthOf(textOf(parse(cookedHtml)));
}

function parse(html) {
  // A parsed document is inert: it runs no script and fetches no image.
  return new DOMParser().parseFromString(`<body>${html}`, "text/html").body;
}

function lengthOf(text) {
  const plain = text
    .replace(VOTE_TAG, (_tag, _verb, name) => name.trim())
    .replaceAll(CODE_MARK, "")
    .replace(/[ \t\r\n\f]+/g, " ")
    .replace(/^ | $/g, "");
  return [...plain].length;
}

function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    return node.data;
  }
  if (node.nodeType !== Node.ELEMENT_NODE) {
    return "";
  }
  const edge = node.matches(BLOCKS) ? "\n" : "";
  return edge + contentOf(node) + edge;
}

function contentOf(element) {
  if (element.matches(FREE) || isPastedLink(element)) {
    return "";
  }
  if (element.matches("img.emoji, .discourse-local-date")) {
    return ONE_CHARACTER;
  }
  if (element.matches("aside.quote[data-username] > .title")) {
    return `${element.parentElement.dataset.username}:`;
  }
  // A lightbox's tooltip is the forum's copy of the image's alt text.
  const tooltip = element.matches("a.lightbox") ? "" : (element.getAttribute("title") ?? "");
  const text = element.matches("img") ? element.alt : [...element.childNodes].map(textOf).join("");
  if (element.matches("code")) {
    return text.replaceAll("[", `[${CODE_MARK}`) + tooltip;
  }
  if (element.matches("span.vote")) {
    return text.replace(/^\s*(unvote:?|vote:)/i, "").trim() + tooltip;
  }
  return text + tooltip;
}

function isPastedLink(element) {
  const bare = (url) => url.replace(/^(https?:\/\/|mailto:)/i, "");
  return (
    element.matches("a[href]") && bare(element.getAttribute("href")) === bare(element.textContent)
  );
}
