# Why a message, a post or a vote was not taken. Typed text is shown only through `code`.
problem:
  broken_tag: >
    The tag {detail:code} has no partner, so I could not read that order. Write both tags, as in
    `[order]words[/order]`, or put `/order words` on a line of its own.
  hidden_order: >
    {detail:code} is inside a quote, code or struck-out text, where it does not count and would be
    published. Delete it, or move it to a plain line of its own, with a blank line after any quote.
  stray_order: >
    {detail:code} looks like an order, but I could not cut it cleanly from your post. Put it on a
    plain line of its own, starting with the slash, or reword it if it is no order.
  mistyped_order: >
    {detail:code} looks like a mistyped order, and I do not want to publish one. Correct its
    spelling, or remove the slash if it is no order.
  broken_post_tag: >
    I could not tell where your post starts and ends, near {detail:code}. Write one `[post]` before
    it and one `[/post]` after it.
  unclosed_comment: >
    Your post opens a comment with {detail:code} and never closes it, which would hide the rest.
    Remove it, or close it with `-->`.
  html_tag: >
    The HTML tag {detail:code} is not allowed in a post, even as code, because it could break the
    frame around it. Use the editor's own quotes, details and tables instead.
  html_class: >
    HTML with {detail:code} is not allowed in a post, even as code, because it can hide words from
    the count. Remove that attribute.
  footnote: >
    Footnotes such as {detail:code} would appear outside your post's frame. Put the remark in the
    text instead.
  poll: >
    A poll cannot be republished. Remove {detail:code} and ask your question in words.
  host_tag: >
    Only the host may use {detail:code}. Remove the tag; a tally of your own in plain text is fine.
  long_quote_header: >
    The header of the quote that starts {detail:code} is too long. Shorten it to a name, as in
    `[quote="Name"]`.
  unreadable_quote: >
    I could not read the header of the quote that starts {detail:code}. Quote the post again with
    the forum's button, or write just `[quote="Name"]`.
  too_much_markup: >
    With its links and markup, your post is over {detail:code} characters as typed. Shorten it, or
    remove some links or formatting.
  too_long: >
    Your message is over {detail:code} characters, so I read none of it. Please send a shorter one.
  too_deep: >
    Your message has quotes, lists or styles more than {detail:code} deep inside one another, so I
    read none of it. Remove the inner ones and send it again.
  too_many_orders: >
    Your message has more than {detail:code} orders, so I took none of them. Send them in several
    messages.
  only_history: >
    The forum took all of your e-mail for earlier messages and folded it away behind {detail:code},
    where I read nothing. Send it again with your words at the very top.
uncounted:
  unknown: >
    {typed:code} is not a player's name, so that vote does not count.
    Write `[vote]Name[/vote]` with a living player's full name.
  no_name: >
    Your vote names nobody, so that vote does not count.
    Write `[vote]Name[/vote]` with a living player's full name.
  ambiguous: >
    {typed:code} could be {candidates:each_name|either}, so that vote does not count.
    Post {lines:either}.
  host: >
    {typed:code} fits the name of a host or the bot, who are not playing, so that vote does not count.
    If you meant <<{candidates:each_name|either}>><<a player{no_candidates}>>, post {lines:either}.
  likeness: >
    {typed:code} is not a player's name, so that vote does not count.
    If you meant {candidates:each_name|either}, post {lines:either}.
  question: >
    {typed:code} reads as a question, so it does not count. If you meant it, post {lines:either}.
  doubt: >
    The words beside {typed:code} leave me unsure that you meant it, so it does not count.
    If you did, post {lines:either} on a line of its own.
  form: >
    {typed:code} is not a form that this game counts. If you meant it, post {lines:either}.<<
    Bold, as in `**Vote: Name**`, counts too.{bold_counts}>>
  under_quote: >
    {typed:code} has slid into the quote above it, where votes do not count.
    If it is yours, post {lines:either} with a blank line after any quote.
  quoted: >
    {typed:code} is inside a quote, where votes do not count.
    If it is yours, post {lines:either} outside the quote.
  code: >
    {typed:code} is inside code, where votes do not count.
    If it is yours, post {lines:either} on a line of its own.
  dropped: >
    The forum does not show {typed:code} as you typed it, so it does not count.
    If you meant it, post {lines:either} on a line of its own.
# What to copy.
line:
  vote: "`[vote]{seat:username}[/vote]`"
  no_execution: "`[vote]no execution[/vote]`"
  unvote: "`[unvote][/unvote]`"
  any: "`[vote]Name[/vote]`"
