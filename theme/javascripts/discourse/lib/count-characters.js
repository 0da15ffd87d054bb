// The counting rule, for a browser. It follows forum_host/reading/, and the same cases test both.
// This file imports nothing, so that any page can load it as it is.

const BLOCKS = `article, aside, blockquote, dd, details, div, dl, dt, figcaption, figure, h1, h2,
  h3, h4, h5, h6, header, hr, li, ol, p, pre, section, summary, table, td, th, tr, ul`;

// What the forum adds by itself, often after the post was sent. It must not move the count.
const FREE = `a.onebox, a.inline-onebox, a.inline-onebox-loading, aside.onebox, div.onebox,
  aside.quote[data-topic]:not([data-username], .no-group, [class*="group-"]), aside > div.title,
  details.elided, div.meta, div.poll-info, div.poll-buttons, audio, iframe, script, style, svg,
  video`;

// The HTML parser leaves no NUL in text, so a player cannot type these marks. They are put after
// each "[" and "/" to say where it stood, and around a list item's number. None is counted.
const QUOTED = "\0"; // holds no order, though a vote's tags are still free
const LITERAL = "\0\0"; // holds no tag at all
const MARKS = /\0(?:\d+\.|-)\0|\0/g;
const ONE_CHARACTER = "\ufffc";

const VOTE = /\[\0? ?(vote|v|unvote|uv) ?\]([^[]*)\[\0? ?\/\0? ?\1 ?\]/gi;
const LONE_UNVOTE = /\[\0? ?(?:unvote|uv) ?\]/gi;
const POST = /\[ ?post ?\](.*)\[ ?\/ ?post ?\]/is;

const VERBS = "kill|tiebreak|switch|withdraw|restore|status|help";
const ITEM = String.raw`\0?(?:(\d+)[.)]|[-+•])[\0 ]`;
const REMARK = String.raw` (?:--+|[–—])(?: .*)?$`;
const ORDER_TAG = String.raw`\[ ?(${VERBS}) ?\][^[]*\[ ?/ ?\1 ?\]`;
const ORDER_LINE = new RegExp(String.raw`^(?:${ITEM})?/(?:${VERBS})(?![\w/-])(.*)`, "i");
const LIST_ITEM = new RegExp(`^${ITEM}`);
const NAMES = /^@?[\p{L}\p{N}_.-]+(?: ?[,;>] ?@?[\p{L}\p{N}_.-]+)*,?$/u;

/** The length of a cooked post by the counting rule. */
export function countCharacters(cookedHtml) {
  return lengthOf(textOf(parse(cookedHtml)));
}

/** The length of the post in a cooked PM to the host: inside `[post]` if any, without orders. */
export function countPost(cookedHtml) {
  const text = textOf(parse(cookedHtml));
  return lengthOf(withoutOrderLines(withoutOrderTags(text.match(POST)?.[1] ?? text)));
}

function parse(html) {
  // A parsed document is inert: it runs no script and fetches no image.
  return new DOMParser().parseFromString(`<body>${html}`, "text/html").body;
}

function lengthOf(text) {
  // Not \s and trim(): a no-break space is a character that the author chose.
  const tidy = (words) => words.replace(/[ \t\n\f]+/g, " ").replace(/^ | $/g, "");
  const votesAsNames = text.replace(VOTE, (_vote, _verb, name) => tidy(name));
  return [...tidy(votesAsNames.replace(LONE_UNVOTE, "").replace(MARKS, ""))].length;
}

function textOf(node, mark = "") {
  if (node.nodeType === Node.TEXT_NODE) {
    return marked(node.data, mark);
  }
  if (node.nodeType !== Node.ELEMENT_NODE) {
    return "";
  }
  if (node.matches("br")) {
    return "\n";
  }
  const edge = node.matches(BLOCKS) ? "\n\n" : "";
  return edge + contentOf(node, mark) + edge;
}

function contentOf(element, outerMark) {
  if (element.matches("img.emoji, .discourse-local-date")) {
    return ONE_CHARACTER;
  }
  if (element.matches(FREE)) {
    return "";
  }
  // A lightbox's tooltip is the forum's copy of the image's alt text.
  const tooltip = element.matches(".lightbox") ? "" : (element.getAttribute("title") ?? "");
  const label = marked((element.getAttribute("alt") ?? "") + tooltip, LITERAL);
  if (isPastedLink(element)) {
    return label;
  }
  const mark = markInside(element, outerMark);
  const text = [...element.childNodes].map((child) => textOf(child, mark)).join("");
  if (element.matches("span.vote")) {
    return text.replace(/^ *(?:un)?vote:? *| +$/gi, "") + label;
  }
  if (element.matches("aside.quote[data-username]")) {
    const { displayName, username } = element.dataset;
    return `${marked(displayName || username, LITERAL)}:\n${text}${label}`;
  }
  if (element.matches("li")) {
    return `\0${itemNumber(element)}\0${text.replace(/^[ \n]+/, "")}${label}`;
  }
  return text + label;
}

function marked(text, mark) {
  return text.replace(/[\r\n]/g, " ").replace(/[[/]/g, `$&${mark}`);
}

function markInside(element, outerMark) {
  if (element.matches("code, pre")) {
    return LITERAL;
  }
  const holdsNoOrder = "aside, blockquote, .chat-transcript, del, s, strike, .bbcode-s";
  return outerMark || (element.matches(holdsNoOrder) ? QUOTED : "");
}

function itemNumber(item) {
  const list = item.parentElement;
  return list.matches("ol") ? `${Math.abs(list.start) + [...list.children].indexOf(item)}.` : "-";
}

function isPastedLink(element) {
  if (!element.matches("a[href]") || element.children.length > 0) {
    return false;
  }
  const address = decoded(element.getAttribute("href"));
  const label = decoded(element.textContent);
  const isWhole = address === label && address.includes("//");
  return isWhole || ["http://", "https://", "mailto:"].some((start) => address === start + label);
}

function decoded(address) {
  try {
    return decodeURIComponent(address);
  } catch {
    return address; // it has a "%" that escapes nothing
  }
}

function withoutOrderTags(text) {
  return text
    .replace(new RegExp(`^ *${ORDER_TAG}${REMARK}`, "gim"), "")
    .replace(new RegExp(ORDER_TAG, "gi"), "");
}

function withoutOrderLines(text) {
  const lines = text.split("\n");
  const kept = [];
  for (let index = 0; index < lines.length; index++) {
    const order = lines[index].trim().match(ORDER_LINE);
    if (order) {
      index = lastLineOfOrder(lines, index, order.at(-1));
    } else {
      kept.push(lines[index]);
    }
  }
  return kept.join("\n");
}

/** An order's list may go on below it, as list items or as bare names. */
function lastLineOfOrder(lines, first, words) {
  const withoutRemark = (line) => line.replace(new RegExp(REMARK), "").trimEnd();
  const isOpen = /^$|:$/.test(withoutRemark(words));
  let last = first;
  let style = null;
  for (let index = first + 1; index < lines.length; index++) {
    const line = withoutRemark(lines[index]).trimStart();
    if (!line) {
      continue;
    }
    const item = line.match(LIST_ITEM);
    const kind = item ? (item[1] ? "numbers" : "bullets") : "names";
    const isNear = index === last + 1 || (isOpen && last === first);
    // A list that starts again at 1 belongs to the post, unless the order was waiting for it.
    const fits = item ? isOpen || item[1] > 1 : isNear && NAMES.test(line) && !line.endsWith(".");
    if (!fits || (style ?? kind) !== kind) {
      break;
    }
    last = index;
    style = kind;
  }
  return last;
}
