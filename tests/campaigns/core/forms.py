"""What a browser would send for a form that nobody has touched."""

from html.parser import HTMLParser

from django.http import QueryDict


def as_sent(html):
    reader = _Controls()
    reader.feed(html)
    return reader.sent


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent = QueryDict(mutable=True)
        self.open = self.select = ""

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        is_tick = given.get("type") in ("checkbox", "radio")
        if tag == "input" and "name" in given and (not is_tick or "checked" in given):
            self.sent.appendlist(given["name"], given.get("value", "on" if is_tick else ""))
        elif tag == "textarea":
            self.open = given["name"]
        elif tag == "select":
            self.select = given["name"]
        elif (
            tag == "option"
            and self.select
            and ("selected" in given or self.select not in self.sent)
        ):
            self.sent[self.select] = given["value"]

    def handle_data(self, data):
        if self.open:
            self.sent[self.open] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        self.open = ""
        if tag == "select":
            self.select = ""
