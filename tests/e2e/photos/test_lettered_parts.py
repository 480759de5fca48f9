"""One page that answers several lettered parts."""

from tests.support.pages import needs_photos, photo
from tests.support.pictured import CONFIRM

pytestmark = needs_photos

PENS = "A box holds 24 pens.\na) How many are in 3 boxes?\nb) How many are in half a box?"
BOTH = "Ann Lee\na) 24 * 3 = 72\nb) 24 : 2 = 12"


async def test_each_part_is_offered_and_marked_by_itself(school, lesson):
    post = await lesson.post(PENS, answer="a) 72; b) 12")
    first, second = school.replies(await lesson.ann.send_photo(photo(BOTH, PENS), reply_to=post))
    assert ("72" in first.text, "12" in first.text) == (True, False)
    assert ("72" in second.text, "12" in second.text) == (False, True)
    for verdict, tag in ((first, "#1a"), (second, "#1b")):
        await lesson.ann.press(verdict, CONFIRM)
        assert verdict.text.startswith(f"✅ Ann Lee, {tag}")


async def test_a_part_that_is_solved_is_not_offered_again(school, lesson):
    await lesson.post(PENS, answer="a) 72; b) 12")
    await lesson.ann.say("#1a 24 * 3 = 72", lesson.group)
    sent = await lesson.ann.send_photo(photo(BOTH, PENS), lesson.group, caption="#1b")
    assert "#1b" in school.answer(sent).text


async def test_a_page_sent_under_the_wrong_part_goes_to_its_own(school, lesson):
    post = await lesson.post(PENS, answer="a) 72; b) 12")
    sent = await lesson.ann.send_photo(photo("b) 24 : 2 = 12", ""), reply_to=post)
    aside, offered = school.replies(sent)
    assert "set this picture aside" in aside.text
    await lesson.ann.press(offered, CONFIRM)
    assert offered.text.startswith("✅ Ann Lee, #1b")
