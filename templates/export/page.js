const player = document.getElementById("player");
const phase = document.getElementById("phase");
const spoilers = document.getElementById("spoilers"); // only in a file that holds some

function update() {
  const spoiled = Boolean(spoilers?.checked);
  document.body.classList.toggle("spoiled", spoiled);
  document.body.classList.toggle("filtered", player.value !== "");
  for (const post of document.querySelectorAll("article")) {
    const isOthers = player.value !== "" && post.dataset.seat !== player.value;
    post.hidden = isOthers || (!spoiled && post.classList.contains("secret"));
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector("article:not([hidden])");
    phase.querySelector(`[value="${section.id}"]`).disabled = section.hidden;
  }
  const count = document.querySelectorAll("article:not([hidden])").length;
  document.getElementById("nothing").hidden = count > 0 || player.value === "";
  document.getElementById("count").value = count === 1 ? "1 post" : `${count} posts`;
}

/** What the reader has before them stays where it is, or else the next thing takes its place. */
function updateInPlace() {
  const bar = document.querySelector("nav").getBoundingClientRect();
  // A post's text, and not its heading, which a badge can make taller.
  const ahead = [...document.querySelectorAll("article > :last-child, .votes, main > details")]
    .map((element) => ({ element, before: element.getBoundingClientRect() }))
    .filter(({ before }) => before.bottom > bar.bottom);
  update();
  if (bar.top > 0) return; // still at the title
  const place = ahead.find(({ element }) => element.offsetParent);
  if (!place) {
    scrollTo(0, document.documentElement.scrollHeight);
  } else if (place.before.top < innerHeight) {
    scrollBy(0, place.element.getBoundingClientRect().top - place.before.top);
  } else {
    (place.element.closest("article") ?? place.element).scrollIntoView();
  }
}

function showLocally(element, instant) {
  const moment = new Date(instant);
  if (!Number.isNaN(moment.getTime())) {
    element.title = element.textContent;
    element.textContent = moment.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  }
}

for (const time of document.querySelectorAll("time")) {
  showLocally(time, time.dateTime);
}
for (const date of document.querySelectorAll('.discourse-local-date[data-time][data-timezone="UTC"]')) {
  showLocally(date, `${date.dataset.date}T${date.dataset.time}Z`);
}
player.addEventListener("change", updateInPlace);
spoilers?.addEventListener("change", updateInPlace);
phase.addEventListener("change", () => document.getElementById(phase.value)?.scrollIntoView());
// The choice stays for the arrow keys to go on from, and is cleared so that it can be made again.
for (const event of ["wheel", "touchmove"]) {
  addEventListener(event, () => (phase.value = ""), { passive: true });
}
phase.addEventListener("blur", () => (phase.value = ""));
// A link may lead to a post that the filter hides.
document.addEventListener("click", ({ target }) => {
  if (target.closest('a[href^="#"]')) {
    player.value = "";
    update();
  }
});
update();
