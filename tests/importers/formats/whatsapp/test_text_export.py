import pytest

from importers.formats import open_export

LRM = "\u200e"
ANDROID = "14/03/2025, 12:00 - Ivo: "
IOS = "[14.03.25, 12:00:00] Ivo: "


def test_a_mark_before_the_header_still_opens_a_message(read):
    chat = read(
        f"[14.03.25, 10:00:00] Ніна: №5\n{LRM}[14.03.25, 10:02:00] Остап: {LRM}зображення відсутнє"
    )
    assert chat.rows == [
        ("Ніна", "2025-03-14 10:00:00", "№5"),
        ("Остап", "2025-03-14 10:02:00", ""),
    ]
    assert (chat.messages[1].media, chat.messages[1].photos) == ("photo", ())


def test_an_ios_notice_does_not_make_the_group_a_participant(read):
    notice = read(f"[14.03.2025, 08:00:00] Algebra 8B: {LRM}Nina added Ostap").only
    assert (notice.system, notice.author.name) == (True, "")
    assert [person.name for person in notice.named] == ["Nina", "Ostap"]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("~\u202fTaras", "Taras"),
        ("Nina - maths", "Nina - maths"),
        ("\u202a+380\xa000\xa0000\xa00000\u202c", "+380 00 000 0000"),
        ('Max "the Brain" Orr', 'Max "the Brain" Orr'),
        ('Max 6"', 'Max 6"'),
        ("Оля :)", "Оля :)"),
        ("🦊", "🦊"),
    ],
)
@pytest.mark.parametrize("header", ["[3/14/25, 09:00:00] ", "3/14/25, 09:00 - "])
def test_authors(read, header, written, name):
    assert read(f"{header}{written}: 12 : 4 = 3").rows == [
        (name, "2025-03-14 09:00:00", "12 : 4 = 3")
    ]


@pytest.mark.parametrize(
    "line",
    [
        f"{ANDROID}2 < x < 5 <This message was edited>",
        f"{IOS}2 < x < 5 {LRM}<This message was edited>",
        f"{ANDROID}2 < x < 5 <Сообщение изменено>",
    ],
)
def test_the_edit_marker_is_not_text(read, line):
    message = read(line).only
    assert (message.text, bool(message.edited_at)) == ("2 < x < 5", True)


@pytest.mark.parametrize(
    "text",
    [
        "a < b and c > d",
        "<ABC = <BCD>",
        "<no idea>",
        "x = 2.5 (rounded up)",
        "see notes.txt (the second half)",
        "Answer: 7",
        "the image omitted a step",
        "first line\n\n  indented: third",
        "Plan:\n21/03/2025 10:00 - test\n22.03.2025, 11:00 club",
        "she wrote\n[14/03, 09:00] Ada: 5\n[09:01, 14/03/2025] Ada: 6",
    ],
)
@pytest.mark.parametrize("header", [ANDROID, IOS])
def test_typed_text_comes_through_whole(read, header, text):
    message = read(f"{header}{text}\n").only
    assert (message.text, message.media, message.system) == (text, None, False)


@pytest.mark.parametrize("pasted", ["1,024", "x = 4", "Is it right?"])
def test_pasted_text_that_opens_with_a_mark_is_not_a_notice(read, pasted):
    assert read(f"{IOS}{LRM}{pasted}").rows == [("Ivo", "2025-03-14 12:00:00", pasted)]


@pytest.mark.parametrize(
    ("line", "media", "text"),
    [
        (f"{ANDROID}<Media omitted>", "other", ""),
        (f"{ANDROID}<Медіа пропущено>\nзадача 3", "other", "задача 3"),
        (f"{ANDROID}<Без медиафайлов>", "other", ""),
        (f"{ANDROID}<Файл пропущен>", "other", ""),
        (f"{ANDROID}<pominięto multimedia>", "other", ""),
        (f"{ANDROID}<Media omitted>\nIvo homework.pdf", "other", ""),
        (f"{ANDROID}null", "other", ""),
        (ANDROID.rstrip(), "other", ""),
        (f"{ANDROID}IMG-20250314-WA0001.jpg (файл додано)\nx = 3", "photo", "x = 3"),
        (f"{ANDROID}STK-20250314-WA0001.webp (bestand bijgevoegd)", "sticker", ""),
        (f"{ANDROID}{LRM}Ivo.pdf (file attached)\nIvo", "file", ""),
        (f"{ANDROID}location: https://maps.google.com/?q=1.0,2.0", "other", ""),
        (f"{ANDROID}POLL:\nWhen?\nOPTION: Monday (2 votes)", "poll", "When?\nMonday"),
        (f"{LRM}{IOS}{LRM}<{LRM}додано: 00000003-PHOTO-2025-03-14.jpg>", "photo", ""),
        (f"{LRM}{IOS}{LRM}<pièce jointe : 00000003-AUDIO-2025-03-14.opus>", "audio", ""),
        (f"{LRM}{IOS}x = 3 {LRM}<attached: 00000003-PHOTO-2025-03-14.jpg>", "photo", "x = 3"),
        (f"{LRM}{IOS}x = 3 {LRM}image omitted", "photo", "x = 3"),
        (f"{LRM}{IOS}Ivo.pdf • {LRM}2 сторінки {LRM}документ пропущено", "file", ""),
        (f"{LRM}{IOS}Ivo.pdf • {LRM}2 pages {LRM}<attached: 00000004-Ivo.pdf>", "file", ""),
        (f"{LRM}{IOS}{LRM}стикер не добавлен", "sticker", ""),
        (f"{LRM}{IOS}{LRM}obrázek vynechán", "photo", ""),
        (f"{IOS}{LRM}ОПИТУВАННЯ:\nКоли?\n{LRM}ВАРІАНТ: Зараз (1 голос)", "poll", "Коли?\nЗараз"),
    ],
)
def test_media_markers(read, line, media, text):
    message = read(line).only
    assert (message.author.name, message.media, message.text) == ("Ivo", media, text)


