import pytest

from importers.message import Participant, Reaction

NINA = Participant("telegram:Ніна", "Ніна")


def page(*blocks):
    return f"""<!DOCTYPE html>
<html><head><title>Exported Data</title></head><body><div class="page_wrap">
<div class="page_header"><div class="content"><div class="text bold">
7A &amp; friends
</div></div></div>
<div class="history">{"".join(blocks)}</div></div></body></html>"""


def div(classes, inside):
    return f'<div class="{classes}">\n{inside}\n       </div>\n'


def post(number, inside, name="Ніна", time="15.01.2025 09:30:00 UTC+02:00"):
    date = f'<div class="pull_right date details" title="{time}">09:30</div>'
    body = div("body", date + (div("from_name", name) if name else "") + inside)
    joined = "" if name else " joined"
    return f'<div class="message default clearfix{joined}" id="message{number}">{body}</div>\n'


def service(number, prose):
    return f'<div class="message service" id="message{number}">{div("body details", prose)}</div>'


def text(html):
    return div("text", html)


def reply(address):
    return div("reply_to details", f'In reply to <a href="{address}">this message</a>')


def test_authors_times_and_texts(read):
    chat = read(
        page(
            service(-1, "15 January 2025"),
            post(1, text("2 &lt; <strong>x</strong><br>x = 3")),
            post(2, text("more"), name=None),
            post(3, text("hi"), name='Остап <span class="details"> via @gif</span>'),
            post(-999999990, text("old"), name="Леся via @bot"),
        )
    )
    assert (chat.format, chat.titles) == ("Telegram HTML", ["7A & friends"])
    assert chat.rows == [
        ("Ніна", "2025-01-15 07:30:00", "2 < x\nx = 3"),
        ("Ніна", "2025-01-15 07:30:00", "more"),
        ("Остап", "2025-01-15 07:30:00", "hi"),
        ("Леся", "2025-01-15 07:30:00", "old"),
    ]


@pytest.mark.parametrize(
    ("title", "clock", "zone_known"),
    [
        ("15.01.2025 09:30:00 UTC+02:00", "07:30", True),
        ("15.01.2025 09:30:00 UTC-03:30", "13:00", True),
        ("15.01.2020 09:30:00", "09:30", False),
    ],
)
def test_offsets(read, title, clock, zone_known):
    message = read(page(post(1, text("x"), time=title))).only
    assert (f"{message.time:%H:%M}", message.zone_known) == (clock, zone_known)


def test_a_joined_forward_belongs_to_whoever_forwarded_it(read):
    source = div("from_name", 'Ada <span class="date details"> 01.01.2020 10:00:00</span>')
    forward = post(2, div("forwarded body", source + text("Solve 5x=20")), name=None)
    message = read(page(post(1, text("look")), forward)).messages[1]
    assert (message.author, message.text, message.forwarded) == (NINA, "Solve 5x=20", True)
    assert message.named == (Participant("", "Ada"),)


def test_pages_are_read_in_number_order_from_a_folder_or_the_first_page(folder, read_path):
    files = {f"messages{n}.html": page(post(n, text(n))) for n in range(2, 12)}
    root = folder({"messages.html": page(post(1, text(1))), **files})
    expected = [str(n) for n in range(1, 12)]
    assert read_path(root).texts == read_path(root / "messages.html").texts == expected


def test_a_missing_page_is_reported(folder, read_path):
    chat = read_path(folder({"messages.html": page(), "messages3.html": page(post(1, text("x")))}))
    assert chat.warnings == [
        "messages3.html was read without the page before it, which is missing."
    ]


def test_replies_topics_and_notices(read):
    opening, first, second, invite = read(
        page(
            service(20, "Ніна created topic &laquo;Дроби&raquo;"),
            post(21, reply("#go_to_message20") + text("a")),
            post(22, reply("messages.html#go_to_message21") + text("b")),
            service(23, "Ніна invited Остап, Леся and Ada Orr"),
        )
    ).messages
    assert (opening.system, opening.author) == (True, NINA)
    assert [(m.topic, m.reply_to) for m in (first, second)] == [("Дроби", None), ("Дроби", "21")]
    assert [person.name for person in invite.named] == ["Остап", "Леся", "Ada Orr"]


def test_reactions(read):
    reactions = """<span class="reactions">
    <span class="reaction active"><span class="emoji">❤️</span><span class="userpics">
      <div class="userpic"><div class="initials" title="Ніна">Н</div></div></span></span>
    <span class="reaction"><span class="emoji">👋</span><span class="count">5</span></span>
    </span>"""
    assert read(page(post(1, text("x") + reactions))).only.reactions == (
        Reaction("❤", 1, (NINA,)),
        Reaction("", 5),
    )


def test_mentions_and_private_pieces(read):
    html = (
        '<a href="https://t.me/lesia">@lesia</a> <a href="tel:+380000000000">+380000000000</a> '
        '<a href="" onclick="return ShowMentionName()">Остапе</a>'
    )
    message = read(page(post(1, text(html)))).only
    assert [person.name for person in message.mentions] == ["lesia", "Остапе"]
    assert message.private == ("+380000000000",)


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        (
            '<a class="photo_wrap" href="photos/a.jpg"><img src="photos/a_thumb.jpg"/></a>',
            ("photo", ("photos/a.jpg",), ""),
        ),
        (div("media media_photo", div("title", "Photo")), ("photo", (), "")),
        (
            div("media media_photo", div("title", "Sticker") + div("status", "👍, 9.1 KB")),
            ("sticker", (), "👍"),
        ),
        (
            div("media_poll", div("question", "When?") + div("answer", "- Now")),
            ("poll", (), "When?\nNow"),
        ),
    ],
)
def test_media(read, inside, expected):
    message = read(page(post(1, div("media_wrap clearfix", inside)))).only
    assert (message.media, message.photos, message.text) == expected


def test_a_cut_message_is_not_passed_off_as_whole(read):
    html = page(post(1, text("x = 1")), post(2, text("x = 125")))
    chat = read(html[: html.index("125") + 2])
    assert chat.texts == ["x = 1"]
    assert "breaks off at line" in chat.warnings[0]


def test_json_is_preferred_to_its_html_twin(folder, read_path):
    twin = {"name": "7A", "type": "private_group", "id": 1, "messages": []}
    root = folder({"messages.html": page(post(1, text("x"))), "result.json": twin})
    assert read_path(root).format == "Telegram JSON"


def test_crossed_out_words_are_not_read(read):
    struck = text("<s>Wrong, <strong><s>all</s></strong></s> correct")
    assert read(page(post(1, struck))).only.text == "correct"
