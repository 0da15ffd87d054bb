"""What Discourse stores for a reply that came by e-mail."""


def emailed(words, history, title="Show trimmed content"):
    summary = f"<summary title='{title}'>&#183;&#183;&#183;</summary>"
    return f"{words}\n\n<details class='elided'>\n{summary}\n\n{history}\n\n</details>\n"