@pytest.mark.parametrize(
    "line", [f"{ANDROID}Данное сообщение удалено", f"{IOS}{LRM}Ви видалили це повідомлення."]
)
def test_deletions(read, line):
    message = read(line).only
    assert (message.author.name, message.deleted, message.text) == ("Ivo", True, "")


@pytest.mark.parametrize(
    ("notice", "names"),
    [
        ("Nina added Ostap, Ada Orr and ~\u202fBen", ["Nina", "Ostap", "Ada Orr", "Ben"]),
        ("You removed Ostap", ["Ostap"]),
        ('Nina changed the subject from "8B" to "8B: algebra"', ["Nina"]),
        ("Ніна Коваль додала Остапа і Лесю", ["Ніна Коваль", "Остапа", "Лесю"]),
        ("Вера добавил(-а) Диму", ["Вера", "Диму"]),
        ("Ivo: Missed voice call", []),
    ],
)
def test_android_notices_name_people(read, notice, names):
    message = read(f"14/03/2025, 12:00 - {notice}").only
    assert message.system
    assert [person.name for person in message.named] == names


def test_mentions(read):
    message = read(f"{ANDROID}@\u2068Ada Orr\u2069 and @380000000001 yes").only
    assert message.text == "@Ada Orr and @380000000001 yes"
    assert [person.name for person in message.mentions] == ["Ada Orr", "380000000001"]


def test_file_order_is_kept_when_time_steps_back(read):
    assert read("14/03/2025, 12:05 - A: one\n14/03/2025, 12:04 - B: two").texts == ["one", "two"]


def test_two_exports_joined_into_one_file(read):
    assert read(f"{ANDROID}one\n\ufeff{IOS}two\r\n").texts == ["one", "two"]


def test_a_file_cut_within_a_header(read):
    chat = read(f"{ANDROID}one\n14/03/2025, 1", "8B.txt")
    assert chat.texts == ["one"]
    assert chat.warnings == ["8B.txt breaks off at line 2; what precedes the break was read."]


def test_an_ios_zip_gives_its_title_and_photos(zipped):
    files = {
        "_chat.txt": f"{IOS}{LRM}<attached: 01-PHOTO.jpg>\n{IOS}{LRM}<attached: 02-PHOTO.jpg>",
        "01-PHOTO.jpg": b"jpeg",
        "00000003-forwarded.txt": f"{ANDROID}another chat",
        "__MACOSX/._chat.txt": b"\0\5",
    }
    with open_export(zipped(files, "WhatsApp Chat - 8B.zip")) as export:
        present, absent = export.messages()
        assert export.read_photo(present.photos[0]) == b"jpeg"
    assert (present.chat.title, absent.media, absent.photos) == ("8B", "photo", ())


def test_an_attachment_in_any_language_is_known_by_its_file(folder, read_path):
    files = {"Чат WhatsApp с\xa08Б.txt": f"{ANDROID}työ.png (tiedosto liitetty)", "työ.png": b"png"}
    message = read_path(folder(files)).only
    assert (message.chat.title, message.photos, message.text) == ("8Б", ("työ.png",), "")


def test_lines_before_the_first_message_are_reported(read):
    chat = read(f"My class\n\n{ANDROID}one")
    assert (chat.texts, chat.skipped, len(chat.warnings)) == (["one"], {"malformed record": 1}, 1)


def test_spaces_that_an_editor_left_at_the_ends_of_lines(read):
    message = read(f"{ANDROID}IMG-20250314-WA0001.jpg (file attached)  \nx = 3 \nso.Done ").only
    assert (message.media, message.text) == ("photo", "x = 3\nso.Done")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("~Wrong~ correct", "correct"),
        ("x = ~5~ 6", "x = 6"),
        ("x = 6 ~not 5~", "x = 6"),
        ("~5 or ~6", "~5 or ~6"),
        ("10/3 ~3.3, 20/3=~6.7", "10/3 ~3.3, 20/3=~6.7"),
        ("ABC~DEF~GHI", "ABC~DEF~GHI"),
    ],
)
def test_crossed_out_words_are_not_read(read, typed, meant):
    assert read(ANDROID + typed).only.text == meant
