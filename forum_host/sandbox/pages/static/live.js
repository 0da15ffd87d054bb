// Keeps each `data-live` region current by fetching the page again. Only the children that
// changed are replaced, so a half-typed reply and a selection survive. Folds stay as they were.

const POLL_MILLISECONDS = 1500;

// Each child's HTML as the server sent it, before dates were localised or details opened.
const sent = new WeakMap();
let lastPage = "";

/** A fold is known by its summary without the numbers, which an edit of the board may change. */
function foldsIn(element) {
  const counts = new Map();
  return [...element.querySelectorAll("details")].map((fold) => {
    const words = fold.querySelector("summary")?.textContent.replace(/\d+/g, "");
    counts.set(words, (counts.get(words) ?? 0) + 1);
    return [`${words} ${counts.get(words)}`, fold];
  });
}

function keepFolds(child, freshChild) {
  const before = new Map(foldsIn(child));
  for (const [name, fold] of foldsIn(freshChild)) fold.open = before.get(name)?.open ?? fold.open;
}

function update(region, freshRegion) {
  const fresh = [...freshRegion.children];
  const freshHtml = new Map(fresh.map((child) => [child.id, child.outerHTML]));
  const kept = new Map();
  for (const child of [...region.children]) {
    if (sent.get(child) === freshHtml.get(child.id)) {
      kept.set(child.id, child);
    } else {
      keepFolds(child, fresh.find(({ id }) => id === child.id) ?? child);
      child.remove();
    }
  }
  fresh.forEach((freshChild, index) => {
    const child = kept.get(freshChild.id) ?? freshChild;
    sent.set(child, freshHtml.get(child.id));
    if (region.children[index] !== child) region.insertBefore(child, region.children[index]);
  });
}

async function poll() {
  // A forum that is down for a moment is asked again at the next poll.
  const page = await fetch(document.body.dataset.source)
    .then((response) => (response.ok ? response.text() : lastPage))
    .catch(() => lastPage);
  if (page !== lastPage) {
    lastPage = page;
    const fresh = new DOMParser().parseFromString(page, "text/html");
    for (const region of document.querySelectorAll("[data-live]")) {
      const freshRegion = fresh.getElementById(region.id);
      if (freshRegion) update(region, freshRegion);
    }
    dispatchEvent(new Event("live"));
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

for (const child of document.querySelectorAll("[data-live] > *")) {
  sent.set(child, child.outerHTML);
}
setTimeout(poll, POLL_MILLISECONDS);
