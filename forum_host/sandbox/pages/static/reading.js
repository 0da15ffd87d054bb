// Where a thread opens, and which of its posts have been read.

const posts = document.querySelector("#posts");
let readTo = 0;

/** A post is read once it has been on the screen, clear of the banner. */
function noteSeen(entries) {
  const seen = entries.filter((entry) => entry.isIntersecting);
  const last = Math.max(...seen.map(({ target }) => Number(target.id.replace("post-", ""))));
  if (last > readTo) {
    readTo = last;
    navigator.sendBeacon(posts.dataset.read, new URLSearchParams({ post_number: last }));
  }
}

const sight = new IntersectionObserver(noteSeen, { rootMargin: "0px 0px -20% 0px" });

function watchPosts() {
  if (!posts.dataset.read) return;
  for (const post of posts.querySelectorAll(':scope > [id^="post-"]')) sight.observe(post);
}

/** Whoever pressed the banner's button is taken, once, to what came of it. */
function goToNews() {
  const link = document.querySelector("#banner [data-news]");
  if (!link || !new URLSearchParams(location.search).has("news")) return;
  history.replaceState(null, "", location.pathname);
  // In a topic that has filled up meanwhile, the news is in its next part.
  const isHere = link.pathname.split("/").pop() === location.pathname.split("/").pop();
  location.replace(isHere ? link.hash : link.href);
}

/** A reload, or Back, returns to where the reader was. */
function goToFirstUnread() {
  if (!location.hash && performance.getEntriesByType("navigation")[0].type === "navigate") {
    document.getElementById(posts.dataset.start)?.scrollIntoView();
  }
}

if (posts) {
  addEventListener("load", goToFirstUnread);
  for (const event of ["load", "live"]) {
    addEventListener(event, goToNews);
    addEventListener(event, watchPosts);
  }
}
