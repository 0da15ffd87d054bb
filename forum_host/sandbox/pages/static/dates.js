// Shows every date in the reader's own time.

function localiseDates() {
  const clock = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  for (const element of document.querySelectorAll("time[datetime]:not([title])")) {
    element.title = element.textContent;
    element.textContent = new Date(element.dateTime).toLocaleString(undefined, clock);
  }
  for (const element of document.querySelectorAll(".discourse-local-date:not([title])")) {
    const { date, time, timezone = "UTC", format = "" } = element.dataset;
    const second = format.includes("LTS") ? "2-digit" : undefined;
    element.title = element.textContent;
    try {
      element.textContent = time
        ? new Intl.DateTimeFormat(undefined, { ...clock, second, weekday: "short", timeZoneName: "short" })
            .format(instantOf(date, time, timezone))
        : new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" })
            .format(new Date(date));
    } catch (error) {
      // A date or zone that does not exist stays as its author typed it.
      if (!(error instanceof RangeError)) throw error;
    }
  }
}

/** The instant at which the clocks of `timeZone` show this date and time. */
function instantOf(date, time, timeZone) {
  const wanted = Date.parse(`${date}T${time}Z`);
  // Swedish writes dates as ISO does.
  const shownAt = (instant) =>
    Date.parse(`${new Date(instant).toLocaleString("sv", { timeZone }).replace(" ", "T")}Z`);
  const guess = wanted - (shownAt(wanted) - wanted);
  // The guess is an hour out when the clocks change in between.
  return guess - (shownAt(guess) - wanted);
}

localiseDates();
new MutationObserver(localiseDates).observe(document.body, { childList: true, subtree: true });
