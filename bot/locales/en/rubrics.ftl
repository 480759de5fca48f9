card-items = The items, as I would tick them. ❔ is one that I am not sure of.
card-items-unread = Tap the items that are met, then confirm.
card-item-words = — “{ $quote }”
button-confirm-ticks = 👌 Confirm { $points }
button-add-item = ➕ Item
button-rubric = 📋 Rubric
button-type-items = ➕ Type items
button-accept-items = Use these items
button-remove-item = 🗑 Remove it
rubric-heading = 📋 The rubric of <b>{ $problem }</b>. Points in all: { $worth }.
rubric-how = Tap an item to change it. Changing its points changes everyone's.
rubric-none = 📋 <b>{ $problem }</b> has no rubric. A rubric lists the ideas that earn points, and the problem is then worth their sum.
rubric-proposal = From your solution I propose these. You can change them afterwards.
rubric-ask = Type the items to add to { $problem }, one on a line, each with its points: <code>an example - 2</code>. One without points is worth 1.
rubric-item =
    <b>{ $text }</b>
    Tap its points, or type new words or points for it. The ticks already given stay.
rubric-unread = I found no item in that. Type it like <code>an example - 2</code>.
rubric-one-item = That is several items, and I am changing just one. Nothing has changed.
rubric-too-big = A rubric can have at most { $items } items, of { $length } characters each. Nothing has changed.
rubric-bad-points = An item must be worth more than 0, and at most { $most }. Nothing has changed.
rubric-changed = The rubric has changed meanwhile. Please look again.
button-suggested-ticks = Tick as the outside model does
card-items-unchecked = ⚠️ <b>A tick with ❔ rests on wording alone.</b> I have not checked the reasoning, so read it before you confirm.
